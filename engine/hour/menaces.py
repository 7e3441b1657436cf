"""The six Menaces, and the Alerte cards that each can bring."""

from typing import Literal

from engine.core import require

Expertise = Literal["investigation", "population", "attack", "protection"]

QUESTIONS = "ABCD"
MENACES = {
    "AB": "messages",
    "AC": "saucers",
    "AD": "monolith",
    "BC": "strangers",
    "BD": "possession",
    "CD": "maelstrom",
}
CODES = {menace: code for code, menace in MENACES.items()}
# Each card's question, and its Expertise.
ALERT_CARDS: dict[str, tuple[str, Expertise]] = {
    "riots": ("A", "population"),
    "cult": ("A", "investigation"),
    "witch_hunt": ("A", "protection"),
    "cipher": ("B", "investigation"),
    "rumours": ("B", "population"),
    "jamming": ("B", "attack"),
    "specimen": ("C", "investigation"),
    "epidemic": ("C", "protection"),
    "spread": ("C", "attack"),
    "exodus": ("D", "population"),
    "disasters": ("D", "protection"),
    "abductions": ("D", "attack"),
}


def menace_of(yeses: str) -> str:
    """The Menace for the questions answered Oui, of which there are exactly two (H1)."""
    code = "".join(sorted(yeses))
    require(code in MENACES, "two_yeses")
    return MENACES[code]


def forced_answer(answers: tuple[bool, ...]) -> bool | None:
    """The next of the four answers, if those before it leave no choice."""
    return False if answers.count(True) == 2 else True if answers.count(False) == 2 else None


def alert_pool(menace: str) -> tuple[str, ...]:
    return tuple(card for card, (question, _expertise) in ALERT_CARDS.items() if question in CODES[menace])
