"""Before and after the Crise: seats, the Menace, characters, Vignettes in turn, the deal (H1–H5)."""

from engine.core import Command, require
from engine.hour import events, timeline
from engine.hour.cards import DECK, FICHE_RANKS, JOKERS, RANKS, SUITS, VALUE_DECK
from engine.hour.effects import Change, edit_fiche, edit_seat, mixed
from engine.hour.menaces import ALERT_CARDS, Expertise, alert_pool, menace_of
from engine.hour.state import HAND_SIZES, MAX_SEATS, MIN_SEATS, Fiche, Seat, State, Task, TaskKind
from engine.hour.timeline import ALERTS

VIGNETTES: tuple[TaskKind, ...] = (
    "glimpse", "identity", "relation", "discovery", "motivation", "convener", "summons", "closing", "loose_ends",
)  # fmt: skip


def _require_turn(state: State, kinds: tuple[TaskKind, ...], seat: str | None) -> Task:
    require(state.agenda and state.agenda[0].kind in kinds, "not_awaited")
    require(state.agenda[0].seat == seat, "not_your_turn", name=state.agenda[0].seat)
    return state.agenda[0]


def _finish_task(draft: Change) -> None:
    draft.set(agenda=draft.state.agenda[1:])
    if not draft.state.agenda:
        {"menace": _deal_fiches, "characters": _lay_decoys, "conclusion": _finish_game}[draft.state.phase](draft)
    elif draft.state.phase == "conclusion":
        _unmask_speaker(draft)


class Sit(Command[State]):
    names: tuple[str, ...]

    def check(self, state: State) -> None:
        require(state.phase == "seating", "not_awaited")
        distinct = len(set(self.names)) == len(self.names)
        require(distinct and MIN_SEATS <= len(self.names) <= MAX_SEATS, "table_size", low=MIN_SEATS, high=MAX_SEATS)

    def perform(self, draft: Change) -> None:
        """Aces are high. A joker is drawn again, and so are ties."""
        rounds, contenders = [], self.names
        while len(contenders) > 1:
            cards = (card for card in mixed(draft, DECK) if card not in JOKERS)
            rounds.append(tuple(zip(contenders, cards, strict=False)))
            best = max(RANKS.index(card[:-1]) for _name, card in rounds[-1])
            contenders = tuple(name for name, card in rounds[-1] if RANKS.index(card[:-1]) == best)
        draft.set(phase="menace", seats=tuple(map(Seat, self.names)), decider=contenders[0], agenda=(Task("menace"),))
        draft.emit(events.DecidingDraw(tuple(rounds), contenders[0]))


class ChooseMenace(Command[State]):
    yeses: str

    def check(self, state: State) -> None:
        _require_turn(state, ("menace",), None)
        menace_of(self.yeses)

    def perform(self, draft: Change) -> None:
        decider, *others = draft.state.round_from(draft.state.decider)
        draft.set(menace=menace_of(self.yeses), agenda=tuple(Task("glimpse", name) for name in (*others, decider)))
        draft.emit(events.MenaceChosen(draft.state.menace))


class Volunteer(Command[State]):
    """For a Fiche. Chance settles the rest, and which one (H2)."""

    seat: str

    def check(self, state: State) -> None:
        require(state.phase == "menace", "fiches_dealt")
        state.seat(self.seat)

    def perform(self, draft: Change) -> None:
        draft.set(volunteers=tuple(dict.fromkeys((*draft.state.volunteers, self.seat))))


def _deal_fiches(draft: Change) -> None:
    by_chance = mixed(draft, (seat.name for seat in draft.state.seats))
    names = sorted(by_chance, key=lambda name: name not in draft.state.volunteers)
    holders = mixed(draft, (names * 2)[: len(ALERTS)])
    cards = mixed(draft, alert_pool(draft.state.menace))
    order = draft.state.round_from(holders[0])
    sheet: tuple[TaskKind, ...] = ("nation", "role", "expertise")
    rounds: tuple[TaskKind, ...] = ("identity", "relation", "relation", "discovery", "motivation")
    agenda = (
        *(Task(kind, name) for name in order for kind in sheet),
        *(Task(kind, name) for kind in rounds for name in order),
        Task("convener"),
        *(Task("summons", name) for name in order),
    )
    draft.set(phase="characters", fiches=tuple(map(Fiche, holders, cards)), agenda=agenda)
    draft.emit(events.FichesDealt(holders))


class ChooseNation(Command[State]):
    seat: str
    nation: str

    def check(self, state: State) -> None:
        _require_turn(state, ("nation",), self.seat)
        require(all(seat.nation.casefold() != self.nation.casefold() for seat in state.seats), "nation_taken")

    def perform(self, draft: Change) -> None:
        edit_seat(draft, self.seat, nation=self.nation)
        draft.emit(events.NationChosen(self.seat, self.nation))
        _finish_task(draft)


