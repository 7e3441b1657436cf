"""Short answers to the questions that newcomers put."""

from gm.base.datafiles import Data, Text
from gm.content.files import built_in


class Answer(Data):
    id: str
    topic: str  # of the rule reference
    text: Text


class _Answers(Data):
    answers: tuple[Answer, ...]


def answers() -> dict[str, Answer]:
    return {answer.id: answer for answer in built_in("hour", "answers", _Answers).answers}
