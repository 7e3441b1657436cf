"""Answering a Menace's questions from three suggestions. Prep and the dealt game share it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.hour.menaces import MENACES
from gm import subjects
from gm.datafiles import Data
from gm.errors import Illegal, Unreadable
from gm.hour import choosing, content, terms
from gm.hour.choosing import Asking, require_menace, with_menace
from gm.hour.content import Answer, Fits
from gm.hour.faits import EXTRAS, establish, numbered_fait, restated
from gm.hour.premise import Fait, MenaceWorld, Premise, Suggestion, era_name, tone_name
from gm.i18n import N_, _, labelled
from gm.play.game import Choice
from gm.play.lines import Brief, Line
from gm.play.replies import Menu, Option, Reply, Said, Turn, confirm
from gm.play.verbs import Verbs
from gm.pools import Picker, Pool
from gm.text import capitalised, fold, number

SUGGESTIONS = 3
_AMENDED = re.compile(r"([1-3]) ?(?:[,+;:] ?(?!\d)|(?=(?:mais|but|et|and|avec|with|sauf|except)\b))(.+)", re.IGNORECASE)

verbs = Verbs(choosing.verbs)


class Suggestions(Data):
    answers: list[str]


def _pool(premise: Premise, name: str) -> Sequence[Answer] | Pool:
    menace = content.menace(premise.menace)
    question = menace.question(name)
    return question.answers if question else menace.telexes if name == "telex" else content.table(f"{name}s")


def ask_text(premise: Premise, name: str) -> str:
    question = content.menace(premise.menace).question(name)
    return question.ask if question else _(EXTRAS[name][0])


def draw_suggestions(premise: Premise, name: str, picker: Picker) -> tuple[Suggestion, ...]:
    pool, found = _pool(premise, name), []
    for _attempt in pool:
        entry = picker.pick(f"answers/{name}", pool)
        fits = entry.fits if isinstance(entry, Answer) else {}
        if entry and premise.allows(name, fits) and (suggestion := Suggestion(entry.text, fits)) not in found:
            found.append(suggestion)
        if len(found) == SUGGESTIONS:
            break
    return tuple(found)


async def suggest(game: Asking) -> Turn | None:
    """Draw the suggestions for the question at hand, if that isn't done yet."""
    world, teller, picker = game.world, game.teller, game.picker()
    if not world.queue or world.offered is not None:
        return None
    name, premise = world.queue[0], world.premise
    built_in = draw_suggestions(premise, name, picker)

    def accept(reply: Suggestions) -> tuple[Suggestion, ...]:
        texts = dict.fromkeys(capitalised(teller.vetted(text, sentences=1).rstrip(".")) for text in reply.answers)
        if len(texts) < SUGGESTIONS or not all(map(picker.allows_words, texts)):
            raise ValueError("not three different answers")
        return tuple(Suggestion(text, premise.inferred(name, text)) for text in texts)[:SUGGESTIONS]

    facts = {"ask": ask_text(premise, name), "examples": [suggestion.text for suggestion in built_in]}
    offered = (
        built_in
        if name == "telex"
        else await teller.decide(Brief("hour_suggestions", facts), Suggestions, accept, built_in)
    )
    return Turn(replace(world, offered=offered, cursors=picker.cursors))


def fill_in(game: Asking) -> Turn:
    """Answer the question at hand with a built-in suggestion."""
    picker = game.picker()
    drawn = draw_suggestions(game.world.premise, game.world.queue[0], picker)
    turn = _keep(game, drawn[0]) if drawn else Turn(replace(game.world, queue=game.world.queue[1:], offered=None))
    # Nobody chose it, so it is a description like any other, and `x` can withdraw it.
    lines = [replace(line, style="prose") if line.style == "rule" else line for line in turn.lines]
    return replace(turn, world=replace(turn.world, cursors=picker.cursors), lines=lines)


def question(game: Asking) -> Menu:
    world = game.world
    offered = world.offered or ()
    options = [Option(suggestion.text, partial(_keep, game, suggestion)) for suggestion in offered]
    lines = [Line(ask_text(world.premise, world.queue[0]), "ask")]
    if not world.premise.faits or not options:
        hint = _("A number, “1 but…” to amend it, your own words, “others”, or “table” to leave it open.")
        lines.append(Line(hint, "hint"))
    default = options[0].act if options else partial(leave, game, Said(""))
    return Menu(lines, options, default, partial(_own_words, game))


def _own_words(game: Asking, said: Said) -> Reply:
    world, offered, text = game.world, game.world.offered or (), said.text
    if steering := _steering(game, text):
        return steering
    if (amended := _AMENDED.fullmatch(text)) and int(amended[1]) <= len(offered):
        base, addition = offered[int(amended[1]) - 1], amended[2].strip().rstrip(".")
        added = {axis: values for axis, values in world.premise.inferred(world.queue[0], addition).items() if values}
        if (other := re.fullmatch(r"(?:\w+ )?([1-3])", addition)) and int(other[1]) <= len(offered):
            second = offered[int(other[1]) - 1]
            return _keep(game, Suggestion(f"{base.text}. {second.text}", _both(base.fits, second.fits)))
        return _keep(game, Suggestion(f"{base.text}, {addition}", _both(base.fits, added)))
    if not any(map(str.isalnum, text)):
        raise Unreadable(_("Give a number, or your own answer in words."))
    return _keep(game, Suggestion(text, world.premise.inferred(world.queue[0], text)))


