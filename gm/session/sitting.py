"""An open game at this instant: its world, its seats, and what follows from them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.core import Event
from gm.base.language import _
from gm.protocol.blocks import Block
from gm.protocol.questions import Question
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs
from gm.saves import shelf
from gm.saves.save import Save
from gm.session.context import Context
from gm.session.game import Choice, Game
from gm.session.seats import Seats
from gm.story.storyteller import Storyteller


class Sitting:
    def __init__(self, game: Game[Any], save: Save, teller: Storyteller, table_verbs: Verbs | None = None) -> None:
        self.game = game
        self.save = save
        self.teller = teller
        self.table_verbs = table_verbs or Verbs()
        self.all_verbs = Verbs(game.verbs, self.table_verbs)
        self.seats = Seats()
        self.live = False
        self.withdrawn = save.withdrawn()
        self.world = save.world(game.world_type)
        self._save_name = shelf.typed_name(save.path)
        if save.was_upgraded and self.withdrawn.fingerprints:  # format 1 erased nothing
            self.withdraw(())

    @property
    def context(self) -> Context[Any]:
        seats = self.seats
        return Context(
            self.world,
            self.teller,
            self.withdrawn,
            self.game.verbs,
            seats.speaker,
            seats.remote,
            seats.host,
            self.live,
            self._save_name,
            seats.topics,
        )

    def context_for(self, device: str | None) -> Context[Any]:
        speaker = device if device in self.world.seats else self.seats.speaker
        return replace(self.context, device=device, speaker=speaker) if device else self.context

    def commit(self, turn: Turn, *, by_player: bool, follows: bool) -> int:
        """The turn's number. If it can't be saved, the world stays as it was."""
        turn = replace(turn, final=turn.final or turn.world.is_irreversible)
        number = self.save.commit(turn, self.game.display.summary(turn.world), by_player=by_player, follows=follows)
        self.world = turn.world
        return number

    def withdraw(self, passages: Sequence[str]) -> None:
        withdrawn, without = self.withdrawn.plus(passages), self.game.telling.without
        self.save.withdraw(withdrawn)
        self.withdrawn = withdrawn
        self.save.erase(passages, self.game.world_type, lambda world: without(world, withdrawn))
        self.world = without(self.world, withdrawn)

    def choices(self, seat: str | None) -> list[Choice]:
        return self.game.flow.choices(self.context, seat)

    def standing_question(self, device: str | None = None) -> Question | None:
        question = self.game.flow.question(self.context_for(device))
        is_another_seats = device and question and question.seat not in (None, device)
        return replace(question, id=self.seats.standing_id) if question and not is_another_seats else None

    def open_question(self, seat: str | None = None, *, in_public: bool = False) -> Question | None:
        """The seat's own if it has one, else the game's."""
        own = self.seats.question(seat)
        device = seat if seat in self.seats.remote else None
        return own if own and not (in_public and own.secret_of) else self.standing_question(device)

    def situation(self, after: Sequence[Event] = ()) -> list[Block]:
        """`after` is what has just been told, which the board needn't repeat."""
        board, question = self.game.display.board, self.standing_question()
        shown = board(self.context, after) if board else []
        blocks = [replace(block, of_the_state=block.kind != "hint") for block in shown]  # no panel shows advice
        return [*blocks, *(question.shown() if question else [])]

    def status(self) -> str:
        display = self.game.display
        return display.status(self.context) if display.status else display.summary(self.world)

    def prompt(self) -> str:
        return self.game.display.prompt(self.context) if self.game.display.prompt else ""

    def secret_from(self, text: str) -> int | None:
        return self.game.flow.secret_from(self.world, text) if self.game.flow.secret_from else None

    def example(self, seat: str | None = None) -> str:
        """Something that is allowed, to follow a refusal."""
        question = self.standing_question()
        if question and question.default and question.blocks and question.blocks[0].kind == "ask":
            return _("Answer the question above, or press Enter; “?” lists the rest.")
        harmless = (choice for choice in self.choices(None) if not choice.line.endswith("!"))
        if choice := next((choice for choice in harmless if seat is None or choice.seat in (None, seat)), None):
            return _("You can type “{line}”; “?” lists the rest.").format(line=choice.typed(self.world.seats))
        return _("“?” lists what you can do.")
