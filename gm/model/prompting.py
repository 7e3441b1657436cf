"""A job's messages. A scene's prompt is a conversation that only grows at its end, so a server's cache is used."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from itertools import cycle
from typing import Any

from gm.base.home import settings_folder
from gm.base.language import _, language
from gm.model.wire import Messages, ModelFailure
from gm.protocol.blocks import Brief, Sheet
from gm.story.storyteller import Backdrop

CHARACTERS_PER_TOKEN = 2.7  # French, on a small vocabulary: an estimate that errs on the safe side
MAX_PROMPT_TOKENS = 16_000
ROOM_FOR_A_JOB = 700  # tokens, for its own words and its reply
ROOM_FOR_A_LINE = 250
WORTH_READING_AHEAD = 25


def tokens(text: str) -> int:
    return round(len(text) / CHARACTERS_PER_TOKEN) + 1


def _size_of(messages: Messages) -> int:
    return sum(tokens(message["content"]) for message in messages)


def _flat(text: str) -> str:
    return " ".join(text.split()).rstrip("»” ")


def _from_both_ends(facts: Sequence[str], budget: int) -> list[str]:
    """As many as fit: how the campaign began, and where it is."""
    kept: set[int] = set()
    for pair in zip(range(len(facts)), reversed(range(len(facts))), strict=True):
        for index in pair:
            if index not in kept and (budget := budget - tokens(facts[index])) >= 0:
                kept.add(index)
    return [facts[index] for index in sorted(kept)]


def _first(texts: Sequence[str], budget: int) -> list[str]:
    kept = []
    for text in texts:
        if (budget := budget - tokens(text)) < 0:
            break
        kept.append(text)
    return kept


class Prompter:
    def __init__(self, context: int, *, at_length: bool = False) -> None:
        from prompts import environment

        self._templates = environment(settings_folder() / "prompts")
        self._context, self._size = context, min(context, MAX_PROMPT_TOKENS)
        self._at_length = at_length
        self.forget()

    def forget(self) -> None:
        self._thread: Messages = []
        self._opening = 0  # how many of its messages
        self._examples = ""
        self._frame: object = None  # what the thread was opened for
        self._facts: Sequence[str] = ()
        self._sent: set[str] = set()  # facts, entries and passages that the thread holds, or had no room for
        self._echoes: tuple[str, ...] = ()  # the latest lines and replies
        self._scene: str | None = None
        self._last_turn = 0

    def has_news(self, backdrop: Backdrop) -> bool:
        """For a server to read in advance. A thread that is nearly full is dropped now, not while a player waits."""
        if _size_of(self._thread[self._opening :]) > self._room - ROOM_FOR_A_LINE:
            self.forget()
        if not self._thread or self._scene != (backdrop.sheet and backdrop.sheet.id):
            return True
        story, facts = self._news(backdrop, backdrop.sheet)
        return sum(map(tokens, (*story, *facts))) > WORTH_READING_AHEAD

    @property
    def _room(self) -> int:
        """For what comes after the opening."""
        opening = _size_of(self._thread[: self._opening])
        return max(self._size - ROOM_FOR_A_JOB - opening, ROOM_FOR_A_LINE)

    def messages(self, backdrop: Backdrop, brief: Brief, built_in: str = "") -> Messages:
        sheet = brief.sheet or backdrop.sheet
        values = asdict(backdrop) | {"language": language(), "draft": built_in, "at_length": self._at_length}
        system = self._render(f"{backdrop.game}_system", values)
        frame = (system, backdrop.setting, sheet and sheet.id)
        story, facts = self._news(backdrop, sheet)
        length = sum(map(tokens, (*story, *facts))) + _size_of(self._thread[self._opening :])
        is_corrected = not set(self._facts) <= set(backdrop.facts)
        if frame != self._frame or is_corrected or length > self._room:
            self._open(system, backdrop, sheet, values)
            self._frame, story, facts = frame, [], []
        self._facts = backdrop.facts
        values |= {"facts": (), "story": story, "new_facts": facts, "has_a_sequel": bool(brief.sequel)}
        values |= (brief.sequel.facts if brief.sequel else {}) | brief.facts
        reference = _first(brief.reference, self._context - _size_of(self._thread) - 2 * ROOM_FOR_A_JOB)
        values |= {"reference": reference, "has_it_all": len(reference) == len(brief.reference)}
        return [*self._thread, {"role": "user", "content": self._render(brief.job, values)}]

    def keep(self, messages: Messages, reply: str, backdrop: Backdrop, brief: Brief, told: str) -> None:
        """Make a job and its reply part of the thread, unless another has been opened since."""
        if messages[:-1] == self._thread:
            self._thread = [*messages, {"role": "assistant", "content": reply}]
            sheet = brief.sheet or backdrop.sheet
            self._sent.update(backdrop.facts, sheet.entries if sheet else ())
            self._echoes = (*self._echoes, told, brief.facts.get("words") or told)[-8:]
            self._last_turn = max((turn for turn, _text in backdrop.recent), default=0)

    def strangers(self, messages: Messages) -> list[str]:
        """The people of the examples, whom a small model is apt to bring into the story."""
        story = " ".join(message["content"] for message in messages[max(self._opening - 2, 0) :])
        return [name for name in set(re.findall(r"(?<=[a-z] )[A-Z][a-z]+", self._examples)) if name not in story]

    def add_to_last_reply(self, notes: str, told: str) -> None:
        """A sequel joins the thread only once it has been found legal."""
        if len(self._thread) > self._opening:
            self._thread = [*self._thread[:-1], {"role": "assistant", "content": self._thread[-1]["content"] + notes}]
            self._echoes = (*self._echoes, told)

    def _news(self, backdrop: Backdrop, sheet: Sheet | None) -> tuple[list[str], list[str]]:
        """The story and the facts that the thread lacks."""
        if not self._thread:
            return [], []
        story = [text for turn, text in backdrop.recent if turn > self._last_turn and not self._is_echo(text)]
        facts = [text for text in (*backdrop.facts, *(sheet.entries if sheet else ())) if text not in self._sent]
        return story, [text for text in facts if not self._is_echo(text)]

    def _is_echo(self, text: str) -> bool:
        """Of a player's line or of the model's reply, which the thread has already."""
        return any(_flat(text).endswith(_flat(said)) for said in self._echoes)

    def _open(self, system: str, backdrop: Backdrop, sheet: Sheet | None, values: dict[str, Any]) -> None:
        entries = sheet.entries if sheet else ()
        latest = _first(
            [text for _turn, text in reversed(backdrop.recent)], self._size // (12 if self._at_length else 28)
        )
        opening = {
            "facts": _from_both_ends(backdrop.facts, self._size // 5),
            "entries": _first(entries, self._size // (3 if self._at_length else 10)),
            "story": latest[::-1],
        }
        has_examples = not self._at_length and f"short/{backdrop.game}_examples.j2" in self._templates.list_templates()
        examples = self._render(f"{backdrop.game}_examples", values).split("\n---\n") if has_examples else []
        self._thread = [
            {"role": "system", "content": system},
            *({"role": role, "content": text.strip()} for role, text in zip(cycle(("user", "assistant")), examples)),
            {"role": "user", "content": self._render("opening", values | opening)},
            {"role": "assistant", "content": _("Ready.")},
        ]
        self._opening, self._examples = len(self._thread), " ".join(examples)
        self._scene, self._sent = sheet.id if sheet else None, {*backdrop.facts, *entries}
        self._echoes = ()
        self._last_turn = max((turn for turn, _text in backdrop.recent), default=0)

    def _render(self, job: str, values: dict[str, Any]) -> str:
        from prompts import names_for

        try:
            names = names_for(job, settings_folder() / "prompts", at_length=self._at_length)
            return self._templates.select_template(names).render(values).strip()
        except Exception as error:  # a user's template can raise anything
            message = _("The template for “{job}” fails: {reason}. Fix it or remove it, in {folder}.")
            raise ModelFailure(message.format(job=job, reason=error, folder=settings_folder() / "prompts")) from error
