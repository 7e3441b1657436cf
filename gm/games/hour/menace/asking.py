"""Answering a Menace's questions from three suggestions. Prep and the dealt game share it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.hour.menaces import MENACES
from gm.base.datafiles import Data
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled
from gm.base.text import capitalised, fold, number
from gm.content import subjects
from gm.content.pools import Picker, Pool
from gm.games.hour import table_talk, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.content.texts import Answer, Fits
from gm.games.hour.menace.choosing import require_menace, with_menace
from gm.games.hour.menace.faits import EXTRAS, establish, keep_idea, numbered_fait, restated, set_era
from gm.games.hour.menace.premise import MenaceContext, MenaceWorld, Premise, Suggestion, era_name, tone_name
from gm.games.hour.reader.classifier import CERTAIN, act_of
from gm.games.hour.reader.picking import by_a_word_of_it, by_its_place
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief
from gm.protocol.questions import Option, Question, Reply, Undecided, confirm, do, hear
from gm.protocol.replies import Say, Turn
from gm.protocol.verbs import Verbs
from gm.session.game import Choice
from gm.session.table_verbs import kept_out

SUGGESTIONS = 3
_AMENDED = re.compile(
    r"(?:l[ae] |the |number )?([1-3]) ?(?:[,+;:] ?(?!\d)|(?=(?:mais|but|et|and|avec|with|sauf|except)\b))(.+)",
    re.IGNORECASE,
)
# “2 and a half miles across” starts like an amendment.
_A_FIGURE = re.compile(r"\d (?:and|et) (?:a (?:half|quarter|bit)|demie?|quelques|des poussi|\d)", re.IGNORECASE)
_A_VERDICT = re.compile(r"(?:l[ae] |the |number )?([1-3]) (?:is|sounds|works|est|me pla[iî]t|me va)\b", re.IGNORECASE)
SHORT_AMENDMENT = 6  # words
_THE_SIXTIES = re.compile(r"(?:the |les )?(?:annees )?(?:(?:19)?60(?:'?s)?|sixties|soixante)\W*")

verbs = Verbs()


class Suggestions(Data):
    answers: list[str]


def _pool(premise: Premise, name: str) -> Sequence[Answer] | Pool:
    if name in EXTRAS:
        return premise.stock.telexes if name == "telex" else texts.table(f"{name}s")
    asked, built_in = premise.question(name), premise.stock.question(name)
    own = [Answer(text=text) for text in (asked.answers if asked else ())]
    return own or (built_in.answers if built_in else ())


def ask_text(premise: Premise, name: str) -> str:
    question = premise.question(name)
    return question.ask if question else _(EXTRAS[name][0]) if name in EXTRAS else _("Where is it?")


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


async def suggest(context: MenaceContext) -> Turn | None:
    """Draw the suggestions for the question at hand, if that isn't done yet."""
    world, teller, picker = context.world, context.teller, context.picker()
    if not world.queue or world.offered is not None:
        return None
    name, premise = world.queue[0], world.premise
    built_in = draw_suggestions(premise, name, picker)

    facts = {"ask": ask_text(premise, name), "examples": [one.text for one in built_in], "steer": world.steer}
    offered = (
        built_in
        if name == "telex"
        else await teller.decide(
            Brief("hour_suggestions", facts), Suggestions, lambda reply: vetted(context, reply.answers), built_in
        )
    )
    return Turn(replace(world, offered=offered, steer="", cursors=picker.cursors))


def vetted(context: MenaceContext, answers: Sequence[str]) -> tuple[Suggestion, ...]:
    """A model's suggestions for the question at hand."""
    premise, name = context.world.premise, context.world.queue[0]
    texts = dict.fromkeys(capitalised(context.teller.vetted(text, sentences=1).rstrip(".")) for text in answers)
    if len(texts) < SUGGESTIONS or not all(map(context.picker().allows_words, texts)):
        raise ValueError("not three different answers")
    return tuple(Suggestion(text, premise.inferred(name, text)) for text in texts)[:SUGGESTIONS]


def fill_in(context: MenaceContext) -> Turn:
    """Answer the question at hand with a built-in suggestion."""
    picker = context.picker()
    drawn = draw_suggestions(context.world.premise, context.world.queue[0], picker)
    turn = (
        _keep(context, drawn[0]) if drawn else Turn(replace(context.world, queue=context.world.queue[1:], offered=None))
    )
    # Nobody chose it, so it is a description like any other, and `x` can withdraw it.
    blocks = [replace(line, kind="prose") if line.kind == "rule" else line for line in turn.blocks]
    return replace(turn, world=replace(turn.world, cursors=picker.cursors), blocks=blocks)


