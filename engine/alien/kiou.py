"""Drawing, using and returning Kiou cards (A12, M5)."""

from engine.alien import events
from engine.alien.bpm import recharge
from engine.alien.cards import CARDS
from engine.alien.effects import (
    Change,
    acting,
    awaited,
    edit_alien,
    move_alert,
    move_crowd,
    move_discretion,
    move_wounds,
    set_violence,
)
from engine.alien.flow import start_step
from engine.alien.numbers import GEAR_LIMIT, KIOU_DRAW, MAX_CHARGE, PROFILES
from engine.alien.state import Alien, Board, Decision, State
from engine.chance import shuffled, stream
from engine.core import Command, require, without


def open_kiou(draft: Change) -> None:
    state = draft.state
    held = {card for alien in state.aliens for card in alien.gear}
    queue = sorted(state.aliens, key=lambda alien: alien.doubt)
    draft.set(
        phase="kiou",
        deck=shuffled(stream(state.seed, "kiou", state.mission), (card for card in CARDS if card not in held)),
        discards=(),
        agenda=tuple(Decision("kiou", alien.name) for alien in queue),
    )
    _serve_next(draft)


def _serve_next(draft: Change) -> None:
    """Everyone is dealt a hand while the deck lasts. Anyone left over waits for the others' discards."""
    if not (draft.state.queue or draft.state.agenda):
        start_step(draft, 1)
        return
    while (state := draft.state).agenda:
        name = state.agenda[0].alien or ""
        count, deck, discards = KIOU_DRAW + state.alien(name).purity, state.deck, state.discards
        if len(deck) < count and state.queue:
            break
        if len(deck) < count:
            deck, discards = deck + shuffled(stream(state.seed, "kiou", state.mission, name), discards), ()
        hand = Decision("kiou", name, deck[:count])
        draft.set(deck=deck[count:], discards=discards, agenda=state.agenda[1:], queue=(*state.queue, hand))
    draft.set(awaiting=draft.state.queue[0], queue=draft.state.queue[1:])


def hand_of(board: Board, name: str) -> Decision:
    return board.kiou_hand(name) or awaited(board, "kiou", by=name)


def can_carry(alien: Alien, gear: tuple[str, ...]) -> bool:
    extra = PROFILES[alien.profile].extra_card
    return len(gear) <= GEAR_LIMIT + any(CARDS[card].kind == extra for card in gear)


class Equip(Command[State]):
    actor: str
    cards: tuple[str, ...]

    def check(self, state: Board) -> None:
        drawn = hand_of(state, self.actor).cards
        alien = state.alien(self.actor)
        require(len(set(self.cards)) == len(self.cards) and set(self.cards) <= set(drawn), "card_not_drawn")
        require(can_carry(alien, alien.gear + self.cards), "too_many_cards", limit=GEAR_LIMIT)

    def perform(self, draft: Change) -> None:
        hand = hand_of(draft.state, self.actor)
        edit_alien(draft, self.actor, gear=draft.state.alien(self.actor).gear + self.cards)
        draft.set(discards=draft.state.discards + tuple(card for card in hand.cards if card not in self.cards))
        draft.emit(events.Equipped(self.actor, self.cards))
        if hand == draft.state.awaiting:
            _serve_next(draft)
        else:
            draft.set(queue=without(draft.state.queue, hand))


def _discard(draft: Change, name: str, card: str) -> None:
    alien = draft.state.alien(name)
    edit_alien(draft, name, gear=without(alien.gear, card), kept=tuple(kept for kept in alien.kept if kept != card))
    draft.set(discards=(*draft.state.discards, card))


class ReturnCard(Command[State]):
    actor: str
    card: str

    def check(self, state: Board) -> None:
        alien = state.alien(self.actor)
        require(alien.status == "active", "alien_is_gone", name=self.actor)
        require(self.card in alien.kept, "card_not_kept", card=self.card)

    def perform(self, draft: Change) -> None:
        _discard(draft, self.actor, self.card)
        draft.emit(events.CardReturned(self.actor, self.card))


class Use(Command[State]):
    """Spend a matös. One that would do nothing is refused rather than wasted."""

    actor: str
    card: str

    def check(self, state: Board) -> None:
        alien = acting(state, self.actor)
        require(self.card in alien.gear, "card_not_held", card=self.card)
        useful = {
            "disperse": state.crowd,
            "heal": alien.wounds,
            "hush": state.alert,
            "recharge": alien.charge < MAX_CHARGE,
            "reroll": not alien.lucky,
            "calm": state.violence,
            "shed": alien.discretion,
        }
        effect = CARDS[self.card].effect
        require(effect, "not_a_gadget", card=self.card)
        require(effect and useful[effect], "gadget_useless_now", card=self.card)

    def perform(self, draft: Change) -> None:
        card = CARDS[self.card]
        _discard(draft, self.actor, self.card)
        draft.emit(events.GearUsed(self.actor, self.card))
        match card.effect:
            case "disperse":
                move_crowd(draft, -card.amount)
            case "heal":
                move_wounds(draft, self.actor, -card.amount)
            case "hush":
                move_alert(draft, -card.amount, "gear")
            case "recharge":
                recharge(draft, self.actor)
            case "reroll":
                edit_alien(draft, self.actor, lucky=True)
            case "calm":
                set_violence(draft, False)
            case "shed":
                move_discretion(draft, self.actor, -draft.state.alien(self.actor).discretion)
