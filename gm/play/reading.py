"""From a typed line to a reply: who speaks, then an answer, a command, or a sentence, in that order."""

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gm.errors import Unreadable
from gm.i18n import _
from gm.play.lines import Line
from gm.play.replies import NO, Menu, Option, Reply, Said, Say, Undecided, Unsigned, nothing_done
from gm.play.verbs import Verb, Verbs
from gm.text import clean, closest, fold

if TYPE_CHECKING:
    from gm.play.session import Session

MAX_LINE = 2000
_SPEAKER = re.compile(r"\s*([^:]{1,40}?) *: *")


def speaker_of(session: "Session", text: str) -> tuple[str | None, int]:
    """Whose line it is, and where their words start: after “NAME:”, or after “NAME” when a command follows."""
    game = session.game
    seats = {fold(name): name for name in game.seats}
    if match := _SPEAKER.match(text):
        if fold(match[1]) in seats:
            return seats[fold(match[1])], match.end()
        if not Verbs(game.verbs, session.verbs).get(match[1]) and len(near := closest(fold(match[1]), seats)) == 1:
            return seats[near[0]], match.end()
    for folded, name in seats.items():
        match = re.match(rf"\s*(.{{{len(name)}}}),? +(?=(\S+))", text)
        if match and fold(match[1]) == folded and game.verbs.get(match[2].rstrip("!")):
            return name, match.end()
    return None, 0


def hear(session: "Session", line: str, seat: str | None = None) -> Said:
    """Clean `line`, and take off its speaker unless the front end already knows the seat."""
    if len(line) > MAX_LINE:
        raise Unreadable(_("That line is too long: the limit is {limit} characters.").format(limit=MAX_LINE))
    text, game = clean(line), session.game
    if seat is not None:
        return Said(text, seat)
    seat, start = speaker_of(session, text)
    if seat is None and game.seats and (match := _SPEAKER.match(text)) and " " not in match[1]:
        is_command = game.verbs.get(text[match.end() :].partition(" ")[0]) and not game.verbs.get(match[1])
        if is_command or fold(match[1]) in map(fold, game.bots):
            message = _("Nobody plays {name} here. The players are {known}.")
            raise Unreadable(message.format(name=match[1], known=", ".join(game.seats)))
    return Said(text[start:], seat)


def split_command(verbs: Verbs, said: Said) -> tuple[Verb, Said] | None:
    word, _space, rest = said.text.removeprefix("/").partition(" ")
    sure = said.text.endswith("!")
    verb = verbs.get(word.rstrip("!.:,"))
    rest = rest.removeprefix(":").strip()
    if verb is None or (rest.strip("!. ") and not verb.syntax):
        return None
    return verb, Said(rest.removesuffix("!").strip() if sure else rest, said.seat, sure)


def read(session: "Session", said: Said) -> Reply:
    if (reply := _answer(session, said)) is not None:
        return reply
    try:
        return _read_afresh(session, said)
    except Unsigned as doubt:
        options = [Option(name, partial(_signed, session, said, name), (name,)) for name in doubt.seats]
        raise Undecided(_("Who? (A line can start with “NAME:”.)"), options) from None


def _answer(session: "Session", said: Said) -> Reply | None:
    question = session.pending
    if question is None or said.seat not in (None, session.pending_seat):
        return None
    command = split_command(Verbs(session.game.verbs, session.verbs), said)
    try:
        reply = nothing_done() if fold(said.text) in NO else question.read(said)
    except Unreadable:
        if command is None or ";" in said.text:
            raise
        reply = None  # a command is no botched answer
    # Looking something up leaves the question open. Anything else drops it, lest a later Enter confirm it.
    if reply is not None or not (command and command[0].anytime):
        session.pending = None
    return reply


def _signed(session: "Session", said: Said, name: str) -> Reply:
    return _read_afresh(session, replace(said, seat=name))


def _read_afresh(session: "Session", said: Said) -> Reply:
    game = session.game
    misread: Unreadable | None = None
    for owner, verbs in ((session, session.verbs), (game, game.verbs)):
        if command := split_command(verbs, said):
            try:
                return command[0].run(owner, command[1])
            except Unreadable as error:
                misread = error
    # "Pass me the salt" starts like a command and isn't one; "pass 9" is one, with a mistake.
    brief = len(said.text.split()) < 4
    if misread and (game.is_secret(said) or re.search(r"\d" if brief else r"= ?\d", said.text)):
        raise misread
    if not (misread and brief) and (standing := game.question()) and (reply := standing.read(said)) is not None:
        return reply
    if not said.text or fold(said.text) in NO:
        return Say(session.situation() or [Line(session.example(said.seat), "hint")])
    if not misread and brief:
        _offer_correction(session, said)
    if (reply := game.read_sentence(said)) is not None:
        return reply
    raise misread or Unreadable(_("I can’t make that out.") + " " + session.example(said.seat))


def _offer_correction(session: "Session", said: Said) -> None:
    word, space, rest = said.text.partition(" ")
    verbs = Verbs(session.game.verbs, session.verbs)
    if verbs.get(word):
        return
    near = [verb for name in closest(fold(word), verbs.names()) if (verb := verbs.get(name))]
    if not (near := [verb for verb in near if verb.syntax or not rest]):
        return
    # A verb and its object read as a sentence ("frappe le vigile"), not as a slip.
    if len(rest.split()) == 2 and not any(character.isdigit() for character in rest):
        return
    corrected = replace(said, text=near[0].word + space + rest)
    session.ask(Menu([], default=lambda: read(session, corrected), confirms=True), said.seat)
    shown = near[0].word if session.game.is_secret(corrected) else corrected.text
    raise Unreadable(_("Did you mean “{line}”? Enter for yes.").format(line=shown))