def question(context: MenaceContext) -> Question:
    world = context.world
    offered = world.offered or ()
    options = [Option(suggestion.text, do(_keep, suggestion)) for suggestion in offered]
    blocks = [Block(ask_text(world.premise, world.queue[0]), "ask")]
    if not world.premise.faits or not options:
        hint = _("A number, “1 but…” to amend it, your own words, “others”, or “table” to leave it open.")
        blocks.append(Block(hint, "hint"))
    default = options[0].act if options else do(leave, Said(""))
    return Question(blocks, options, default, hear(_own_words), takes_any_words=True)


def _own_words(context: MenaceContext, said: Said) -> Reply | None:
    world, offered, text = context.world, context.world.offered or (), said.text
    if steering := _steering(context, text):
        return steering
    if table_talk.is_a_question(text):
        return None
    if not any(map(str.isalnum, text)):
        raise Unreadable(_("Give a number, or your own answer in words."))
    own = Suggestion(text, world.premise.inferred(world.queue[0], text))
    if table_talk.names_a_kind_of_idea(text):
        options = [Option(labelled(_("My answer"), text), do(_keep, own)), table_talk.as_a_request(said)]
        raise Undecided(_("Which do you mean?"), options, options[0].act)
    if (verdict := _A_VERDICT.match(text)) and int(verdict[1]) <= len(offered):
        readings = (offered[int(verdict[1]) - 1], own)
        raise Undecided(_("Which do you mean?"), [Option(meant.text, do(_keep, meant)) for meant in readings])
    if not (amended := _AMENDED.fullmatch(text)) or int(amended[1]) > len(offered):
        return _keep(context, own)
    base, addition = offered[int(amended[1]) - 1], amended[2].strip().rstrip(".")
    if (other := re.fullmatch(r"(?:\w+ )?([1-3])", addition)) and int(other[1]) <= len(offered):
        second = offered[int(other[1]) - 1]
        return _keep(context, Suggestion(f"{base.text}. {second.text}", _both(base.fits, second.fits)))
    added = {axis: values for axis, values in world.premise.inferred(world.queue[0], addition).items() if values}
    longer = Suggestion(f"{base.text}, {addition}", _both(base.fits, added))
    if _A_FIGURE.match(text):
        raise Undecided(_("Which do you mean?"), [Option(meant.text, do(_keep, meant)) for meant in (own, longer)])
    return _keep(context, longer)


def is_a_short_amendment(text: str) -> bool:
    return bool(_AMENDED.fullmatch(text)) and len(text.split()) <= SHORT_AMENDMENT


def keep_as_typed(context: MenaceContext, text: str) -> Turn:
    return _keep(context, Suggestion(text, context.world.premise.inferred(context.world.queue[0], text)))


def _both(first: Fits, second: Fits) -> Fits:
    return (
        first
        | second
        | {axis: tuple(v for v in first[axis] if v in second[axis]) for axis in first.keys() & second.keys()}
    )


def _steering(context: MenaceContext, text: str) -> Reply | None:
    """“The second one”, “no idea”, “back”: said to the program, and no answer to its question."""
    world, found = context.world, vocabulary.PHRASES.found
    *hesitations, last = (clause.strip() for clause in text.split(","))
    if all(found("unknown", clause) or found("others", clause) for clause in hesitations):
        text = last if not hesitations or found("others", last) or found("unknown", last) else text
    offered, act = world.offered or (), act_of(text, CERTAIN)
    if (place := by_a_word_of_it(text, [one.text for one in offered])) is not None:
        return _keep(context, offered[place])
    if found("the_one_with", text) and act_of(text) != "story":
        raise Unreadable(_("Give the number of a suggestion."))
    if (place := by_its_place(text, len(offered))) is not None or (act == "you_pick" and offered):
        return _keep(context, offered[place or 0])
    if len(hesitations) == 1 and found("others", hesitations[0]) and not found("others", last):
        return _steered(context, last)
    if found("steers", text):
        own = Suggestion(text, world.premise.inferred(world.queue[0], text))
        options = [
            Option(_("Other suggestions, that way"), do(_steered, text)),
            Option(labelled(_("My answer"), text), do(_keep, own)),
        ]
        raise Undecided(_("Which do you mean?"), options, options[0].act)
    if found("others", text) or found("unknown", text):
        return (others if found("others", text) else leave)(context, Said(""))
    if act in ("others", "decline") and not found("rule_out", text) and not found("finished", text):
        return (others if act == "others" else leave)(context, Said(""))
    if found("back", text):
        raise Unreadable(_("“undo” takes back the last answer; “revisit NUMBER” reopens any."))
    if found("finished", text):
        return confirm(context, _("Leave the remaining questions for the table?"), do(_leave_the_rest))
    if (subject := found("rule_out", text)) and subjects.tags_named([subject[1]]):
        word = text.rstrip(".! ")[-len(subject[1]) :]
        avoid = (*world.avoid, word)
        return Turn(replace(world, avoid=avoid, offered=None), kept_out(avoid), is_move=False)
    if subject and subject[1] == world.queue[0]:  # “no telex”
        return leave(context, Said(""))
    return None