def _both(first: Fits, second: Fits) -> Fits:
    return (
        first
        | second
        | {axis: tuple(v for v in first[axis] if v in second[axis]) for axis in first.keys() & second.keys()}
    )


def _steering(game: Asking, text: str) -> Reply | None:
    """“The second one”, “no idea”, “back”: said to the program, and no answer to its question."""
    world, found = game.world, terms.PHRASES.found
    for ordinal, suggestion in zip(("first", "second", "third"), world.offered or (), strict=False):
        if found(ordinal, text):
            return _keep(game, suggestion)
    if found("others", text) or found("unknown", text):
        return (others if found("others", text) else leave)(game, Said(""))
    if found("back", text):
        raise Unreadable(_("“undo” takes back the last answer; “revisit NUMBER” reopens any."))
    if found("finished", text):
        return confirm(
            _("Leave the remaining questions for the table?"), lambda: Turn(replace(game.world, queue=(), offered=None))
        )
    if (subject := found("rule_out", text)) and subjects.tags_named([subject[1]]):
        word = text.rstrip(".! ")[-len(subject[1]) :]
        ruled_out = replace(world, avoid=(*world.avoid, word))
        return game.ruled_out(
            ruled_out, [Line(labelled(_("Kept out of the story"), ", ".join(ruled_out.avoid)), "hint")]
        )
    return None


def _keep(game: Asking, suggestion: Suggestion) -> Turn:
    world = game.world
    name, premise = world.queue[0], world.premise
    if name in EXTRAS:
        premise = replace(premise, extras={**premise.extras, name: suggestion.text})
        lines = [Line(labelled(_(EXTRAS[name][1]), suggestion.text), "rule")]
    else:
        premise, lines = establish(premise, Fait(suggestion.text, name, suggestion.fits))
    return Turn(replace(world, premise=premise, queue=world.queue[1:], offered=None), lines)


def _require_question(game: Asking) -> None:
    if not game.world.queue:
        raise Illegal(_("No question is open. “revisit NUMBER” reopens one."))


@verbs.add("keep", "garder", N_("NUMBER"), N_("keep a suggestion"))
def keep(game: Asking, said: Said) -> Reply:
    offered, index = game.world.offered or (), number(said.text)
    if index is None or not 1 <= index <= len(offered):
        raise Unreadable(_("Give the number of a suggestion."))
    return _keep(game, offered[index - 1])


@verbs.add("others other more", "autre autres", "", N_("three other suggestions"))
def others(game: Asking, said: Said) -> Reply:
    _require_question(game)
    return Turn(replace(game.world, offered=None))


@verbs.add("table skip", "table passer", "", N_("leave this question for the table"))
def leave(game: Asking, said: Said) -> Reply:
    _require_question(game)
    world, name = game.world, game.world.queue[0]
    premise = world.premise.without(world.premise.fait(name))
    premise = replace(premise, extras={extra: text for extra, text in premise.extras.items() if extra != name})
    return Turn(
        replace(world, premise=premise, queue=world.queue[1:], offered=None), [Line(_("Left for the table."), "hint")]
    )


@verbs.add(
    "revisit",
    "revoir",
    N_("[NUMBER]"),
    N_("reopen a Fait’s question, or those left open"),
    when=lambda game: game.may_ask,
)
def revisit(game: Asking, said: Said) -> Reply:
    world, premise = game.world, require_menace(game)
    names = (numbered_fait(premise, said.text).question,) if said.text else with_menace(world, premise.menace).queue
    if not any(names) or not game.may_ask:
        raise Illegal(_("There is no question to reopen there. “amend NUMBER WORDS” rewrites a Fait."))
    return Turn(replace(world, queue=tuple(dict.fromkeys((*names, *world.queue))), offered=None))


def _setting(field: str, label: str) -> Callable[[Asking, Said], Reply]:
    def set_it(game: Asking, said: Said) -> Reply:
        text = (
            "" if field == "era" and re.search(r"\b(19)?6\d(s|'s)?\b|sixties|soixante", fold(said.text)) else said.text
        )
        premise = replace(game.world.premise, **{field: text})
        shown = era_name(premise) if field == "era" else tone_name(premise)
        return restated(game, premise, [Line(labelled(_(label), shown), "rule")])

    return set_it


verbs.add("era", "époque", N_("[WORDS]"), N_("set the era; alone, the 1960s"), anytime=True)(_setting("era", N_("Era")))
verbs.add("tone", "ambiance", N_("[WORDS]"), N_("set the tone"), anytime=True)(_setting("tone", N_("Tone")))


def choices(game: Asking) -> Iterator[Choice]:
    world, line = game.world, game.verbs.line
    if not world.premise.menace:
        yield from (Choice(line("menace", terms.menace_name(menace)), code) for code, menace in MENACES.items())
    elif world.queue:
        yield from (Choice(line("keep", n), suggestion.text) for n, suggestion in enumerate(world.offered or (), 1))
        yield from (Choice(line("others")), Choice(line("table")))


def premise_view(world: MenaceWorld) -> dict[str, object]:
    premise = world.premise
    return {
        "menace": premise.menace or None,
        "era": era_name(premise),
        "tone": tone_name(premise),
        "avoid": world.avoid,
        "faits": [{"question": fait.question or None, "text": fait.text} for fait in premise.faits],
        "extras": premise.extras,
        "question": ask_text(premise, world.queue[0]) if world.queue else None,
        "suggestions": [suggestion.text for suggestion in world.offered or ()],
    }
