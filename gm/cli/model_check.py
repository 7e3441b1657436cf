"""`gm model check`: each job once in each language, played as a real turn, and how the model did."""

import json
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine.core import Record
from gm.base.errors import UserError
from gm.base.language import LANGUAGES, _, language, set_language
from gm.cli.games import game_of, sit_at
from gm.cli.options import Options
from gm.frontends.terminal.printer import Recorder
from gm.model.calls import Call
from gm.model.endpoint import Endpoint, chosen_endpoint
from gm.model.storyteller import ModelStoryteller
from gm.protocol.actions import Action
from gm.protocol.blocks import Block
from gm.saves.save import Save
from gm.session.game import Setup
from gm.session.session import Session
from gm.story.storyteller import Storyteller


class Trial(Record):
    """`before` is played with the tables, then `line` with the model, which should lead to `job`."""

    job: str
    kind: str
    setup: Setup
    before: tuple[str, ...]
    line: str
    french: str = ""
    needs_length: bool = False  # a model that is kept short never gets this job


_SOLO = Setup(seed=1, players=("Zorg",))
_PAIR = Setup(seed=1, players=("Zorg", "Blip"))
_PREP = Setup(seed=1, menace="maelstrom")
_IN_SHOP = ("profile strategist", "take nothing")
_AT_VIPER = (*_IN_SHOP, "peaceful 2 = 6", "abandon!")
TRIALS = (
    Trial("alien_outcome", "alien", _SOLO, _IN_SHOP, "peaceful 2 = 6"),
    Trial("alien_coup", "alien", _SOLO, _IN_SHOP, "peaceful 1 = 2"),
    Trial("alien_voice", "alien", _SOLO, _IN_SHOP, "say 1 long day?", "dire 1 dure journée ?"),
    Trial(
        "alien_mind", "alien", _SOLO, (*_IN_SHOP, "sensorezo"), "ask what does 1 fear?", "question de quoi 1 a peur ?"
    ),
    Trial("alien_open_question", "alien", _SOLO, (*_IN_SHOP, "sensorezo"), "ask is 1 armed?", "question 1 est armé ?"),
    Trial("alien_look", "alien", _SOLO, _IN_SHOP, "is the guard wearing a hat?", "le vigile porte un chapeau ?"),
    Trial("alien_deed", "alien", _SOLO, _IN_SHOP, "I pick up the leek", "je ramasse le poireau"),
    Trial("alien_squad", "alien", _SOLO, _IN_SHOP, "(telepathy) any ideas, guys?", "(télépathie) une idée, les gars ?"),
    Trial(
        "alien_rules",
        "alien",
        _SOLO,
        _IN_SHOP,
        "what does discretion do?",
        "à quoi sert la discrétion ?",
        needs_length=True,
    ),
    Trial(
        "alien_goal",
        "alien",
        _SOLO,
        (*_IN_SHOP, "peaceful 2 = 6", "I bribe Gérard, all in", "= 6 6"),
        "",
        needs_length=True,
    ),
    Trial("alien_viper", "alien", _SOLO, _AT_VIPER, "It was a ruse.", "C’était une ruse."),
    Trial("alien_verdict", "alien", _SOLO, _AT_VIPER, "roll"),
    Trial(
        "alien_division",
        "alien",
        _PAIR,
        ("profile strategist", "profile strategist", "take nothing", "take nothing", "Zorg: abandon!"),
        "Blip: abandon!",
    ),
    Trial("alien_mission", "alien", _SOLO, (*_AT_VIPER, "roll", "1"), "next steal a cloud", "suivante voler un nuage"),
    Trial("again", "alien", _SOLO, (*_IN_SHOP, "peaceful 2 = 6"), "again darker", "encore plus sombre"),
    Trial("hour_suggestions", "prep", _PREP, ("1",), "others"),
    Trial("hour_briefing", "prep", _PREP, ("1",), "alerts 1"),
    Trial(
        "hour_idea",
        "prep",
        Setup(seed=1),
        (),
        "a fog that remembers, over Lisbon in 1755",
        "une brume qui se souvient, sur Lisbonne en 1755",
        True,
    ),
    Trial("hour_menace", "prep", Setup(seed=1, menace="a fog that remembers"), (), "1"),
    Trial("hour_rewrite", "prep", _PREP, ("table",) * 10, "the pitch, darker", "le pitch, plus sombre"),
    Trial("hour_talk", "prep", _PREP, ("1",), "is that scary enough?", "est-ce que ça fait assez peur ?", True),
    Trial("hour_introduction", "clock", _PREP, (), "card 1 specimen"),
    Trial("hour_consequences", "clock", _PREP, ("start", "wait 1800"), "result 1 success wary"),
    Trial("hour_epilogue", "clock", _PREP, ("start", "wait 3600"), "result 4 success"),
    Trial(
        "inspire",
        "prep",
        _PREP,
        ("1",),
        "inspire what a sentry found at dawn",
        "inspire ce qu’un guetteur a trouvé à l’aube",
    ),
)


