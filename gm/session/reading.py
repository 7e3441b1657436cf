"""From a line to a reply: who speaks, then an answer, a command, or a sentence, in that order."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from engine.core import Refusal
from gm.base.errors import Illegal, Rejected, Unreadable
from gm.base.language import _, labelled
from gm.base.text import clean, closest, fold
from gm.protocol.actions import Action, Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Hear, Option, Reply, Undecided, do, says_no
from gm.protocol.replies import Reread, Say, Unsigned, nothing_done
from gm.protocol.verbs import Verb, Verbs
from gm.session.context import Context
from gm.session.game import Sentence
from gm.session.sitting import Sitting

MAX_LINE = 2000
_READS_AS_A_SENTENCE = re.compile(r"[A-ZÀ-Ý]\w+ [^\W\d]|\w+ (?:de |d['’]|en |un peu|of |than |plus de )")
_SPEAKER = re.compile(r"\s*([^:]{1,40}?) *: *")


def speaker_of(sitting: Sitting, text: str) -> tuple[str | None, int]:
    """Whose line it is, and where their words start: after “NAME:”, or after “NAME” when a command follows."""
    seats = {fold(name): name for name in sitting.world.seats}
    if match := _SPEAKER.match(text):
        if fold(match[1]) in seats:
            return seats[fold(match[1])], match.end()
        if not sitting.all_verbs.get(match[1]) and len(near := closest(fold(match[1]), seats)) == 1:
            return seats[near[0]], match.end()
    for folded, name in seats.items():
        match = re.match(rf"\s*(.{{{len(name)}}}),? +(?=(\S+))", text)
        if match and fold(match[1]) == folded and sitting.game.verbs.get(match[2].rstrip("!")):
            return name, match.end()
    return None, 0


def hidden_from(sitting: Sitting, line: str) -> int | None:
    """Where the secret part of a line being typed starts, past any NAME: in front."""
    start = speaker_of(sitting, line)[1] or len(line) - len(line.lstrip())
    secret = sitting.secret_from(line[start:])
    return None if secret is None else start + secret


def public_part(sitting: Sitting, line: str) -> str:
    start = hidden_from(sitting, line) if len(sitting.world.seats) > 1 else None
    return line if start is None else line[:start] + "***"


def said_in(sitting: Sitting, action: Action) -> Said:
    """Clean the line, and take off its speaker unless the front end already knows the seat."""
    if len(action.line) > MAX_LINE:
        raise Unreadable(_("That line is too long: the limit is {limit} characters.").format(limit=MAX_LINE))
    text, world, verbs = clean(action.line), sitting.world, sitting.game.verbs
    remote = action.origin == "device"
    if action.seat is not None:
        return Said(text, action.seat if action.seat in world.seats else None, remote=remote)
    seat, start = speaker_of(sitting, text)
    if seat is None and world.seats and (match := _SPEAKER.match(text)) and " " not in match[1]:
        is_command = verbs.get(text[match.end() :].partition(" ")[0]) and not verbs.get(match[1])
        if is_command or fold(match[1]) in map(fold, world.bot_seats):
            message = _("Nobody plays {name} here. The players are {known}.")
            raise Unreadable(message.format(name=match[1], known=", ".join(world.seats)))
    return Said(text[start:], seat, remote=remote)


def split_command(verbs: Verbs, said: Said) -> tuple[Verb, Said] | None:
    word, _space, rest = said.text.removeprefix("/").partition(" ")
    sure = said.text.endswith("!")
    verb = verbs.get(word.rstrip("!.:,"))
    rest = rest.removeprefix(":").strip()
    # “Look, …” and “Again, …” open a sentence.
    if verb is None or (rest.strip("!. ") and (not verb.syntax or word.endswith(","))):
        return None
    text = rest.removesuffix("!").strip() if sure else rest
    return verb, replace(said, text=text, sure=sure, ending=rest[len(text) :] if text else "")


class Reading:
    """Of one line. `heard` and `seat` say how it was taken, even if it is then refused."""

    def __init__(self, sitting: Sitting, device: str | None = None) -> None:
        self._sitting = sitting
        self._device = device
        self.heard: str | None = None
        self.seat: str | None = None

    @property
    def _context(self) -> Context[Any]:
        return self._sitting.context_for(self._device)

    def reply(self, action: Action) -> Reply:
        said = said_in(self._sitting, action)
        self.seat = said.seat
        if action.answers is not None:
            question = self._sitting.open_question(self._device or said.seat)
            if question is None or question.id != action.answers:
                raise Illegal(_("That question is no longer open."))
        return self._private_answer(said) if action.origin == "private" else self.read(said)

    def read(self, said: Said) -> Reply:
        reply = self._answer(said)
        if isinstance(reply, Reread):
            said, reply = reply.said, None
        try:
            reply = self._afresh(said) if reply is None else reply
            return self._afresh(reply.said) if isinstance(reply, Reread) else reply
        except Unsigned as doubt:
            options = [Option(name, do(_reread, replace(said, seat=name)), (name,)) for name in doubt.seats]
            raise Undecided(_("Who? (A line can start with “NAME:”.)"), options) from None

    def as_a_sentence(self, said: Said) -> Reply:
        """For the rest of a line, which is never an answer or a command."""
        understand, context = self._sitting.game.flow.sentence, self._context
        sentence = understand and understand(context, said)
        return self._reply_to(sentence) if sentence else Say([])

    def _reply_to(self, sentence: Sentence) -> Reply:
        async def once_reconsidered(reconsidered: Callable[[], Awaitable[Sentence]]) -> Reply:
            return self._reply_to(await reconsidered())

        self.heard = sentence.heard
        return once_reconsidered(sentence.reconsidered) if sentence.reconsidered else sentence.reply.run(self._context)

    def _private_answer(self, said: Said) -> Reply:
        """On a private screen a line can only answer its question: read as anything else, it could be announced."""
        seats, self.heard = self._sitting.seats, "answer"
        question = seats.question(said.seat)
        seats.drop(said.seat)
        if question is None or says_no(said.text):
            return Say([])
        with suppress(Rejected):
            if (reply := question.read(self._context, said)) is not None:
                return reply
        return question

    def _answer(self, said: Said) -> Reply | None:
        sitting = self._sitting
        if (question := sitting.seats.question(self._device or said.seat)) is None:
            return None
        command, self.heard = split_command(sitting.all_verbs, said), "answer"
        reply: Reply | None
        try:
            if command and command[0].anytime and question.draft:
                reply = None
            elif says_no(said.text) and not (command or question.takes_no):
                reply = nothing_done()
            else:
                reply = question.read(self._context, said)
        except Unreadable:
            if command is None or ";" in said.text:
                raise
            reply = None  # a command is no botched answer
        # Looking something up leaves a question open. Anything else drops it, lest a later Enter confirm it, unless
        # it is a read-back: that one is shown again.
        if reply is not None or question.draft or not (question.lasting or (command and command[0].anytime)):
            sitting.seats.drop(self._device or said.seat)
        return reply

    def _afresh(self, said: Said) -> Reply:
        sitting, context = self._sitting, self._context
        self._ask_if_an_answer_or_a_command(said)
        misread: Unreadable | Refusal | None = None
        for verbs in (sitting.game.verbs, sitting.table_verbs):
            if command := split_command(verbs, said):
                self.heard = "command"
                try:
                    return command[0].run(context, command[1])
                except Unreadable as error:
                    misread = error
                except Refusal as refusal:
                    if len(command[1].text.split()) < 2 or re.search(r"\d", said.text):
                        raise
                    misread = refusal
        # "Pass me the salt" starts like a command and isn't one; "pass 9" is one, with a mistake.
        brief = len(said.text.split()) < 4
        has_numbers = re.search(r"\d" if brief else r"= ?\d", said.text)
        if misread and (has_numbers or sitting.secret_from(said.text) is not None):
            raise misread
        if sitting.game.flow.interjection and (sentence := sitting.game.flow.interjection(context, said)):
            return self._reply_to(sentence)
        if not (misread and brief) and (standing := sitting.standing_question(self._device)):
            self.heard = "answer"
            if (reply := standing.read(context, said)) is not None:
                return reply
        self.heard = "command" if misread else None
        if not misread and brief:
            self._offer_correction(said)
        if sitting.game.flow.sentence and (sentence := sitting.game.flow.sentence(context, said)):
            self.seat = said.seat or sentence.seat
            return self._reply_to(sentence)
        if not said.text or says_no(said.text):
            self.heard = "answer"
            return Say((not self._device and sitting.situation()) or [Block(sitting.example(said.seat), "hint")])
        raise misread or Unreadable(_("I can’t make that out.") + " " + sitting.example(said.seat))

    def _ask_if_an_answer_or_a_command(self, said: Said) -> None:
        """“Fait de sable noir” starts with a command, and reads as a sentence."""
        command = split_command(self._sitting.all_verbs, said)
        if command is None or len(command[1].text.split()) < 2 or not _READS_AS_A_SENTENCE.match(said.text):
            return
        standing = self._sitting.standing_question(self._device)
        if standing and standing.takes_any_words and standing.own_words:
            as_an_answer = Option(labelled(_("My answer"), said.text), do(_heard, standing.own_words, said))
            explicit = replace(said, text=f"/{said.text}")
            as_a_command = Option(labelled(_("The command"), command[0].usage), do(_reread, explicit))
            self.heard = "answer"
            raise Undecided(_("Which do you mean?"), [as_an_answer, as_a_command], as_an_answer.act)

    def _offer_correction(self, said: Said) -> None:
        word, space, rest = said.text.partition(" ")
        verbs = self._sitting.all_verbs
        if verbs.get(word):
            return
        near = [verb for name in closest(fold(word), verbs.names()) if (verb := verbs.get(name))]
        if not (near := [verb for verb in near if verb.syntax or not rest]):
            return
        # A verb and its object ("frappe le vigile") are a sentence, and a short word is near too many others.
        is_a_sentence = len(rest.split()) == 2 or (len(word) < 6 and self._sitting.game.flow.converses)
        if is_a_sentence and not any(character.isdigit() for character in rest):
            return
        corrected, self.heard = replace(said, text=near[0].word + space + rest), "command"
        shown = corrected.text if self._sitting.secret_from(corrected.text) is None else near[0].word
        raise Undecided(_("Did you mean “{line}”? Enter for yes.").format(line=shown), default=do(_reread, corrected))


def _heard(context: object, own_words: Hear, said: Said) -> Reply:
    return own_words.run(context, said) or nothing_done()


def _reread(context: object, said: Said) -> Reread:
    return Reread(said)
