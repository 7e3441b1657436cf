"""A free sentence, turned into a move that the player then confirms. When unsure, it asks."""

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.cards import CARDS
from engine.alien.kiou import Use
from engine.alien.legal import Move
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen
from engine.alien.squad import Abandon
from engine.alien.state import Alien, Approach
from engine.core import Refusal, require
from gm import reference
from gm.alien import arguments, briefs, humans, offers
from gm.alien.content import card_text
from gm.alien.intent import dice
from gm.alien.intent.reader import ACTS, Reading, read
from gm.datafiles import Data
from gm.errors import Unreadable
from gm.i18n import N_, _
from gm.play.lines import Brief, Line
from gm.play.replies import Menu, Option, Reply, Said, Say
from gm.text import fold, words

if TYPE_CHECKING:
    from gm.alien.game import AlienGame

# How each act is offered, and the words that pick it.
_OFFERED = {
    "peaceful": (N_("Settle it peacefully"), "peaceful", "pacifique"),
    "violent": (N_("Settle it violently"), "violent", "violemment"),
    "flee": (N_("Flee"), "flee", "fuir"),
    "sensorezo": (N_("Read their minds"), "sensorezo"),
    "shapeshift": (N_("Use the BPM"), "bpm"),
    "accept_feeling": (N_("Accept a sentiment"), "accept", "accepter"),
    "deny_feeling": (N_("Deny a sentiment"), "deny", "nier"),
    "abort": (N_("Abandon the mission"), "abandon", "abandonner"),
    "rules_question": (N_("Look up a rule"), "rule", "règle"),
    "talk": (N_("Nothing, just talking"), "nothing", "rien"),
}
_UNARMED = re.compile(
    r"mains? nues?|poing|coup de (boule|pied|tete|genou)|etrangl|mord|bare hand|punch|kick|headbutt|strangl|bite"
)


class IntentReply(Data):
    intent: Literal[
        "peaceful", "violent", "flee", "sensorezo", "shapeshift", "accept_feeling", "deny_feeling", "abort",
        "rules_question", "talk", "unclear",
    ]  # fmt: skip


def read_sentence(game: "AlienGame", said: Said) -> Reply | None:
    world = game.world
    if not words(said.text):
        return None
    if named := [name for name in game.seats if fold(name) == fold(said.text)]:
        game.speaker = named[0]
        return Say([Line(_("{alien}, it’s you.").format(alien=named[0]), "hint")])
    reading = read(said.text)
    if world.state.phase != "mission":
        return _look_up(said.text) if reading.intent == "rules_question" else None
    sentence = _Sentence(game, _who_acts(game, said), said.text, reading)
    if (gadget := sentence.gadget()) and not sentence.asks:
        return offers.propose(game, gadget, said.text)
    if sentence.asks:
        return sentence.answer_question()
    if reading.is_sure:
        return sentence.do(reading.acts[0])
    if reading.acts[0] == "unclear" and len(words(said.text)) < 3:
        return None
    return sentence.ask_the_model() if game.teller.has_model else sentence.ask_the_player()


def _who_acts(game: "AlienGame", said: Said) -> Alien:
    """“Krii bribes the guard” names its actor as surely as “Krii:” does."""
    opening = [name for name in game.world.people if fold(said.text).startswith(fold(name) + " ")]
    if opening and not said.seat:
        game.speaker = opening[0]
    return arguments.actor(game, said)


def _look_up(question: str) -> Reply:
    return Say(reference.explain(question, ["alien"]))


