"""The players tell how a step succeeds (A20), and how a sentiment ends a brawl (A9). Enter leaves it to the meneur."""

from dataclasses import replace

from gm.base.language import N_, _, labelled, quoted
from gm.games.alien.human_meneur.cues import is_a_move
from gm.games.alien.reader import grammar, patterns
from gm.games.alien.story.turns import Scene
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief
from gm.protocol.questions import Question, Reply, do, hear, says_no, says_yes
from gm.protocol.replies import Say, Turn

_ASKS = {
    "step": N_("The way is clear. How do you pull it off? Tell it, or press Enter and I will."),
    "calm": N_("How does that feeling stop the fighting? Tell it, or press Enter and I will."),
}


def question(context: AlienContext) -> Question:
    return Question(
        [Block(_(_ASKS[context.world.invitation]), "ask")],
        default=do(go_on),
        own_words=hear(_told),
        enter=_("You tell it"),
    )


def go_on(context: AlienContext) -> Turn:
    scene, world = Scene(context), context.world
    goal = next((at for at, block in enumerate(scene.blocks) if block.kind == "prose"), None)
    if goal is not None and world.invitation == "step" and context.teller.tells_at_length and not world.human_meneur:
        scene.blocks[goal] = replace(scene.blocks[goal], brief=Brief("alien_goal", {}, in_thread=True, is_needed=True))
    return replace(scene.turn(), is_move=False)


def _told(context: AlienContext, said: Said) -> Reply:
    if says_yes(said.text) or says_no(said.text) or patterns.found("leaves_it_to_you", said.text):
        return go_on(context)
    if context.world.human_meneur and not said.seat and is_a_move(said.text):
        return replace(go_on(context), then=said)
    if grammar.is_question(said.text) and patterns.found("rule_words", said.text):
        from gm.games.alien.input import rule_questions  # start-up needn't wait for the stock answers

        return replace(rule_questions.answer(context, said.seat or "", said.text), repeats_question=True)
    if patterns.found("before_that", said.text):
        too_late = _("The dice have settled that already. To do something first, “undo” takes the move back.")
        return Say([Block(too_late, "hint")], repeats_question=True)
    if grammar.is_question(said.text):
        return Say([Block(_("That is yours to say: this moment belongs to you."), "hint")], repeats_question=True)
    scene, alien = Scene(context), said.seat or context.world.last_actor
    scene.blocks[:0] = [
        Block(labelled(alien, quoted(said.text)), "deed"),
        Block(scene.narrator.draw("aftermath", "told_it").text, "hint"),
    ]
    return scene.turn()
