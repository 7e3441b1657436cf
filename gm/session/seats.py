"""Who is speaking, who plays from a device, and the question that each seat has open. None of it is saved."""

from dataclasses import replace
from itertools import count

from gm.protocol.questions import Question
from gm.session.context import Host


class Seats:
    def __init__(self) -> None:
        self.speaker: str | None = None
        self.remote: frozenset[str] = frozenset()
        self.host: Host | None = None
        self._questions: dict[str | None, Question] = {}
        self._answering: str | None = None  # the seat whose question a line with no name answers
        self._ids = count(1)
        self.standing_id = self._new_id()  # of the game's own question, which any move may change

    def _new_id(self) -> str:
        return f"q{next(self._ids)}"

    def ask(self, question: Question, seat: str | None) -> None:
        seat = question.secret_of or question.seat or seat or self.speaker
        self._questions[seat] = replace(question, seat=seat, id=self._new_id())
        if seat not in self.remote:
            self._answering = seat
        elif self._answering == seat:  # it sat at the keyboard once
            self._answering = None

    def question(self, seat: str | None = None) -> Question | None:
        return self._questions.get(seat or self._answering)

    @property
    def topics(self) -> frozenset[str]:
        return frozenset(question.topic for question in self._questions.values())

    def drop(self, seat: str | None = None) -> None:
        self._questions.pop(seat or self._answering, None)

    def takes_the_keyboard(self, seat: str) -> None:
        self.speaker = seat
        if seat in self._questions:
            self._answering = seat

    def moved_on(self, *, keep_all: bool = False) -> None:
        """The world has changed under the open questions."""
        self._questions = {seat: asked for seat, asked in self._questions.items() if keep_all or asked.lasting}
        self.standing_id = self._new_id()

    def forget_questions(self) -> None:
        self._questions.clear()
        self.moved_on()