class _OneJob(ModelStoryteller):
    """Leaves every job but one to the tables, so that each is measured alone."""

    job = ""

    def _available(self, job: str, *, skippable: bool = True) -> bool:
        return job == self.job or (self.job, job) == ("alien_mission", "alien_step")

    def warm_up(self) -> None:
        pass


async def run_trial(endpoint: Endpoint, trial: Trial) -> tuple[Sequence[Call], str]:
    """The calls made, and what the player would have seen."""
    screen, teller = Recorder(), _OneJob(endpoint)
    teller.job = trial.job
    world = game_of(trial.kind).begin(trial.setup)
    with (
        TemporaryDirectory() as folder,
        closing(Save(Path(folder) / "trial", new=(trial.kind, language(), world))) as save,
    ):
        rehearsal = Session(sit_at(save, Storyteller()), screen)
        await rehearsal.start(resumed=False)
        for line in trial.before:
            await rehearsal.submit(Action(line))
        screen.take()
        session = Session(sit_at(save, teller), screen)
        await session.submit(Action(trial.french if language() == "fr" and trial.french else trial.line))
        await teller.settle()
        await session.close()
    return teller.ledger.calls, screen.take()[0]


async def check(options: Options) -> None:
    endpoint = chosen_endpoint(options.settings, options["model"], options["base_url"])
    if endpoint is None:
        raise UserError(_("No model is chosen yet. “gm model setup” connects one."))
    printer, spoken, rows = options.printer(), language(), []
    for lang in LANGUAGES:
        for trial in (trial for trial in TRIALS if endpoint.tells_at_length or not trial.needs_length):
            set_language(lang)
            calls, _seen = await run_trial(endpoint, trial)
            wrong_language = _("it was in the wrong language")
            set_language(spoken)
            failure = next((call.failure for call in calls if call.failure), "")
            seconds = calls[0].first_words if calls else None
            rows.append(
                {
                    "lang": lang,
                    "job": trial.job,
                    "valid": bool(calls) and not failure,
                    "wrong_language": wrong_language in failure,
                    "first_words": seconds and round(seconds, 2),
                    "failure": failure or None,
                }
            )
            if not options["json"]:
                result = failure or _("valid, first words after {seconds:.1f} s").format(seconds=seconds or 0)
                printer.show([Block(f"  {lang} {trial.job}: {result}", "warning" if failure else "plain")])
            if failure and not any(row["valid"] for row in rows) and not calls[0].reply and len(rows) == 2:
                raise UserError(failure)  # the server is out of reach: the other jobs would say the same
    if options["json"]:
        print(json.dumps(rows, ensure_ascii=False))
        return
    summary = _(
        "{lang}: valid {valid}, fallbacks {fallbacks} (wrong language: {foreign}), first words after {seconds} s."
    )
    for lang in LANGUAGES:
        own = [row for row in rows if row["lang"] == lang]
        waits = [float(row["first_words"]) for row in own if row["first_words"]]  # type: ignore[arg-type]
        valid, foreign = (sum(bool(row[name]) for row in own) for name in ("valid", "wrong_language"))
        seconds_text = f"{median(waits):.1f}" if waits else "—"
        text = summary.format(lang=lang, valid=valid, fallbacks=len(own) - valid, foreign=foreign, seconds=seconds_text)
        printer.show([Block(text, "ask")])
