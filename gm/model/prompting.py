"""A job's messages. What never changes comes first and what changes most comes last, so a server's cache is used."""

from collections.abc import Sequence
from dataclasses import asdict

from gm.base.home import settings_folder
from gm.base.language import _, language
from gm.model.wire import Messages, ModelFailure
from gm.protocol.blocks import Brief
from gm.story.storyteller import Backdrop

CHARACTERS_PER_TOKEN = 2.7  # French, on a small vocabulary: an estimate that errs on the safe side
MAX_STORY_TOKENS = 12_000


def tokens(text: str) -> int:
    return round(len(text) / CHARACTERS_PER_TOKEN) + 1


def _within(facts: Sequence[str], budget: int) -> list[str]:
    """As many facts as fit, from both ends: how the campaign began, and where it is."""
    kept: set[int] = set()
    for pair in zip(range(len(facts)), reversed(range(len(facts))), strict=True):
        for index in pair:
            if index not in kept and (budget := budget - tokens(facts[index])) >= 0:
                kept.add(index)
    return [facts[index] for index in sorted(kept)]


class Prompter:
    def __init__(self, context: int) -> None:
        from prompts import environment

        self._templates = environment(settings_folder() / "prompts")
        self._fact_budget = context // 4
        self._story_budget = min(MAX_STORY_TOKENS, max(context // 4, context // 2 - 2048))
        self._first_turn = 0
        self._settled: Sequence[str] = ()

    def messages(self, backdrop: Backdrop, brief: Brief, built_in: str = "") -> Messages:

        story = self._story(backdrop)
        fresh = backdrop.facts[len(self._settled) :]
        values = asdict(backdrop) | {
            "language": language(),
            "facts": _within(self._settled, self._fact_budget),
            "story": story,
            "new_facts": fresh,
            "draft": built_in,
        }
        try:
            system = self._templates.get_template(f"{backdrop.game}_system.j2").render(values)
            user = self._templates.get_template(f"{brief.job}.j2").render(values | brief.facts)
        except Exception as error:  # a user's template can raise anything
            message = _("The template for “{job}” fails: {reason}. Fix it or remove it, in {folder}.")
            raise ModelFailure(
                message.format(job=brief.job, reason=error, folder=settings_folder() / "prompts")
            ) from error
        return [{"role": "system", "content": system.strip()}, {"role": "user", "content": user.strip()}]

    def _story(self, backdrop: Backdrop) -> list[str]:
        """The latest turns. They pile up, then most are dropped at once: dropping one a turn would void the cache."""
        recent = [(turn, text) for turn, text in backdrop.recent if turn >= self._first_turn]
        fresh = backdrop.facts[len(self._settled) :]
        corrected = list(backdrop.facts[: len(self._settled)]) != list(self._settled)
        too_long = sum(tokens(text) for _turn, text in recent) > self._story_budget
        if too_long or corrected or not recent or sum(map(tokens, fresh)) > self._fact_budget // 4:
            self._settled = backdrop.facts
            recent, room = [], self._story_budget // 4
            for turn, text in reversed(backdrop.recent):
                if (room := room - tokens(text)) < 0:
                    self._first_turn = turn + 1
                    break
                recent.insert(0, (turn, text))
            else:
                self._first_turn = 0
        return [text for turn, text in recent if turn >= self._first_turn]
