"""A Menace as a TOML file, which can be shared, and written by hand."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field, field_validator

from engine.hour.menaces import CODES, MENACES, alert_pool
from gm.base.datafiles import Data, Text, load
from gm.base.errors import UserError
from gm.base.language import Language, _, language
from gm.base.text import lookup
from gm.games.hour.content import texts
from gm.games.hour.menace.faits import EXTRAS, MAX_FAITS
from gm.games.hour.menace.premise import SITE, Asked, Premise
from gm.games.hour.outcomes import OUTCOMES
from gm.games.hour.prep.printed import OF_A_CARD, longest, printed
from gm.games.hour.prep.world import PrepContext


def _at_most(slot: str) -> Any:
    return Field(default=None, max_length=longest(slot))


class FileQuestion(Data):
    ask: Text
    id: Text | None = None
    label: Text | None = None
    answer: Text | None = None
    suggestions: tuple[Text, ...] = ()


class FileAlert(Data):
    text: Text | None = _at_most("text")
    aggressive: Text | None = _at_most("aggressive")
    wary: Text | None = _at_most("wary")
    ultimatum: Text | None = _at_most("ultimatum")
    scale: Text | None = _at_most("scale")
    aggressive_success: Text | None = None
    aggressive_failure: Text | None = None
    wary_success: Text | None = None
    wary_failure: Text | None = None
    deadlock: Text | None = None


class MenaceFile(Data):
    name: Text = Field(max_length=longest("name"))
    code: Text
    built_in: bool = False  # whether the game's own text for that code's Menace suits it
    lang: Language | None = None
    pitch: Text | None = _at_most("pitch")
    codename: Text | None = _at_most("codename")
    era: Text | None = Field(default=None, coerce_numbers_to_str=True)
    site: Text | None = None
    tone: Text | None = None
    avoid: tuple[Text, ...] = ()
    convener: Text | None = None
    venue: Text | None = None
    telex: Text | None = None
    faits: tuple[Text, ...] = Field(default=(), max_length=MAX_FAITS)
    cast: tuple[Text, ...] = ()
    seeds: tuple[Text, ...] = ()
    questions: tuple[FileQuestion, ...] | None = Field(default=None, max_length=MAX_FAITS)
    alerts: dict[str, FileAlert] = Field(default_factory=dict)

    @field_validator("code")
    @classmethod
    def _known(cls, code: str) -> str:
        if (letters := "".join(sorted(filter(str.isalpha, code.upper())))) not in MENACES:
            raise ValueError(_("expected {expected}").format(expected=", ".join(MENACES)))
        return letters


def read(path: Path) -> MenaceFile:
    return load(path, MenaceFile)


def premise_in(file: MenaceFile, path: Path) -> Premise:
    wording = {slot: text for slot in ("name", "pitch", "codename") if (text := getattr(file, slot))}
    names = {card: (card, texts.alert_card(card).name) for card in alert_pool(MENACES[file.code])}
    for key, alert in file.alerts.items():
        if len(found := lookup(key, names)) != 1:
            message = _("{path}: alerts › {key}: the Alertes of code {code} are {known}.")
            raise UserError(message.format(path=path, key=key, code=file.code, known=", ".join(names)))
        wording |= {f"{found[0]}/{part}": text for part, text in alert if text}
    premise = Premise(
        MENACES[file.code],
        file.era or "",
        file.tone or "",
        extras={name: text for name in EXTRAS if (text := getattr(file, name))},
        cast=file.cast,
        seeds=file.seeds,
        is_own=not file.built_in,
        wording=wording,
    )
    asked, answers = list[Asked](), []
    for index, question in enumerate(file.questions or (), 1):
        name = question.id if question.id and question.id not in [q.id for q in asked] else f"file{index}"
        asked.append(Asked(name, question.ask, question.label or question.ask.rstrip("? "), question.suggestions))
        answers += [(name, question.answer)] if question.answer else []
    site = [(SITE, file.site)] if file.site and SITE not in dict(answers) else []
    faits = (premise.new_fait(text, name) for name, text in (*site, *answers, *(("", text) for text in file.faits)))
    return replace(premise, faits=tuple(faits), asked=None if file.questions is None else tuple(asked))


def written(context: PrepContext) -> str:
    import tomlkit

    premise = context.world.premise
    now = printed(premise, context.picker())
    head = {"name": now["name"], "code": CODES[premise.menace], "built_in": not premise.is_own, "lang": language()}
    head |= {slot: now[slot] for slot in ("pitch", "codename", *EXTRAS)} | {"era": premise.era, "tone": premise.tone}
    head |= {"site": site.text if (site := premise.fait(SITE)) and not premise.question(SITE) else ""}
    loose = [premise.worded(fait) for fait in premise.faits if fait is not site and not premise.question(fait.question)]
    lists = {"avoid": context.world.avoid, "faits": loose, "cast": premise.cast, "seeds": premise.seeds}
    questions = [
        {"id": q.id, "label": q.label, "ask": q.ask, "suggestions": list(q.answers)}
        | {"answer": fait.text if (fait := premise.fait(q.id)) else ""}
        for q in premise.questions
    ]
    cards = {
        card: _filled(
            {part: now[f"{card}/{part}"] for part in OF_A_CARD}
            | {o: premise.wording.get(f"{card}/{o}") for o in OUTCOMES}
        )
        for card in alert_pool(premise.menace)
    }
    data = _filled({**head, **{name: list(texts) for name, texts in lists.items()}})
    return tomlkit.dumps(data | {"questions": [_filled(question) for question in questions], "alerts": cards})


def _filled(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
