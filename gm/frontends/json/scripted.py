"""--json: one object at the start, and one after each input line."""

import json
import re
from collections.abc import Sequence
from typing import Any

from gm.base.errors import Rejected
from gm.base.language import _
from gm.frontends.terminal.console import Console
from gm.frontends.terminal.printer import Recorder
from gm.protocol.actions import Action
from gm.protocol.blocks import Block
from gm.protocol.questions import Question
from gm.session.context import sole_reader
from gm.session.session import Outcome, Session
from gm.session.sitting import Sitting


def report(sitting: Sitting, outcome: Outcome, text: str, public: Sequence[Block]) -> dict[str, Any]:
    world, error = sitting.world, outcome.error
    owner = error.secret_of if isinstance(error, Rejected) else None

    def for_reader(seat: str | None, *, with_public: bool) -> dict[str, Any]:
        secrets = outcome.secrets.get(seat or "", [])
        own = [block for secret in secrets for block in secret.blocks]
        events = [*(outcome.events if with_public else []), *(event for secret in secrets for event in secret.events)]
        if error is None or (not with_public and owner != seat):
            refusal = None
        else:
            refusal = str(error) if owner in (None, seat) else _("Refused, for a secret reason.")
        question = sitting.open_question(in_public=seat is None) if with_public else sitting.seats.question(seat)
        return {
            "text": "\n".join(filter(None, (text if with_public else "", *(block.text for block in own)))),
            "blocks": [_block(block) for block in (*(public if with_public else ()), *own)],
            "heard": outcome.heard,
            "question": _question(question),
            "events": [event.as_data() for event in events],
            "view": sitting.game.display.view(sitting.context, seat),
            "choices": [choice.typed(world.seats) for choice in sitting.choices(seat) if not choice.partial],
            "error": refusal,
            "over": world.is_over,
        }

    table = for_reader(sole_reader(world), with_public=True)
    if sitting.game.flow.secret_from and len(world.seats) > 1:
        table["private"] = {seat: for_reader(seat, with_public=False) for seat in world.seats}
    return table


def _block(block: Block) -> dict[str, Any]:
    return {"kind": block.kind, "text": block.text, "values": block.values}


def _question(question: Question | None) -> dict[str, Any] | None:
    """What only gives Enter a meaning asks nothing."""
    is_asked = question and (question.options or any(block.kind == "ask" for block in question.blocks))
    return question.as_data() if question and is_asked else None


def _action(line: str) -> Action:
    """“@q7 2” answers question q7, or nothing."""
    question, _space, answer = line.partition(" ")
    return Action(answer, answers=question[1:]) if re.fullmatch(r"@q\d+", question) else Action(line)


class JsonConsole(Console):
    def __init__(self) -> None:
        self._recorder = Recorder()
        super().__init__(self._recorder)

    async def take(self, session: Session, line: str) -> None:
        await self.present(session, await session.submit(_action(line)))

    async def present(self, session: Session, outcome: Outcome) -> None:
        print(json.dumps(report(session.sitting, outcome, *self._recorder.take()), ensure_ascii=False), flush=True)

    def farewell(self, blocks: list[Block]) -> None:
        """Nothing follows the last object."""
