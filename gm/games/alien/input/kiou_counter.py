"""Choosing cards at the Kiou counter, by number or in words."""

from dataclasses import replace

from engine.alien.kiou import Equip
from engine.alien.numbers import GEAR_LIMIT, PROFILES
from engine.alien.state import Decision
from gm.base.language import _, labelled
from gm.base.text import fold, number, words
from gm.games.alien.content.texts import card_text
from gm.games.alien.input.arche_verbs import cards_picked
from gm.games.alien.meneur import autoplay
from gm.games.alien.present import board_blocks, vocabulary
from gm.games.alien.present.move_labels import label
from gm.games.alien.reader.grammar import is_question
from gm.games.alien.reader.patterns import found
from gm.games.alien.story.turns import play
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Question, Reply, confirm, confirmation, do, hear
from gm.protocol.replies import Say

Cards = tuple[str, ...]


def kiou_question(context: AlienContext, decision: Decision) -> Question:
    alien = context.world.state.alien(decision.alien or "")
    advised = autoplay.advice(context.world, alien.name)
    assert isinstance(advised, Equip)
    extra = PROFILES[alien.profile].extra_card
    ask = _("Kiou deals {alien} these cards. The limit is {limit}.")
    if extra:
        ask = _("Kiou deals {alien} these cards. The limit is {limit}, plus one {kind}.")
    blocks = [Block(ask.format(alien=alien.name, limit=GEAR_LIMIT, kind=extra and vocabulary.KINDS[extra]), "ask")]
    for index, card in enumerate(decision.cards, 1):
        blurb = f"\n     {card_text(card).blurb}" if context.picker().allows(card_text(card)) else ""
        values = {"number": index, "label": board_blocks.card_line(card), "detail": blurb.strip()}
        values |= {"chosen": card in advised.cards, "verb": "take", "none": "nothing"}
        blocks.append(Block(f"  {index}  {board_blocks.card_line(card)}{blurb}", "pick", values=values))
    if alien.kept:
        blocks.append(Block(labelled(_("Kept already"), ", ".join(map(board_blocks.card_line, alien.kept)))))
    numbers = " ".join(str(decision.cards.index(card) + 1) for card in advised.cards) or _("nothing")
    blocks.append(Block(_("Type their numbers, or press Enter for: {numbers}.").format(numbers=numbers), "hint"))

    return Question(
        blocks,
        default=do(play, advised),
        own_words=hear(_cards_in_words, advised, decision.cards, advised.cards),
        confirms=True,
        seat=alien.name,
        enter=_("Sign for these"),
    )


def _cards_in_words(context: AlienContext, said: Said, advised: Equip, drawn: Cards, so_far: Cards) -> Reply | None:
    if is_question(said.text):
        if not found("asks_advice", said.text) or cards_picked(said.text, drawn):
            return None
        return Say([Block(f"{_('A suggestion:')} {', '.join(map(board_blocks.card_line, advised.cards))}.")])
    if found("advised", said.text):
        return play(context, advised)
    amended = _amended(fold(said.text), drawn, so_far)
    cards = amended or cards_picked(said.text, drawn)
    act = do(play, Equip(said.seat or advised.actor, cards))
    if number(said.text) is not None and len(advised.cards) > 1:
        return confirm(context, _("Only that card? Several go on one line: “1 2 3”."), act)
    if amended or (cards and len(words(said.text)) > 3 * len(cards)):  # a sentence may only be about them
        Equip(said.seat or advised.actor, cards).check(context.world.state)
        question = confirmation(labelled(_("You sign for"), label(context.world, Equip("", cards))) + ".", act)
        return replace(question, own_words=hear(_cards_in_words, advised, drawn, cards))
    return act.run(context) if cards else None


def _amended(text: str, drawn: Cards, so_far: Cards) -> Cards:
    """“All but the whisk”, “the mirror instead of the alibi”. Empty if the line turns no card down."""
    if swap := found("swaps", text):
        unwanted, wanted = text[: swap.start(1)], text[swap.end(1) :]
    elif cut := found("instead_of", text) or found("leaves_out", text):
        wanted, unwanted = text[: cut.start()], text[cut.end() :]
    else:
        return ()
    out, named = cards_picked(unwanted, drawn), cards_picked(wanted, drawn)
    is_a_swap = len(named) == len(out) and not found("leaves_out", text)
    kept = (*so_far, *named) if is_a_swap else named or drawn
    return tuple(dict.fromkeys(card for card in kept if card not in out)) if out else ()
