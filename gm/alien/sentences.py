"""A free sentence during a mission, turned into a move that the player then confirms. When unsure, it asks."""

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.events import ShiftKind
from engine.alien.kiou import Use
from engine.alien.legal import Move
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen
from engine.alien.squad import Abandon, Pass
from engine.alien.state import Alien, Approach
from engine.core import Refusal, require
from gm import reference
from gm.alien import arche_verbs, arguments, briefs, humans, offers, questions
from gm.alien.intent import patterns
from gm.alien.intent.reader import ACTS, Reading, read
from gm.alien.intent.vocabulary import mind_topic
from gm.alien.turns import play
from gm.datafiles import Data
from gm.errors import Rejected
from gm.i18n import N_, _
from gm.play.lines import Brief, Line
from gm.play.replies import Menu, Option, Reply, Said, Say, nothing_done
from gm.text import echoes, fold, words

if TYPE_CHECKING:
    from gm.alien.game import AlienGame

# How each reading is offered, and the words that pick it.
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
    "speak": (N_("Say it to them, with no roll"), "say", "dire"),
    "talk": (N_("Nothing, just talking"), "nothing", "rien"),
}
_RULE_TOPICS = {"accept_feeling": "accept", "deny_feeling": "deny", "abort": "abandon", "shapeshift": "bpm"}
_MENDING: dict[str, ShiftKind] = {"intact": "disguise", "torn": "repair", "shredded": "new"}


class IntentReply(Data):
    intent: Literal[
        "peaceful", "violent", "flee", "sensorezo", "shapeshift", "accept_feeling", "deny_feeling", "abort",
        "rules_question", "talk", "unclear",
    ]  # fmt: skip