class ChooseRole(Command[State]):
    seat: str
    role: str

    def check(self, state: State) -> None:
        _require_turn(state, ("role",), self.seat)

    def perform(self, draft: Change) -> None:
        edit_seat(draft, self.seat, role=self.role)
        draft.emit(events.RoleChosen(self.seat, self.role))
        _finish_task(draft)


class ChooseExpertises(Command[State]):
    seat: str
    primary: Expertise
    secondary: Expertise

    def check(self, state: State) -> None:
        _require_turn(state, ("expertise",), self.seat)
        require(self.primary != self.secondary, "same_expertise")

    def perform(self, draft: Change) -> None:
        edit_seat(draft, self.seat, primary=self.primary, secondary=self.secondary)
        draft.emit(events.ExpertisesChosen(self.seat, self.primary, self.secondary))
        _finish_task(draft)


class TellVignette(Command[State]):
    """Vignettes are spoken: the engine only keeps the turns. A relation names the `other` seat."""

    seat: str | None
    other: str | None = None
    leaves_questions: bool = False  # about the Menace, in which case its Vignettes end with one for everyone (H25)

    def check(self, state: State) -> None:
        if _require_turn(state, VIGNETTES, self.seat).kind == "relation":
            require(self.other and self.other != self.seat, "relation_needs_another")
            state.seat(self.other or "")

    def perform(self, draft: Change) -> None:
        draft.emit(events.VignetteTold(draft.state.agenda[0].kind, self.seat, self.other))
        if self.leaves_questions and draft.state.agenda == (Task("glimpse", self.seat),):
            draft.set(agenda=(*draft.state.agenda, Task("loose_ends")))
        _finish_task(draft)


def _lay_decoys(draft: Change) -> None:
    for alert, rank in FICHE_RANKS.items():
        resolution, *decoys = mixed(draft, (rank + suit for suit in SUITS))
        edit_fiche(draft, alert, resolution=resolution, decoys=tuple(decoys))
    draft.set(phase="looks", stock=mixed(draft, VALUE_DECK))
    draft.emit(events.CriseOpened())


class FirstLook(Command[State]):
    seat: str
    alert: int

    def check(self, state: State) -> None:
        require(state.phase == "looks", "not_awaited")
        require(not state.seat(self.seat).has_looked, "already_looked")
        require(self.alert in ALERTS, "no_such_alert")

    def perform(self, draft: Change) -> None:
        edit_seat(draft, self.seat, has_looked=True)
        draft.emit(events.FirstLookTaken(self.seat, self.alert))
        draft.emit(events.Looked(self.seat, self.alert, mixed(draft, draft.state.fiches[self.alert - 1].decoys)[:1]))
        if all(seat.has_looked for seat in draft.state.seats):
            _deal_hands(draft)


def _deal_hands(draft: Change) -> None:
    state = draft.state
    count, holders = len(state.seats), {fiche.holder for fiche in state.fiches}
    allegiances, stock = state.stock[:count], state.stock[count:]
    for seat, allegiance in zip(state.seats, allegiances, strict=True):
        size = HAND_SIZES[count] + (count == 5 and seat.name not in holders)
        hand, stock = stock[:size], stock[size:]
        edit_seat(draft, seat.name, allegiance=allegiance, hand=hand)
        draft.emit(events.Dealt(seat.name, allegiance, hand))
    draft.set(phase="crise", stock=stock)
    draft.emit(events.HandsDealt(tuple(len(seat.hand) for seat in draft.state.seats)))
    reveal_alert(draft, 1)


def reveal_alert(draft: Change, alert: int) -> None:
    fiche = draft.state.fiches[alert - 1]
    draft.emit(events.AlertRevealed(alert, fiche.card, fiche.holder, ALERT_CARDS[fiche.card][1]))


class StartClock(Command[State]):
    def check(self, state: State) -> None:
        require(state.phase == "crise", "not_awaited")
        require(state.timeline.stage == "ready", "already_started")

    def perform(self, draft: Change) -> None:
        timeline.start(draft)


def open_conclusion(draft: Change) -> None:
    order = draft.state.round_from(draft.state.fiches[0].holder)
    draft.set(phase="conclusion", agenda=tuple(Task("closing", name) for name in order))
    _unmask_speaker(draft)


def _unmask_speaker(draft: Change) -> None:
    """A Traître is unmasked as their closing Vignette comes."""
    seat = draft.state.seat(draft.state.agenda[0].seat or "")
    edit_seat(draft, seat.name, unmasked=True)
    if seat.allegiance in JOKERS:
        draft.emit(events.TraitorUnmasked(seat.name))


def _finish_game(draft: Change) -> None:
    draft.set(phase="over")
    draft.emit(events.GameOver())
