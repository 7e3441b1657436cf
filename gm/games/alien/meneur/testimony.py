"""What the inquisitor makes of an answer: its kind, and whether her file gives it the lie."""

from collections.abc import Sequence

from gm.base.text import echoes, is_named_in, words
from gm.games.alien.reader.classifier import SURE, read
from gm.games.alien.reader.patterns import found
from gm.games.alien.story.aftermath import Line
from gm.games.alien.world import AlienWorld, Deed, DeedKind

# Each claim, the entries that belie it, and her retort.
_CLAIMS: tuple[tuple[str, tuple[DeedKind, ...], str], ...] = (
    ("claims_no_killing", ("killed",), "lie_no_killing"),
    ("claims_a_killing", ("spared", "stunned"), "lie_killed"),
    ("claims_no_help", ("obeyed",), "lie_no_help"),
    ("claims_no_feeling", ("felt", "caught"), "lie_no_feeling"),
    ("claims_no_talk", ("said",), "lie_no_talk"),
    ("claims_no_gift", ("gave",), "lie_no_gift"),
    ("claims_no_thing", ("carried",), "lie_no_thing"),
)


def reaction(world: AlienWorld, alien: str, answer: str, file: Sequence[Deed], asked: Deed | None) -> Line:
    """`asked` is the entry that her question was about."""
    kind, chance = read(answer).topic_and_chance("testimony") if words(answer) else ("silence", 1.0)
    alive = (person.name for person in world.cast.values() if person.state != "dead")
    file = [*(Deed("spared", alien, name) for name in alive if is_named_in(name, answer)), *file]
    for claim, entries, retort in _CLAIMS:
        if found(claim, answer) and (proof := _belying(file, entries, answer, asked, claim)):
            return Line("viper", retort, proof.slots)
    comrades = (other.name for other in world.state.aliens if other.name != alien)
    blamed = next((name for name in comrades if is_named_in(name, answer)), None)
    if blamed and kind in ("accusation", "excuse", "denial", "loyalty"):
        return Line("viper", "hears_informing", {"other": blamed})
    if found("claims_a_killing", answer) and kind == "denial":
        kind, chance = "loyalty", 1.0  # it is true, and to her a virtue
    return Line("viper", f"hears_{kind}", {}) if chance >= SURE else Line("tables", "viper_presses", {})


def _belying(
    file: Sequence[Deed], kinds: Sequence[DeedKind], answer: str, asked: Deed | None, claim: str
) -> Deed | None:
    proofs = [deed for deed in file if deed.kind in kinds]
    named = [deed for deed in file if deed.human and is_named_in(deed.human, answer)]
    if named:
        return next((deed for deed in named if deed in proofs), None)
    if asked in proofs:
        return asked
    if claim == "claims_a_killing" and not found("all_of_them", answer):
        return None if any(deed.kind == "killed" for deed in file) else next(iter(proofs), None)
    if claim == "claims_no_thing" and not found("nothing_at_all", answer):
        return next((deed for deed in proofs if echoes(answer, deed.detail)), None)
    return next(iter(proofs), None)
