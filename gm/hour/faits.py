"""The Faits: what the table has established about its Menace."""

from dataclasses import replace

from gm.errors import Illegal, Unreadable
from gm.hour.choosing import Asking, menace_lines, require_menace
from gm.hour.premise import Fait, Premise, era_name, tone_name
from gm.i18n import N_, _, labelled
from gm.play.lines import Line
from gm.play.replies import Reply, Said, Say, Turn
from gm.play.verbs import Verbs
from gm.text import number

MAX_FAITS = 200


EXTRAS = {
    "convener": (N_("Who calls the meeting?"), N_("Convened by")),
    "venue": (N_("Where does it sit?"), N_("Venue")),
    "telex": (N_("Which telex summons the delegates?"), N_("Telex")),
}


verbs = Verbs()


def fait_lines(premise: Premise) -> list[Line]:
    return [Line(f"  {index}  {premise.worded(fait)}") for index, fait in enumerate(premise.faits, 1)]


def _fait_line(premise: Premise, fait: Fait) -> Line:
    return Line(f"Fait {premise.faits.index(fait) + 1} · {premise.worded(fait)}", "rule")


def establish(premise: Premise, fait: Fait) -> tuple[Premise, list[Line]]:
    if len(premise.faits) >= MAX_FAITS and not premise.fait(fait.question or "?"):
        raise Illegal(_("There are {limit} Faits already. Amend one instead.").format(limit=MAX_FAITS))
    premise = premise.with_fait(fait)
    clash = _("That may not sit well with Fait {n}: {text}. “revisit {n}” reopens it.")
    return premise, [
        _fait_line(premise, fait),
        *(
            Line(clash.format(n=premise.faits.index(other) + 1, text=other.text), "warning")
            for other in premise.clashes(fait)
        ),
    ]


def numbered_fait(premise: Premise, word: str) -> Fait:
    index = number(word)
    if index is None or not 1 <= index <= len(premise.faits):
        raise Unreadable(_("Give the number of a Fait, as “faits” shows it."))
    return premise.faits[index - 1]


@verbs.add("fait fact", "fait", N_("WORDS"), N_("establish a Fait"), anytime=True)
def add_fait(game: Asking, said: Said) -> Reply:
    if not said.text:
        return list_faits(game, said)
    premise = require_menace(game)
    premise, lines = establish(premise, Fait(said.text, fits=premise.inferred("", said.text)))
    return restated(game, premise, lines)


@verbs.add(
    "amend", "amender", N_("NUMBER [WORDS]"), N_("rewrite a Fait, or with no words, strike it out"), anytime=True
)
def amend(game: Asking, said: Said) -> Reply:
    word, _space, text = said.text.partition(" ")
    premise = game.world.premise
    old = numbered_fait(premise, word.rstrip(":"))
    if not (text := text.lstrip(": ")):
        return restated(game, premise.without(old), [Line(labelled(_("Struck out"), old.text), "rule")])
    new = Fait(text, old.question, premise.inferred(old.question, text))
    premise = replace(premise, faits=tuple(new if fait is old else fait for fait in premise.faits), briefings={})
    return restated(game, premise, [_fait_line(premise, new)])


def restated(game: Asking, premise: Premise, lines: list[Line]) -> Turn:
    """Suggestions and prepared passages were made for the premise as it was."""
    game.teller.forget()
    return Turn(replace(game.world, premise=premise, offered=None), lines)


@verbs.add("faits facts memory", "faits mémoire", "", N_("what is established"), anytime=True)
def list_faits(game: Asking, said: Said) -> Reply:
    premise = require_menace(game)
    extras = [Line(labelled(_(EXTRAS[name][1]), text)) for name, text in premise.extras.items()]
    setting = Line(f"{labelled(_('Era'), era_name(premise))} · {labelled(_('Tone'), tone_name(premise))}", "hint")
    return Say([menace_lines(premise)[0], setting, *fait_lines(premise), *extras])
