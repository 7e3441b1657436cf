"""What follows a verb: which problem, how many dice, which card, which faces."""

import re
from collections.abc import Sequence

from engine.alien.cards import CARDS
from engine.alien.state import Alien, Problem
from engine.core import Record
from gm.base.errors import Illegal, Unreadable
from gm.base.language import _
from gm.base.text import fold, lookup, number, words
from gm.games.alien.content.texts import card_text
from gm.games.alien.reader import grammar
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.actions import Said
from gm.protocol.names import one_of

_DICE = re.compile(r"\+ ?(\d{1,6})(?: ?(?:dice|die|des|de|d)\b)?|\b(\d{1,6}) ?(?:dice|die|des|de|d)\b")
_FILLERS = frozenset(
    words("le la les l un une de du d mon ma au a avec contre sur plutot stp")
    + words("the my to with on at against discretion instead please")
)
_A_GUN = frozenset(words("gun weapon flingue arme pistolet"))
_A_PLACE = re.compile(r"\b(?:in|into|from|dans) (?:my|his|her|ma|sa) (?:pocket|poche)")  # no Pocket Drizzle
_AGENTS = ("er", "or", "eur", "euse")
_UNARMED = frozenset(words("unarmed barehanded claws desarme griffes mains nues"))


class RollWords(Record):
    target: int | None = None
    dice: int = 0
    gun: str | None = None
    unarmed: bool = False
    faces: tuple[int, ...] | None = None


def actor(context: AlienContext, said: Said) -> Alien:
    world = context.world
    name = said.seat or world.next_to_act(context.speaker)
    if name is None:
        raise Illegal(_("There is no alien to play yet. “join NAME” enlists one."))
    return world.state.alien(name)


def problem_names(world: AlienWorld, keys: Sequence[tuple[int, str]]) -> dict[int, tuple[str, ...]]:
    return {n: (world.title(key), world.human(key), *world.text(key).aliases) for n, key in keys}


def on_table(world: AlienWorld) -> dict[int, tuple[str, ...]]:
    return problem_names(world, [(problem.number, problem.key) for problem in world.state.problems])


def significant(text: str) -> str:
    return " ".join(word for word in words(text) if word not in _FILLERS)


def problem(world: AlienWorld, text: str) -> Problem:
    unknown = _("No problem goes by that name. On the table: {known}.")
    chosen = number(text)
    return world.state.problem(one_of(significant(text), on_table(world), unknown) if chosen is None else chosen)


def card_names(cards: Sequence[str]) -> dict[str, tuple[str, ...]]:
    return {card: (card_text(card).name, card) for card in cards}


def card(text: str, among: Sequence[str]) -> str:
    return str(one_of(significant(text), card_names(among), _("Name one of these cards: {known}.")))


def cards_in(text: str, among: Sequence[str], kind: str = "") -> list[str]:
    """The cards that a sentence mentions, by the first or last word of their name, by any long one, or as “my gun”."""
    said, names = (
        set(words(_A_PLACE.sub("", fold(text)))),
        {card: significant(card_text(card).name).split() for card in among},
    )
    telling = {card: {name[0], name[-1], *(word for word in name if len(word) > 6)} for card, name in names.items()}
    shared = {word for card in among for word in telling[card] if sum(word in other for other in names.values()) > 1}
    verb = grammar.own_verb(text)  # a Defroster defrosts

    def is_named(card: str) -> bool:
        return any(
            word in said or (len(verb) > 3 and word.startswith(verb) and word.endswith(_AGENTS))
            for word in telling[card] - shared
        )

    named = [card for card in among if is_named(card)]
    guns = [card for card in among if CARDS[card].kind == "gun"]
    if not named and len(guns) == 1 and said & _A_GUN:
        named = guns
    return [card for card in named if kind in ("", CARDS[card].kind)]


def default_gun(alien: Alien) -> str | None:
    """The best gün, but one with a drawback only if there is no other."""
    guns = [name for name in alien.gear if CARDS[name].kind == "gun"]
    return max(guns, key=lambda name: (not CARDS[name].drawback, CARDS[name].kills), default=None)


def faces(text: str) -> tuple[int, ...] | None:
    """Dice read off the table, as “5 1 3”, “5,1,3” or “513”."""
    return tuple(map(int, re.findall("[0-9]", text))) if re.fullmatch(r"[=\[\], ]*[0-9][0-9\[\], ]*", text) else None


def rolled(text: str) -> tuple[int, ...] | None:
    """Faces typed as a whole line. One number alone could be anything, so it takes an “=”."""
    return faces(text) if "=" in text or re.search(r"[0-9]\W+[0-9]", text) else None


def roll_words(world: AlienWorld, alien: Alien, text: str, *, fleeing: bool = False) -> RollWords:
    text, equals, given = fold(text).partition("=")
    if equals and not faces(given):
        raise Unreadable(_("After “=”, give the faces that you rolled, such as “= 5 1 3”."))
    if re.search(r"(^|\s)[-−] ?\d", text):
        raise Unreadable(_("A number of dice can’t be negative."))
    spent = [int(match[1] or match[2]) for match in _DICE.finditer(text)]
    targets: set[int] = set()
    guns: set[str] = set()
    rest = significant(_DICE.sub(" ", text)).split()
    for word in rest:
        if (value := number(word)) is not None:
            spent.append(value) if fleeing or targets else targets.add(value)
    unread = [word for word in rest if number(word) is None and word not in _UNARMED]
    # The longest run of words that names something wins, so a gün's full name isn't split.
    while unread:
        for end in range(len(unread), 0, -1):
            phrase = " ".join(unread[:end])
            named = [] if fleeing else lookup(phrase, on_table(world))
            held = lookup(phrase, card_names(alien.gear))
            if len(named) == 1 or len(held) == 1:
                guns.update(held) if len(held) == 1 and (targets or len(named) != 1) else targets.update(named)
                unread = unread[end:]
                break
        else:
            raise Unreadable(_("I don’t know “{word}” as a problem or a card of yours.").format(word=unread[0]))
    if len(targets) > 1 or len(spent) > 1 or len(guns) > 1:
        raise Unreadable(_("A roll has one target, one number of dice and one gün, such as “violent 1 +2”."))
    unarmed = not _UNARMED.isdisjoint(rest)
    return RollWords(next(iter(targets), None), sum(spent), next(iter(guns), None), unarmed, faces(given))
