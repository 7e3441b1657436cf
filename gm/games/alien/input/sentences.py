"""A free sentence during a mission, turned into a move that the player then confirms. When unsure, it asks."""

import re
from dataclasses import replace
from typing import Literal

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.events import ShiftKind
from engine.alien.kiou import Use
from engine.alien.legal import Move
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen
from engine.alien.squad import Abandon, Pass
from engine.alien.state import Alien, Approach
from engine.core import Refusal, require
from gm.base.datafiles import Data
from gm.base.errors import Rejected
from gm.base.language import N_, _
from gm.base.text import echoes, fold, words
from gm.content import rulebooks
from gm.games.alien.input import arche_verbs, arguments, humans, questions, read_back
from gm.games.alien.reader import patterns
from gm.games.alien.reader.classifier import ACTS, Reading, read
from gm.games.alien.reader.word_lists import mind_topic
from gm.games.alien.story import briefs
from gm.games.alien.story.turns import play
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief
from gm.protocol.questions import Option, Question, Reply, do, reply_with
from gm.protocol.replies import Say, nothing_done
from gm.session.game import Sentence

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


def understood(context: AlienContext, said: Said) -> Sentence | None:
    world = context.world
    state = world.state
    if not words(said.text):
        return None
    if named := [name for name in world.seats if fold(name) == fold(said.text)]:
        turn = Say([Block(_("{alien}, it’s you.").format(alien=named[0]), "hint")])
        return Sentence("command", do(reply_with, turn), named[0])
    if patterns.found("sheet", said.text):
        return Sentence("rules", do(arche_verbs.sheet, Said("", said.seat)))
    if patterns.found("suggestion", said.text) and state.phase == "mission" and not state.awaiting:
        return Sentence("rules", do(questions.suggestion, said))
    if patterns.found("board", said.text) or patterns.found("suggestion", said.text):
        return Sentence("rules", do(arche_verbs.board, said))
    reading = read(said.text)
    heard = "rules" if reading.intent == "rules_question" else reading.intent
    if state.phase != "mission":
        return Sentence(heard, do(reply_with, _look_up(said.text))) if heard == "rules" else None
    if reading.acts[0] == "unclear" and len(words(said.text)) < 3 and not said.text.endswith("?"):
        return None
    # “Krii bribes the guard” names its actor as surely as “Krii:” does.
    opening = (name for name in world.people if fold(said.text).startswith(fold(name) + " "))
    signed = replace(said, seat=said.seat or next(opening, None))
    return Sentence(heard, do(_in_mission, signed, reading), signed.seat)


def _in_mission(context: AlienContext, said: Said, reading: Reading) -> Reply:
    try:
        return _Sentence(context, arguments.actor(context, said), said.text, reading).reply()
    except Refusal as refusal:
        if refusal.rule != "only_reactions":
            raise
        # Whoever describes their next move has let the coup come. The move is read back afterwards.
        return replace(play(context, Pass()), then=said)


def _taken_as(context: AlienContext, name: str, text: str, reading: Reading, act: str) -> Reply:
    return (
        nothing_done() if act == "talk" else _Sentence(context, context.world.state.alien(name), text, reading)._do(act)
    )


def _look_up(question: str) -> Reply:
    return Say(rulebooks.explain(question, ["alien"]))


class _Sentence:
    def __init__(self, context: AlienContext, alien: Alien, text: str, reading: Reading) -> None:
        self.context, self.world, self.alien, self.text, self.reading = context, context.world, alien, text, reading

    def reply(self) -> Reply:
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
        return self._ask_the_model() if self.context.teller.has_model else self._ask_the_player()

    def _answer_question(self) -> Reply:
        """A question never leads to a move."""
        likeliest = next(act for act in self.reading.acts if act != "unclear")
        is_no_rule = self.alien.questions and not rulebooks.find(self.text, rulebooks.topics("alien"))
        about_a_human = humans.mentioned(self.world, self.text) and (mind_topic(self.text) != "other" or is_no_rule)
        if likeliest == "speak" or patterns.found("to_a_human", self.text):
            return humans.talk(self.context, self.alien, self.text)
        if likeliest == "ask_mind" or about_a_human or (self.alien.questions and likeliest in ("talk", "sensorezo")):
            return humans.read_mind(self.context, self.alien, self.text)
        if likeliest in ("rules_question", "talk"):
            return self._do(likeliest)
        rule = rulebooks.explain(_RULE_TOPICS.get(ACTS[likeliest], ACTS[likeliest]), ["alien"])
        return Say([*rule, Block(_("That was a question, so nothing was played."), "hint")])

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
                return self._roll(read_back.flight(self.world.board, self.alien), None)
            case "speak":
                return humans.talk(self.context, self.alien, self.text)
            case "ask_mind":
                return humans.read_mind(self.context, self.alien, self.text)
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
        intent = await self.context.teller.decide(brief, IntentReply, lambda reply: str(reply.intent), "unclear")
        # A model may settle a doubt, but not start a fight, nor pick what the words hardly allow.
        plausible = [ACTS[act] for act in self.reading.acts[:3]]
        if intent in ("unclear", "violent") or intent not in plausible or not self._is_possible(intent):
            return self._ask_the_player()
        return self._do(intent)

    def _ask(self, question: str, readings: list[str]) -> Question:
        """Enter picks the first reading, unless that is violence."""
        offered = [name for name in readings if name in _OFFERED]
        options = [
            Option(
                _(_OFFERED[name][0]), do(_taken_as, self.alien.name, self.text, self.reading, name), _OFFERED[name][1:]
            )
            for name in offered
        ]
        again = Question([Block(_("Violence takes a number or the word, never Enter alone."), "hint")], options)
        return Question(
            [Block(question, "ask")], options, do(reply_with, again) if offered[0] == "violent" else options[0].act
        )

    def _is_possible(self, intent: str) -> bool:
        if intent in ("rules_question", "talk", "unclear"):
            return True
        try:
            self._do(intent)
        except (Refusal, Rejected):
            return False
        return True

    def _propose(self, move: Move, note: str = "") -> Reply:
        return read_back.propose(self.context, move, patterns.without_dice(self.text), note)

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
