"""The interrogation as a scene: questions drawn from the alien's record. The words decide nothing."""

from dataclasses import replace

from engine.alien.inquisition import FaceViper, elimination_odds
from gm.base.language import _, labelled
from gm.content.pools import Picker
from gm.games.alien.story.turns import Scene, play
from gm.games.alien.world import MAX_QUOTE, AlienContext, AlienWorld, Deed, DeedKind
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief, Told, prose, together
from gm.protocol.replies import Turn

QUESTIONS = 3
_MOST_DAMNING: tuple[DeedKind, ...] = (
    "denounced", "felt", "gave", "carried", "earlier", "obeyed", "said", "stunned", "spared", "caught", "denied",
    "listened", "fled", "killed",
)  # fmt: skip
# Their questions are in viper.toml, and the others' in tables.toml.
_ASKS = {
    "carried": "asks_carried",
    "gave": "asks_gave",
    "stunned": "asks_knocked_out",
    "denounced": "asks_denounced",
    "earlier": "asks_earlier",
}


def file_on(world: AlienWorld, alien: str) -> list[Deed]:
    """The latest last. What can't be quoted in a breath is left out."""
    record = [deed for deed in world.deeds if deed.alien == alien]
    feelings = [Deed("felt", alien, detail=nature) for nature in world.state.alien(alien).grave]
    things = [Deed("carried", alien, detail=thing.name) for thing in world.carried_by(alien).values()]
    earlier = [Deed("earlier", alien, detail=world.hearings[alien])] if alien in world.hearings else []
    entries = (*feelings, *earlier, *record, *things)
    rules_out = Picker(world.seed, {}, world.avoid).rules_out
    bearable = (deed for deed in entries if not rules_out(deed.detail))
    kept = (deed if len(deed.detail) <= MAX_QUOTE else replace(deed, detail="") for deed in bearable)
    return [deed for deed in kept if deed.detail or deed.kind not in ("said", "felt", "obeyed")]


def exhibits(world: AlienWorld, alien: str) -> list[Deed]:
    """One entry of each kind, the most damning first. Of the alien's own words, the longest."""
    file = sorted(file_on(world, alien), key=lambda deed: len(deed.detail) if deed.kind == "said" else 0)
    latest = {deed.kind: deed for deed in file}
    return [latest[kind] for kind in _MOST_DAMNING if kind in latest]


def _is_harmless(world: AlienWorld, alien: str) -> bool:
    assert world.state.awaiting
    return not elimination_odds(world.state.alien(alien).doubt, world.state.awaiting.dice)


def _next_question(scene: Scene, alien: str) -> Told:
    asked = scene.world.exchanges
    scene.story.set(exchanges=asked + 1)
    deed = next(iter(exhibits(scene.world, alien)[asked:]), None)
    # She can't resist an object or a denunciation, even against someone whom she can't hurt.
    if _is_harmless(scene.world, alien) and (deed is None or deed.kind not in ("denounced", "carried", "gave")):
        return scene.narrator.draw("viper", "harmless")
    if deed is None:
        return scene.narrator.general("viper_routine")
    if deed.kind not in _ASKS:
        return scene.narrator.general(f"viper_{deed.kind}", **deed.slots)
    is_quoted = deed.kind in ("denounced", "earlier") and deed.detail
    return scene.narrator.draw("viper", _ASKS[deed.kind] + ("_words" if is_quoted else ""), **deed.slots)


def _brief(world: AlienWorld, alien: str, answer: str = "", lie: str = "", *, closing: bool = False) -> Brief | None:
    if world.human_meneur:
        return None
    record = [{"kind": d.kind, "human": d.human, "detail": d.detail} for d in exhibits(world, alien)]
    facts = {"alien": alien, "record": record, "asked": world.exchanges, "answer": answer, "closing": closing}
    facts |= {"lie": lie, "is_harmless": _is_harmless(world, alien)}
    return Brief("alien_viper", facts, is_needed=not closing, untrue=("dies",))


def open_questioning(context: AlienContext, alien: str) -> Turn:
    scene, world = Scene(context), context.world
    scene.blocks.append(Block(_("{alien} is questioned.").format(alien=alien), "rule"))
    question = _next_question(scene, alien)
    if alien in world.bots:
        plea = scene.narrator.general("bot_pleads")
        scene.blocks += [*prose(question), *prose(Told(labelled(alien, plea.text)))]
    else:
        scene.blocks += prose(question, _brief(world, alien))
    return scene.turn()


def hear_answer(context: AlienContext, alien: str, said: Said) -> Turn:
    from gm.games.alien.meneur.testimony import reaction  # start-up needn't wait for the reader

    scene, world = Scene(context), context.world
    if world.exchanges > QUESTIONS:
        return play(context, FaceViper(alien), said.text)
    scene.record_words(alien, said.text, on_file=False)
    if len(world.testimony) < len(said.text) <= MAX_QUOTE:
        scene.story.set(testimony=said.text)
    entries = exhibits(world, alien)
    heard = reaction(world, alien, said.text, file_on(world, alien), next(iter(entries[world.exchanges - 1 :]), None))
    parts = [scene.narrator.draw(heard.file, heard.pool, **heard.slots)]
    lie = parts[0].text if heard.pool.startswith("lie_") else ""
    closing = _is_harmless(world, alien) or world.exchanges >= min(QUESTIONS, max(2, len(entries)))
    if closing:
        scene.story.set(exchanges=QUESTIONS + 1)
    parts.append(scene.narrator.draw("viper", "closes") if closing else _next_question(scene, alien))
    scene.blocks += prose(together(parts), _brief(world, alien, said.text, lie, closing=closing))
    return scene.turn()