def read_sentence(game: "AlienGame", said: Said) -> Reply | None:
    state = game.world.state
    if not words(said.text):
        return None
    if named := [name for name in game.seats if fold(name) == fold(said.text)]:
        game.speaker = named[0]
        return Say([Line(_("{alien}, it’s you.").format(alien=named[0]), "hint")])
    if patterns.found("sheet", said.text):
        return arche_verbs.sheet(game, Said("", said.seat))
    if patterns.found("suggestion", said.text) and state.phase == "mission" and not state.awaiting:
        return questions.suggestion(game, said)
    if patterns.found("board", said.text) or patterns.found("suggestion", said.text):
        return arche_verbs.board(game, said)
    reading = read(said.text)
    if state.phase != "mission":
        return _look_up(said.text) if reading.intent == "rules_question" else None
    try:
        return _Sentence(game, _who_acts(game, said), said.text, reading).reply()
    except Refusal as refusal:
        if refusal.rule != "only_reactions":
            raise
        # Whoever describes their next move has let the coup come. The move is read back afterwards.
        return replace(play(game, Pass()), then=said)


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

    def reply(self) -> Reply | None:
        reading, act = self.reading, self.reading.acts[0]
        # A question mark inside reported speech ("I ask: how are you?") doesn't make the line a question.
        reports_speech = re.match(r"(je|j|i) ", " ".join(words(self.text))) and re.search('[:«“"]', self.text)
        if self.text.rstrip("! ").endswith("?") and not reports_speech:
            return self._answer_question()
        if reading.intent != "rules_question" and (gadget := self._held("gadget")):
            return self._propose(Use(self.alien.name, gadget))
        if reading.intent not in ("violent", "rules_question", "flee") and self._held("gun"):
            return self._ask(_("How do you mean that?"), list(dict.fromkeys(["violent", "peaceful", ACTS[act]])))
        if act in ("talk", "speak") and patterns.found("to_a_human", self.text):
            return self._ask(_("How do you mean that?"), ["peaceful", "speak"])
        if reading.is_sure:
            return self._do(act)
        if act == "unclear" and len(words(self.text)) < 3:
            return None
        return self._ask_the_model() if self.game.teller.has_model else self._ask_the_player()

    def _answer_question(self) -> Reply:
        """A question never leads to a move."""
        likeliest = next(act for act in self.reading.acts if act != "unclear")
        is_no_rule = self.alien.questions and not reference.find(self.text, reference.topics("alien"))
        about_a_human = humans.mentioned(self.world, self.text) and (mind_topic(self.text) != "other" or is_no_rule)
        if likeliest == "speak" or patterns.found("to_a_human", self.text):
            return humans.talk(self.game, self.alien, self.text)
        if likeliest == "ask_mind" or about_a_human or (self.alien.questions and likeliest in ("talk", "sensorezo")):
            return humans.read_mind(self.game, self.alien, self.text)
        if likeliest in ("rules_question", "talk"):
            return self._do(likeliest)
        rule = reference.explain(_RULE_TOPICS.get(ACTS[likeliest], ACTS[likeliest]), ["alien"])
        return Say([*rule, Line(_("That was a question, so nothing was played."), "hint")])

    def _do(self, act: str) -> Reply:
        name, requests = self.alien.name, self.world.state.requests
        match act:
            case "obey" | "refuse" if requests:
                return self._answer_request(obey=act == "obey")
            case "peaceful" if requests and self._grants_request():
                return self._answer_request(obey=True)
            case "peaceful" | "obey" | "refuse" | "violent":
                return self._roll("violent" if act == "violent" else "peaceful", humans.meant(self.world, self.text))
            case "flee":
                return self._roll(offers.flight(self.world.board, self.alien), None)
            case "speak":
                return humans.talk(self.game, self.alien, self.text)
            case "ask_mind":
                return humans.read_mind(self.game, self.alien, self.text)
            case "accept_feeling":
                require(self.alien.benign, "no_benign")
                nature = "".join(re.split(r"[:«“]", self.text, maxsplit=1)[1:]).strip(" .»”")[:120]
                return self._propose(Accept(name, humans.meant(self.world, self.text, strictly=False), nature))
            case "rules_question":
                return _look_up(self.text)
            case "talk":
                return self._ask(_("That sounds like table talk. Is it?"), ["talk", "peaceful", "violent", "speak"])
        moves: dict[str, Move] = {
            "sensorezo": Listen(name),
            "shapeshift": Shift(name, _MENDING[self.alien.envelope]),
            "repair": Shift(name, "repair"),
            "tear": Tear(name, wholly=self.alien.envelope == "torn"),
            "drain": Drain(name),
            "deny_feeling": Deny(name),
            "abort": Abandon(name),
        }
        return self._propose(moves[act])

    def _ask_the_player(self) -> Reply:
        ranked = ["peaceful", "violent", "flee"] if self.reading.acts[0] == "unclear" else self.reading.acts
        if self.world.state.awaiting and not self._is_possible(ACTS[ranked[0]]):
            raise Refusal("only_reactions" if self.world.state.awaiting.kind == "reaction" else "coup_first")
        likely = [ACTS[act] for act in ranked if ACTS[act] in _OFFERED and self._is_possible(ACTS[act])]
        # With nothing possible, trying the move gets the engine's reason.
        return self._ask(_("How do you mean that?"), likely[:3]) if likely else self._do("peaceful")

    async def _ask_the_model(self) -> Reply:
        brief = Brief("alien_intent", {"scene": briefs.scene(self.world), "words": self.text})
        intent = await self.game.teller.decide(brief, IntentReply, lambda reply: str(reply.intent), "unclear")
        # A model may settle a doubt, but not start a fight, nor pick what the words hardly allow.
        plausible = [ACTS[act] for act in self.reading.acts[:3]]
        if intent in ("unclear", "violent") or intent not in plausible or not self._is_possible(intent):
            return self._ask_the_player()
        return self._do(intent)

    def _ask(self, question: str, readings: list[str]) -> Menu:
        """Enter picks the first reading, unless that is violence."""
        offered = [name for name in readings if name in _OFFERED]
        options = [
            Option(
                _(_OFFERED[name][0]), nothing_done if name == "talk" else partial(self._do, name), _OFFERED[name][1:]
            )
            for name in offered
        ]
        again = Menu([Line(_("Violence takes a number or the word, never Enter alone."), "hint")], options)
        return Menu([Line(question, "ask")], options, (lambda: again) if offered[0] == "violent" else options[0].act)

    def _is_possible(self, intent: str) -> bool:
        if intent in ("rules_question", "talk", "unclear"):
            return True
        try:
            self._do(intent)
        except (Refusal, Rejected):
            return False
        return True

    def _propose(self, move: Move, note: str = "") -> Reply:
        return offers.propose(self.game, move, patterns.without_dice(self.text), note)

    def _roll(self, approach: Approach, target: int | None) -> Reply:
        held = self.alien.discretion
        wanted = held if patterns.commits_all(self.text) else patterns.committed(self.text) or 0
        note = _("You have only {n} discretion to spend.").format(n=held) if wanted > held else ""
        by_default = None if patterns.found("unarmed", self.text) else arguments.default_gun(self.alien)
        gun = (self._held("gun") or by_default) if approach == "violent" else None
        faces = arguments.faces(self.text.partition("=")[2])
        return self._propose(Attempt(self.alien.name, approach, target, min(wanted, held), gun, faces), note)

    def _held(self, kind: str) -> str | None:
        return next(iter(arguments.cards_in(self.text, self.alien.gear, kind)), None)

    def _grants_request(self) -> bool:
        """Whether the sentence does the very favour asked ("I hold his flask")."""
        favours = (self.world.line(request.key, "favour") for request in self.world.state.requests)
        return any(echoes(self.text, favour) for favour in favours)

    def _answer_request(self, *, obey: bool) -> Reply:
        world = self.world
        request = max(
            reversed(world.state.requests),
            key=lambda r: echoes(self.text, f"{world.human(r.key)} {world.line(r.key, 'favour')}"),
        )
        return self._propose(Answer(self.alien.name, request.number, obey))