def _steered(context: MenaceContext, steer: str) -> Reply:
    world, has_model = context.world, context.teller.has_model
    drawn = draw_suggestions(world.premise, world.queue[0], context.picker())
    if not has_model and all(suggestion in (world.offered or ()) for suggestion in drawn):
        return Say([Block(_("I have no others that fit. Your own words always do."), "hint")])
    unsteered = _("With no model I can only draw three others. Your own words always do.")
    return Turn(
        replace(world, offered=None, steer=steer), [Block(unsteered, "hint")] if steer and not has_model else []
    )


def _leave_the_rest(context: MenaceContext) -> Turn:
    return Turn(replace(context.world, queue=(), offered=None))


def _keep(context: MenaceContext, suggestion: Suggestion) -> Turn:
    world = context.world
    name, premise = world.queue[0], world.premise
    if name in EXTRAS:
        premise = replace(premise, extras={**premise.extras, name: suggestion.text})
        blocks = [Block(labelled(_(EXTRAS[name][1]), suggestion.text), "rule")]
    else:
        premise, blocks = establish(premise, replace(premise.new_fait(suggestion.text, name), fits=suggestion.fits))
    return Turn(replace(world, premise=premise, queue=world.queue[1:], offered=None), blocks)


def _require_question(context: MenaceContext) -> None:
    if not context.world.queue:
        raise Illegal(_("No question is open. “revisit NUMBER” reopens one."))


@verbs.add("keep", "garder", N_("[NUMBER]"), N_("keep a suggestion; alone, the last idea, as a Fait"), anytime=True)
def keep(context: MenaceContext, said: Said) -> Reply:
    offered, index = context.world.offered or (), number(said.text)
    if index is None:
        return keep_idea(context, said)
    if not 1 <= index <= len(offered):
        raise Unreadable(_("Give the number of a suggestion."))
    return _keep(context, offered[index - 1])


@verbs.add("others other more", "autre autres", "", N_("three other suggestions"))
def others(context: MenaceContext, said: Said) -> Reply:
    _require_question(context)
    return _steered(context, "")


@verbs.add("table skip", "table passer", "", N_("leave this question for the table"))
def leave(context: MenaceContext, said: Said) -> Reply:
    _require_question(context)
    world, name = context.world, context.world.queue[0]
    premise = world.premise.without(world.premise.fait(name))
    premise = replace(premise, extras={extra: text for extra, text in premise.extras.items() if extra != name})
    return Turn(
        replace(world, premise=premise, queue=world.queue[1:], offered=None), [Block(_("Left for the table."), "hint")]
    )


@verbs.add(
    "revisit",
    "revoir",
    N_("[NUMBER]"),
    N_("reopen a Fait’s question, or those left open"),
    when=lambda context: context.world.may_ask,
)
def revisit(context: MenaceContext, said: Said) -> Reply:
    world, premise = context.world, require_menace(context)
    names = (numbered_fait(premise, said.text).question,) if said.text else with_menace(world, premise.menace).queue
    if not any(names) or not context.world.may_ask:
        raise Illegal(_("There is no question to reopen there. “amend NUMBER WORDS” rewrites a Fait."))
    return Turn(replace(world, queue=tuple(dict.fromkeys((*names, *world.queue))), offered=None))


@verbs.add("era", "époque", N_("[WORDS]"), N_("set the era; alone, the 1960s"), anytime=True)
def era(context: MenaceContext, said: Said) -> Reply:
    return set_era(context, "" if _THE_SIXTIES.fullmatch(fold(said.text)) else said.text)


@verbs.add("tone", "ambiance", N_("[WORDS]"), N_("set the tone"), anytime=True)
def tone(context: MenaceContext, said: Said) -> Reply:
    premise = replace(context.world.premise, tone=said.text)
    return restated(context, premise, [Block(labelled(_("Tone"), tone_name(premise)), "rule")])


def choices(context: MenaceContext) -> Iterator[Choice]:
    world, line = context.world, context.verbs.line
    if world.sketch:
        return
    if not world.premise.menace:
        yield from (Choice(line("menace", vocabulary.menace_name(menace)), code) for code, menace in MENACES.items())
    elif world.queue:
        yield from (Choice(line("keep", n), suggestion.text) for n, suggestion in enumerate(world.offered or (), 1))
        yield from (Choice(line("others")), Choice(line("table")))


def premise_view(world: MenaceWorld) -> dict[str, object]:
    premise = world.premise
    return {
        "menace": premise.menace or None,
        "name": premise.name if premise.menace else None,
        "era": era_name(premise),
        "tone": tone_name(premise),
        "avoid": world.avoid,
        "faits": [{"question": fait.question or None, "text": fait.text} for fait in premise.faits],
        "extras": premise.extras,
        "question": ask_text(premise, world.queue[0]) if world.queue else None,
        "suggestions": [suggestion.text for suggestion in world.offered or ()],
    }
