"""Mixing with humans, and what comes of it: sensorezo, requests, denying and accepting sentiments."""

from engine.alien import events
from engine.alien.effects import Change, acting, edit_alien, edit_problem, move_alert, move_discretion, set_violence
from engine.alien.flow import settle
from engine.alien.numbers import GRAVE_LIMIT, PROFILES
from engine.alien.reactions import check_accept
from engine.alien.state import Board, State
from engine.core import Command, require, without


class Listen(Command[State]):
    """Sensorezo (A7)."""

    actor: str

    def gain(self, board: Board) -> int:
        return board.crowd + PROFILES[board.alien(self.actor).profile].extra_sensorezo

    def check(self, state: Board) -> None:
        acting(state, self.actor)
        require(self.gain(state), "no_minds")

    def perform(self, draft: Change) -> None:
        state = draft.state
        gain = self.gain(state)
        alien = edit_alien(draft, self.actor, questions=state.alien(self.actor).questions + gain)
        draft.set(listened=True)
        draft.emit(events.Sensorezo(self.actor, alien.questions))
        move_discretion(draft, self.actor, gain)
        settle(draft, "sensorezo" if state.listened else None)


class Question(Command[State]):
    """Spend one of the questions that sensorezo gave. Asking is no action, so it never waits for a coup."""

    actor: str

    def check(self, state: Board) -> None:
        require(acting(state, self.actor, as_reaction=True).questions, "no_questions")

    def perform(self, draft: Change) -> None:
        alien = edit_alien(draft, self.actor, questions=draft.state.alien(self.actor).questions - 1)
        draft.emit(events.QuestionAsked(self.actor, alien.questions))


class Answer(Command[State]):
    """Obey or refuse the request of problem `number`'s human."""

    actor: str
    number: int
    obey: bool

    def check(self, state: Board) -> None:
        acting(state, self.actor)
        require(any(request.number == self.number for request in state.requests), "no_request")

    def perform(self, draft: Change) -> None:
        request = next(request for request in draft.state.requests if request.number == self.number)
        draft.set(requests=without(draft.state.requests, request))
        draft.emit(events.RequestAnswered(self.actor, request.key, self.obey))
        if self.obey:
            move_discretion(draft, self.actor, 1)
        else:
            move_alert(draft, 1, "refusal")


class Oblige(Command[State]):
    """Do as problem `number`'s human asked in passing. Only a meneur can tell, so it is in no list of legal moves."""

    actor: str
    number: int

    def check(self, state: Board) -> None:
        acting(state, self.actor)
        require(not state.violence, "request_in_violence")
        require(not state.problem(self.number).has_asked, "already_asked")

    def perform(self, draft: Change) -> None:
        edit_problem(draft, self.number, has_asked=True)
        draft.emit(events.Obliged(self.actor, draft.state.problem(self.number).key, obeyed=True))
        move_discretion(draft, self.actor, 1)


class Deny(Command[State]):
    actor: str

    def check(self, state: Board) -> None:
        require(acting(state, self.actor).benign, "no_benign")

    def perform(self, draft: Change) -> None:
        alien = draft.state.alien(self.actor)
        alien = edit_alien(draft, self.actor, benign=alien.benign - 1, doubt=max(0, alien.doubt - 1))
        draft.emit(events.SentimentDenied(self.actor, alien.doubt))
        move_discretion(draft, self.actor, -alien.discretion)
        settle(draft, "denial")


class Accept(Command[State]):
    """Turn a ♣ into a ♠ for the sake of problem `target` (A9, A10)."""

    actor: str
    target: int
    nature: str = ""

    def is_the_last(self, board: Board) -> bool:
        """Whether it sends its alien over to the resistance."""
        return len(board.alien(self.actor).grave) + 1 >= GRAVE_LIMIT

    def check(self, state: Board) -> None:
        check_accept(state, self.actor)
        state.problem(self.target)

    def perform(self, draft: Change) -> None:
        alien = draft.state.alien(self.actor)
        leaving = self.is_the_last(draft.state)
        edit_alien(
            draft,
            self.actor,
            benign=alien.benign - 1,
            grave=(*alien.grave, self.nature),
            graces=(*alien.graces, self.target),
            leaves_after=self.target if leaving else None,
        )
        draft.emit(events.SentimentAccepted(self.actor, self.nature, draft.state.problem(self.target).key, leaving))
        set_violence(draft, False)
        settle(draft)
