"""Alienoïd as a page: the scene, its problem cards and the sheets. Only the meneur's device has hidden truths."""

from pathlib import Path
from typing import Any

from engine.alien.legal import legal
from engine.alien.numbers import MAX_CROWD, STEPS
from engine.alien.sentiments import Answer
from engine.alien.state import Alien, Problem
from gm.base.documents import render
from gm.base.language import _
from gm.base.text import capitalised
from gm.games.alien.content.texts import TRUTHS
from gm.games.alien.present import board_blocks, vocabulary
from gm.games.alien.world import MENEUR, AlienContext
from gm.protocol.page import Page
from gm.session.context import sole_reader

TEMPLATES = Path(__file__).parent / "templates"


def page(context: AlienContext) -> Page:
    world, board = context.world, context.world.board
    in_mission = board.phase == "mission" and not world.invitation
    own = [alien for alien in board.aliens if alien.name == context.device]
    html = render(
        TEMPLATES / "page.html",
        board=board,
        steps=STEPS,
        max_crowd=MAX_CROWD,
        mission=world.script.title if world.mission and board.phase != "arche" else "",
        scene={"place": world.place.name, "goal": world.step_text.goal} if in_mission else None,
        threat=board_blocks.viper_threat(board) if in_mission else "",
        problems=[_problem(context, problem) for problem in board.problems if in_mission],
        sheets=[_sheet(context, alien) for alien in own or board.aliens],
    )
    return Page("".join(html), TEMPLATES / "page.css")


def _problem(context: AlienContext, problem: Problem) -> dict[str, Any]:
    world, key, picker = context.world, problem.key, context.picker()
    known = (world.line(key, topic) for topic in TRUTHS if context.device == MENEUR or world.knows(key, topic))
    is_asking = any(request.number == problem.number for request in world.state.requests)
    player = context.device or sole_reader(world)
    moves = legal(world.board, player) if is_asking and player in world.people else []
    return {
        "number": problem.number,
        "dice": problem.dice,
        "title": world.title(key),
        "human": world.human(key),
        "domain": _(vocabulary.DOMAINS[problem.domain]),
        "truths": [line for line in known if line and picker.allows_words(line)],
        "favour": capitalised(board_blocks.favour(world, key)) if is_asking else "",
        "answers": [
            (
                context.verbs.line("obey" if move.obey else "refuse", move.number),
                _("Obey") if move.obey else _("Refuse"),
            )
            for move in moves
            if isinstance(move, Answer) and move.number == problem.number
        ],
    }


def _sheet(context: AlienContext, alien: Alien) -> dict[str, Any]:
    world = context.world
    return {
        "alien": alien,
        "profile": vocabulary.profile_name(alien.profile),
        "is_a_bot": alien.name in world.bots,
        "status": "" if alien.status == "active" else _(vocabulary.STATUSES[alien.status]),
        "envelope": _(vocabulary.ENVELOPES[alien.envelope]),
        "bpm": vocabulary.recharges(alien.charge),
        "gear": [board_blocks.card_line(card) for card in alien.gear],
        "things": [thing.name for thing in world.carried_by(alien.name).values()],
    }
