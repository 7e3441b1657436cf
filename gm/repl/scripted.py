"""--json: one object at the start, and one after each input line."""

import json
from typing import Any

from gm.errors import Rejected
from gm.i18n import _
from gm.play.lines import Line
from gm.play.session import Outcome, Session
from gm.repl.console import Console
from gm.repl.printer import Recorder


def report(session: Session, outcome: Outcome, text: str) -> dict[str, Any]:
    game, error = session.game, outcome.error
    owner = error.secret_of if isinstance(error, Rejected) else None

    def for_reader(seat: str | None, *, with_public: bool) -> dict[str, Any]:
        secrets = outcome.secrets.get(seat or "", [])
        events = [*(outcome.events if with_public else []), *(event for secret in secrets for event in secret.events)]
        texts = [text if with_public else "", *(line.text for secret in secrets for line in secret.lines)]
        if error is None or (not with_public and owner != seat):
            refusal = None
        else:
            refusal = str(error) if owner in (None, seat) else _("Refused, for a secret reason.")
        return {
            "text": "\n".join(filter(None, texts)),
            "events": [event.as_data() for event in events],
            "view": game.view(seat),
            "choices": [choice.typed(game.seats) for choice in game.choices(seat) if not choice.partial],
            "error": refusal,
            "over": game.over,
        }

    if len(game.seats) == 1:
        return for_reader(game.seats[0], with_public=True)
    table = for_reader(None, with_public=True)
    if game.has_secrets and game.seats:
        table["private"] = {seat: for_reader(seat, with_public=False) for seat in game.seats}
    return table


class JsonConsole(Console):
    def __init__(self) -> None:
        self._recorder = Recorder()
        super().__init__(self._recorder)

    async def present(self, session: Session, outcome: Outcome) -> None:
        print(json.dumps(report(session, outcome, self._recorder.take()), ensure_ascii=False), flush=True)

    def farewell(self, lines: list[Line]) -> None:
        """Nothing follows the last object."""
