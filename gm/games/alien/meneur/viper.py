"""The interrogation as a scene: questions drawn from the alien's record. The words decide nothing."""

from engine.alien.inquisition import FaceViper
from gm.base.language import _, labelled
from gm.games.alien.story.turns import Scene, play
from gm.games.alien.world import AlienContext, AlienWorld, Deed, DeedKind
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief, Told, prose, together
from gm.protocol.replies import Turn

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
    return Brief("alien_viper", facts, is_needed=not closing, untrue=("dies",))


def open_questioning(context: AlienContext, alien: str) -> Turn:
    scene, world = Scene(context), context.world
    scene.blocks.append(Block(_("{alien} is questioned.").format(alien=alien), "rule"))
    question = _next_question(scene, alien)
    if alien in world.bots:
        plea = scene.narrator.general("bot_pleads")
        scene.blocks += [*prose(question), *prose(Told(labelled(alien, plea.text)))]
    else:
        scene.blocks += prose(question, None if world.human_meneur else _brief(world, alien, "", closing=False))
    return scene.turn()


def hear_answer(context: AlienContext, alien: str, said: Said) -> Turn:
    scene, world = Scene(context), context.world
    if world.exchanges > QUESTIONS:
        return play(context, FaceViper(alien), said.text)
    scene.record_words(alien, said.text, on_file=False)
    closing = world.exchanges >= min(QUESTIONS, max(2, len(exhibits(world, alien))))
    parts = [scene.narrator.general("viper_presses")]
    if closing:
        scene.story.set(exchanges=QUESTIONS + 1)
    else:
        parts.append(_next_question(scene, alien))
    scene.blocks += prose(
        together(parts), None if world.human_meneur else _brief(world, alien, said.text, closing=closing)
    )
    return scene.turn()