class _Sentence:
    def __init__(self, game: "AlienGame", alien: Alien, text: str, reading: Reading) -> None:
        self.game, self.world, self.alien, self.text, self.reading = game, game.world, alien, text, reading
        # A question mark inside reported speech ("I ask: how are you?") doesn't make the line a question.
        acts = re.match(r"(je|j|i) ", " ".join(words(text))) and re.search('[:«“"]', text)
        self.asks = text.rstrip("! ").endswith("?") and not acts

    def answer_question(self) -> Reply:
        """A question never leads to a move."""
        likeliest = next(act for act in self.reading.acts if act != "unclear")
        if likeliest == "rules_question":
            return _look_up(self.text)
        if likeliest == "speak" or self.text[0] in '«“"':
            return humans.talk(self.game, self.alien, self.text)
        if self.alien.questions or likeliest == "ask_mind":
            return humans.read_mind(self.game, self.alien, self.text)
        topic = {"accept_feeling": "accept", "deny_feeling": "deny", "abort": "abandon", "shapeshift": "bpm"}
        if likeliest == "talk":
            return self.do("talk")
        rule = reference.explain(topic.get(ACTS[likeliest], ACTS[likeliest]), ["alien"])
        return Say([*rule, Line(_("That was a question, so nothing was played."), "hint")])

    def gadget(self) -> Use | None:
        card = self._card_named("gadget")
        return Use(self.alien.name, card) if card and self.reading.intent != "rules_question" else None

    def do(self, act: str) -> Reply:
        game, name, requests = self.game, self.alien.name, self.world.state.requests
        match act:
            case "obey" | "refuse" if requests:
                return self._answer(obey=act == "obey")
            case "peaceful" if requests and self._grants_request():
                return self._answer(obey=True)
            case "peaceful" | "obey" | "refuse" | "violent":
                approach: Approach = "violent" if act == "violent" else "peaceful"
                target = humans.meant(self.world, self.text)
                return offers.against(game, target, lambda number: self._propose(self._attempt(approach, number)))
            case "flee":
                return self._propose(self._attempt(offers.flight(self.world.board, self.alien), None))
            case "speak":
                return humans.talk(game, self.alien, self.text)
            case "ask_mind":
                return humans.read_mind(game, self.alien, self.text)
            case "accept_feeling":
                require(self.alien.benign, "no_benign")
                nature = re.split(r"[:«“]", self.text, maxsplit=1)[1:] or [""]
                accept = partial(Accept, name, nature=nature[0].strip(" .»”")[:120])
                return offers.against(game, humans.meant(self.world, self.text), lambda n: self._propose(accept(n)))
            case "rules_question":
                return _look_up(self.text)
            case "talk":
                hint = _("Table talk, I take it: nothing was played. If it was a move, say which:")
                return Menu([Line(hint, "hint")], self._options(["peaceful", "violent", "flee"]))
        mending: Literal["disguise", "repair", "new"] = (
            "repair" if self.alien.envelope == "torn" else "new" if self.alien.envelope == "shredded" else "disguise"
        )
        moves: dict[str, Move] = {
            "sensorezo": Listen(name),
            "shapeshift": Shift(name, mending),
            "repair": Shift(name, "repair"),
            "tear": Tear(name, wholly=self.alien.envelope == "torn"),
            "drain": Drain(name),
            "deny_feeling": Deny(name),
            "abort": Abandon(name),
        }
        return self._propose(moves[act])

    def ask_the_player(self) -> Reply:
        """The likeliest readings. Enter picks the first, unless that is violence."""
        likely = [
            intent for act in self.reading.acts if (intent := ACTS[act]) in _OFFERED and self._is_possible(intent)
        ]
        if self.reading.acts[0] == "unclear":
            likely = ["peaceful", "violent", "flee"]
        options = self._options(likely[:3])
        default = None if likely[0] == "violent" else options[0].act
        return Menu([Line(_("How do you mean that?"), "ask")], options, default)

    async def ask_the_model(self) -> Reply:
        brief = Brief("alien_intent", {"scene": briefs.scene(self.world), "words": self.text})
        intent = await self.game.teller.decide(brief, IntentReply, lambda reply: str(reply.intent), "unclear")
        # A model may settle a doubt, but not start a fight, nor pick what the words hardly allow.
        plausible = [ACTS[act] for act in self.reading.acts[:3]]
        if intent in ("unclear", "violent") or intent not in plausible or not self._is_possible(intent):
            return self.ask_the_player()
        return self.do(intent)

    def _options(self, intents: list[str]) -> list[Option]:
        return [Option(_(_OFFERED[name][0]), partial(self._chosen, name), _OFFERED[name][1:]) for name in intents]

    def _chosen(self, intent: str) -> Reply:
        return Say([Line(_("Nothing done."), "hint")]) if intent == "talk" else self.do(intent)

    def _is_possible(self, intent: str) -> bool:
        if intent in ("rules_question", "talk"):
            return True
        try:
            self.do(intent)
        except (Refusal, Unreadable):
            return False
        return True

    def _propose(self, move: Move) -> Reply:
        return offers.propose(self.game, move, self.text)

    def _attempt(self, approach: Approach, target: int | None) -> Attempt:
        spent = self.alien.discretion if dice.commits_all(self.text) else dice.committed(self.text) or 0
        attempt = Attempt(self.alien.name, approach, target, spent)
        if approach == "peaceful":
            return attempt
        by_default = None if _UNARMED.search(fold(self.text)) else arguments.default_gun(self.alien)
        return replace(attempt, gun=self._card_named("gun") or by_default)

    def _card_named(self, kind: str) -> str | None:
        """A card is known by the first word of its name, or by any long one."""
        said = set(words(self.text))
        for card in self.alien.gear:
            name = arguments.significant(card_text(card).name).split()
            if CARDS[card].kind == kind and said & {name[0], *(word for word in name if len(word) > 6)}:
                return card
        return None

    def _grants_request(self) -> bool:
        """Whether the sentence does the very favour asked ("I hold his flask")."""
        said = {word[:5] for word in words(self.text) if len(word) > 3}
        favours = (self.world.line(request.key, "favour") for request in self.world.state.requests)
        return any(said & {word[:5] for word in words(favour) if len(word) > 4} for favour in favours)

    def _answer(self, *, obey: bool) -> Reply:
        said = set(words(self.text))
        request = max(
            reversed(self.world.state.requests),
            key=lambda r: len(said & set(words(f"{self.world.human(r.key)} {self.world.line(r.key, 'favour')}"))),
        )
        return self._propose(Answer(self.alien.name, request.number, obey))
