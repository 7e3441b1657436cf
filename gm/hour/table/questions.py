"""What the dealt game asks next, and what Enter does."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.hour.setup import FirstLook
from engine.hour.timeline import LAST
from engine.hour.votes import BreakTie
from gm.hour import asking, choosing, terms
from gm.hour.table import crise_verbs, sentences, setup_verbs, vignettes
from gm.hour.table.turns import play
from gm.i18n import _, labelled
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, Turn, confirm

if TYPE_CHECKING:
    from gm.hour.table.game import HourGame


def question(game: "HourGame") -> Menu | None:
    world, table = game.world, game.world.table
    if table.phase == "seating":
        ask = _("Who is playing? Names with commas, clockwise; bots make it up to three. [{name}]")
        default = partial(setup_verbs.sit, game, (setup_verbs.DEFAULT_PLAYER,))
        return Menu(
            [Line(ask.format(name=setup_verbs.DEFAULT_PLAYER), "ask")],
            (),
            default,
            partial(setup_verbs.players, game),
        )
    if not table.menace:
        menu = choosing.menace_question(game)
        return replace(menu, lines=[*menu.lines, Line(_("“quick” skips to the Crise."), "hint")])
    if world.queue:
        return asking.question(game)
    if table.task:
        return vignettes.question(game, table.task)
    if table.phase == "looks":
        return _first_look(game)
    if table.timeline.stage == "ready":
        return _ready(game)
    return _in_crise(game)


def _first_look(game: "HourGame") -> Menu:
    seat = setup_verbs.next_to_look(game)
    if seat is None:
        return Menu([Line(_("Take your first looks on your phones."), "hint")])
    ask = _("{seat}, one free look at a Decoy. Of which Fiche, 1 to 4? Enter: 4, which decides the game.")

    def chosen(said: Said) -> Turn | None:
        alert = terms.read_alert(said.text)
        return None if alert is None else play(game, FirstLook(setup_verbs.speaker(game, said, seat), alert))

    return Menu([Line(ask.format(seat=seat), "ask")], (), partial(play, game, FirstLook(seat, LAST)), chosen)


def _ready(game: "HourGame") -> Menu:
    def answered(said: Said) -> Reply:
        # The clock can't be stopped, so a stray line mustn't start it.
        ask = _("Start the clock, with the hour standing for “{scale}”?").format(scale=said.text)
        return sentences.read_sentence(game, said) or confirm(ask, partial(setup_verbs.start, game, said))

    ask = _("{seat}, describe Alerte I and its ultimatum. What does the hour stand for? [{scale}]")
    lines = [
        Line(ask.format(seat=game.world.table.fiches[0].holder, scale=setup_verbs.suggested_scale(game)), "ask"),
        Line(_("Answer, or press Enter to start the clock."), "hint"),
    ]
    return Menu(lines, (), partial(setup_verbs.start, game, Said("")), answered, confirms=True)


def _in_crise(game: "HourGame") -> Menu | None:
    table = game.world.table
    if table.tie and table.tie.judge in game.seats and table.tie.judge not in game.remote:
        judge = table.tie.judge
        options = [Option(name, partial(play, game, BreakTie(judge, name)), (name,)) for name in table.tie.between]
        return Menu(
            [Line(_("{seat}, who gets the next card? Otherwise chance decides.").format(seat=judge), "ask")],
            options,
        )
    is_open = table.vote and table.timeline.glass and table.timeline.glass.purpose != "call"
    waiting = game.still_to_vote
    if not is_open or not waiting:
        return Menu([], default=partial(sentences.what_next, game))
    early = [name for name in waiting if table.seat(name).has_early_vote]
    first = next((name for name in waiting if name not in early), waiting[0])
    hint = _("Still to vote: {names}. Enter takes {name}’s ballot.").format(names=", ".join(waiting), name=first)
    counted = (
        [Line(labelled(_("Early Votes count unless they are replaced"), ", ".join(early)), "hint")] if early else []
    )
    return Menu([Line(hint, "ask"), *counted], default=partial(crise_verbs.vote, game, Said("", first)))
