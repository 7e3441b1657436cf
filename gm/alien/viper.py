"""The interrogation as a scene: questions drawn from the alien's record. The words decide nothing."""

from functools import partial
from typing import TYPE_CHECKING

from engine.alien.inquisition import FaceViper, elimination_odds
from engine.alien.state import Decision
from gm.alien import arguments, screens
from gm.alien.turns import Scene, play
from gm.alien.world import AlienWorld, Deed, DeedKind
from gm.i18n import _, labelled
from gm.play.lines import Brief, Line, prose
from gm.play.replies import Menu, Reply, Said, Turn
from gm.pools import Told, together

if TYPE_CHECKING:
    from gm.alien.game import AlienGame

QUESTIONS = 3
MAX_QUOTE = 140
_MOST_DAMNING: tuple[DeedKind, ...] = (
    "felt",
    "said",
    "obeyed",
    "spared",
    "caught",
    "denied",
    "listened",
    "fled",
    "killed",
)


def exhibits(world: AlienWorld, alien: str) -> list[Deed]:
    """One deed of each kind, the most damning first. Of the alien's own words, the longest that fit."""
    record = [deed for deed in world.deeds if deed.alien == alien]
    quotable = sorted((deed for deed in record if len(deed.detail) <= MAX_QUOTE), key=lambda deed: len(deed.detail))
    latest = {deed.kind: deed for deed in quotable}
    old_feelings = [
        Deed("felt", alien, detail=nature) for nature in world.state.alien(alien).grave if "felt" not in latest
    ]
    return [*(latest[kind] for kind in _MOST_DAMNING if kind in latest), *old_feelings[-1:]]


def _next_question(scene: Scene, alien: str) -> Told:
    asked = scene.world.exchanges
    scene.story.set(exchanges=asked + 1)
    deed = next(iter(exhibits(scene.world, alien)[asked:]), None)
    if deed is None:
        return scene.narrator.general("viper_routine")
    slots = {"human": deed.human, "quote": deed.detail, "favour": deed.detail, "sentiment": deed.detail}
    return scene.narrator.general(f"viper_{deed.kind}", **slots)


def _brief(world: AlienWorld, alien: str, answer: str, *, closing: bool) -> Brief:
    record = [{"kind": d.kind, "human": d.human, "detail": d.detail} for d in exhibits(world, alien)]
    facts = {"alien": alien, "record": record, "asked": world.exchanges, "answer": answer, "closing": closing}
    return Brief("alien_viper", facts)


def open_questioning(game: "AlienGame", alien: str) -> Turn:
    scene, world = Scene(game), game.world
    scene.lines.append(Line(_("{alien} is questioned.").format(alien=alien), "rule"))
    question = _next_question(scene, alien)
    if alien in world.bots:
        plea = scene.narrator.general("bot_pleads")
        scene.lines += [*prose(question), *prose(Told(labelled(alien, plea.text)))]
    else:
        scene.lines += prose(question, None if world.human_meneur else _brief(world, alien, "", closing=False))
    return scene.turn()


def hear_answer(game: "AlienGame", alien: str, said: Said) -> Reply:
    if faces := arguments.rolled(said.text):
        return play(game, FaceViper(alien, faces))
    scene, world = Scene(game), game.world
    if world.exchanges > QUESTIONS:
        return play(game, FaceViper(alien), said.text)
    scene.record_words(alien, said.text, on_file=False)
    closing = world.exchanges >= min(QUESTIONS, max(2, len(exhibits(world, alien))))
    parts = [scene.narrator.general("viper_presses")]
    if closing:
        scene.story.set(exchanges=QUESTIONS + 1)
    else:
        parts.append(_next_question(scene, alien))
    scene.lines += prose(
        together(parts), None if world.human_meneur else _brief(world, alien, said.text, closing=closing)
    )
    return scene.turn()


def question(game: "AlienGame", decision: Decision) -> Menu:
    world, name = game.world, decision.alien or ""
    risk = Line(screens.viper_risk(world.state.alien(name), decision.dice), "ask")
    if world.exchanges > QUESTIONS:
        at_stake = elimination_odds(world.state.alien(name).doubt, decision.dice)
        lines = (
            [risk, Line(_("Enter rolls, and the verdict can’t be undone."), "hint")]
            if at_stake
            else [Line(_("Enter hears the verdict."), "ask")]
        )
    elif world.exchanges > 1:
        lines = [Line(_("Answer her, or press Enter to roll."), "hint")]
    else:
        lines = [risk, Line(_("Answer her, or press Enter to roll. Words make the scene; dice decide."), "hint")]
    return Menu(lines, default=partial(play, game, FaceViper(name)), own_words=partial(hear_answer, game, name))
