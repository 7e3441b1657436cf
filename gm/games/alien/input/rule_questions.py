"""A question on the rules gets the card or the rule that answers it. A model may fit that to the question."""

from engine.alien.cards import CARDS
from gm.base.language import _
from gm.base.text import is_named_in
from gm.content import rulebooks
from gm.games.alien.input.arguments import cards_in
from gm.games.alien.present import board_blocks
from gm.games.alien.reader import patterns
from gm.games.alien.talk.squad_talk import in_stock
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.blocks import Block, Brief
from gm.protocol.replies import Say


def answer(context: AlienContext, name: str, question: str) -> Say:
    world = context.world
    written, topic = _written(world, question)
    more = [Block(_("More: “rules {topic}”.").format(topic=topic.title.lower()), "hint")] if topic else []
    if not context.teller.tells_at_length or world.human_meneur:
        return Say([*written, *more])
    topics = rulebooks.topics("alien")
    nearest = dict.fromkeys(filter(None, (topic, *rulebooks.nearest(question, topics), *topics)))
    rules = tuple(" ".join((*near.printed, *near.house)) for near in nearest)
    sheets = (board_blocks.sheet(world, alien) for alien in world.state.active if alien.name == name)
    facts = {
        "alien": name or "A recruit",
        "words": question,
        "table": list(dict.fromkeys(line.text for part in (board_blocks.board(world), *sheets) for line in part)),
    }
    text = " ".join(block.text for block in written if block.kind != "ask")
    return Say([Block(text, "prose", brief=Brief("alien_rules", facts, is_talk=True, reference=rules)), *more])


def _written(world: AlienWorld, question: str) -> tuple[list[Block], rulebooks.Topic | None]:
    """With the topic that has the rest, unless the answer is a whole topic."""
    topics = {topic.id: topic for topic in rulebooks.topics("alien")}
    if patterns.found("ends_the_brawl", question):
        return rulebooks.explain("violence", ["alien"]), None
    cards = cards_in(question, [card for alien in world.state.active for card in alien.gear])
    lines = [Block(board_blocks.card_line(card) + ".") for card in cards]
    if stocked := next(iter(in_stock("rules", question)), None):
        return [*lines, Block(stocked.lines[0].text)], topics.get(stocked.topic)
    if lines:
        if any(CARDS[card].effect for card in cards):
            lines.append(Block(_("A matös works once, with no roll: just say that you use it.")))
        return lines, topics["gear"]
    is_general = patterns.found("may_i_act", question) and not patterns.found("rule_words", question)
    # The rulebook's own search forgives spelling, and would find “fight” in “right”.
    names_a_rule = any(
        is_named_in(word, question) for topic in topics.values() for word in (topic.title, *topic.keywords)
    )
    if names_a_rule and not is_general and (found := rulebooks.find(question, list(topics.values()))):
        return [block for topic in found for block in rulebooks.explain(topic.id, ["alien"])], None
    if is_general:
        you_may = _(
            "You can. Nobody takes turns here, and there is no limit to how much you do: moving, looking and talking "
            "are free. Say what you try, and if it takes a roll I give you the odds first."
        )
        return [Block(you_may)], topics["rolls"]
    how = _(
        "Just say what you do. Looking and talking are free; when something takes a roll, I give you the odds first. "
        "“rules” lists the topics."
    )
    return [Block(how, "hint")], None
