"""From a typed line to a reply: who speaks, then an answer, a command, or a sentence, in that order."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from gm.errors import Unreadable
from gm.i18n import _
from gm.play.lines import Line
from gm.play.replies import Menu, Reply, Said, Say
from gm.play.verbs import Verb, Verbs
from gm.text import clean, closest, fold

if TYPE_CHECKING:
    from gm.play.session import Session

MAX_LINE = 2000
_SPEAKER = re.compile(r"([^:]{1,40}?) ?: ?(.*)")


def hear(session: "Session", line: str, seat: str | None = None) -> Said:
    """Clean `line`, and take off its NAME: unless the front end already knows the seat."""
    if len(line) > MAX_LINE:
        raise Unreadable(_("That line is too long: the limit is {limit} characters.").format(limit=MAX_LINE))
    text, seats = clean(line), {fold(name): name for name in session.game.seats}
    if seat is None and seats and (match := _SPEAKER.fullmatch(text)):
        named = closest(fold(match[1]), seats) if fold(match[1]) not in seats else [fold(match[1])]
        if len(named) == 1 and not session.game.verbs.get(match[1]):
            return Said(match[2], seats[named[0]])
        is_command = session.game.verbs.get(match[2].partition(" ")[0]) and not session.game.verbs.get(match[1])
        if " " not in match[1] and is_command:
            message = _("Nobody plays {name} here. The players are {known}.")
            raise Unreadable(message.format(name=match[1], known=", ".join(seats.values())))
    return Said(text, seat)


def split_command(verbs: Verbs, said: Said) -> tuple[Verb, Said] | None:
    word, _space, rest = said.text.removeprefix("/").partition(" ")
    sure = said.text.endswith("!")
    verb = verbs.get(word.rstrip("!.:,"))
    rest = rest.removeprefix(":").strip()
    if verb is None or (rest.strip("!. ") and not verb.syntax):
        return None
    return verb, Said(rest.removesuffix("!").strip() if sure else rest, said.seat, sure)


def read(session: "Session", said: Said) -> Reply:
    game = session.game
    if session.pending and said.seat in (None, session.pending_seat):
        question = session.pending
        if (reply := question.read(said)) is not None:
            session.answered(question)
            return reply
    misread: Unreadable | None = None
    for owner, verbs in ((session, session.verbs), (game, game.verbs)):
        if command := split_command(verbs, said):
            try:
                return command[0].run(owner, command[1])
            except Unreadable as error:
                misread = error
    # "Pass me the salt" starts like a command and isn't one; "pass 9" is one, with a mistake.
    brief = len(said.text.split()) < 4
    if misread and (game.is_secret(said) or (brief and re.search(r"\d", said.text))):
        raise misread
    if not (misread and brief) and (standing := game.question()) and (reply := standing.read(said)) is not None:
        return reply
    if not said.text:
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
    if not session.game.is_secret(corrected):
        session.ask(Menu([], default=lambda: read(session, corrected), confirms=True), said.seat)
        raise Unreadable(_("Did you mean “{line}”? Enter for yes.").format(line=corrected.text))
    raise Unreadable(_("Did you mean “{line}”?").format(line=near[0].word))
