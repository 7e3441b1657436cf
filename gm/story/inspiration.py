"""An idea on request, in either game or in none. It draws on the tables alone, so it knows no secret."""

import re
from collections.abc import Callable, Mapping, Sequence

from engine.core import Record
from gm.base.language import N_, _
from gm.base.text import capitalised, fold, lookup, words
from gm.content.pools import Picker
from gm.protocol.blocks import Block, Brief, Told


class Moment(Record):
    """The kind of idea that fits now, and what it should be about."""

    kind: str
    about: str = ""  # a role, an Alerte card, a place or another character
    menace: str = ""
    spent: tuple[str, ...] = ()  # Alienoïd problems that have come up already


class Wish(Record):
    picker: Picker
    moment: Moment
    words: str  # what follows the kind

    def among(self, pool: str, names: Mapping[str, Sequence[str]], usual: str = "") -> str:
        """What the words name, else what the moment is about, else each in turn."""
        named = [
            found[0]
            for word in (self.words, *words(self.words))
            if len(found := lookup(word, names)) == 1 and len(word) > 2
        ]
        if named or usual in names:
            return named[0] if named else usual
        turn = self.picker.cursors[pool] = self.picker.cursors.get(pool, self.picker.seed % 97) + 1
        return list(names)[turn % len(names)]


# Each game draws the kinds that it has text for. A drawer returns None to leave a wish to the next game's.
Drawers = Mapping[str, Callable[[Wish], Told | None]]

# The word that is listed, and every word that asks for it.
KINDS = {
    "name": (N_("name"), "name names nom noms prénom"),
    "place": (N_("place"), "place places location lieu lieux endroit"),
    "witness": (N_("witness"), "witness witnesses npc témoin témoins pnj"),
    "headline": (N_("headline"), "headline headlines news manchette titre titres journal"),
    "complication": (N_("complication"), "complication complications twist rebondissement"),
    "relation": (N_("relation"), "relation relations relationship lien"),
    "motivation": (N_("motivation"), "motivation motivations"),
    "epilogue": (N_("epilogue"), "epilogue epilogues épilogue épilogues"),
    "sentiment": (N_("sentiment"), "sentiment sentiments feeling feelings"),
    "oracle": (N_("oracle"), "oracle"),
    "glimpse": (N_("vignette"), "vignette vignettes glimpse aperçu"),
    "identity": (N_("portrait"), "portrait identity identité"),
    "discovery": (N_("discovery"), "discovery découverte"),
    "summons": (N_("summons"), "summons convocation"),
    "convener": (N_("convener"), "convener organisation organization"),
    "venue": (N_("venue"), "venue salle"),
    "ultimatum": (N_("ultimatum"), "ultimatum"),
    "enquiry": (N_("enquiry"), "enquiry inquiry enquête"),
    "angle": (N_("alert"), "alert alerte"),
    "problem": (N_("problem"), "problem problems problème problèmes"),
}


def _draw(drawers: Sequence[Drawers], kind: str, wish: Wish) -> Told:
    drawn = (table[kind](wish) for table in drawers if kind in table)
    return next((told for told in drawn if told is not None), Told(""))


def idea(request: str, moment: Moment, picker: Picker, drawers: Sequence[Drawers], *, has_model: bool) -> list[Block]:
    if not request:
        return [_block(_draw(drawers, moment.kind, Wish(picker, moment, "")))]
    if several := re.fullmatch(r"([2-9]) (.+)", request):
        return [
            line
            for _idea in range(int(several[1]))
            for line in idea(several[2], moment, picker, drawers, has_model=False)[:1]
        ]
    names = {kind: tuple(spec[1].split()) for kind, spec in KINDS.items()}
    first, _space, rest = request.partition(" ")
    if len(kinds := lookup(first, names)) == 1 and (len(rest.split()) <= 2 or kinds == ["oracle"] or not has_model):
        return [_block(_draw(drawers, kinds[0], Wish(picker, moment, rest)))]
    # A free request. The tables' best guess is what a model's answer replaces.
    mentioned = [kind for word in words(request) for kind, known in names.items() if word in map(fold, known)]
    kind = mentioned[0] if mentioned else "oracle" if "?" in request else "complication"
    told = _draw(
        drawers, kind, Wish(picker, moment, request if kind in ("name", "oracle", "enquiry", "problem") else "")
    )
    hint = _("With no model, I know these kinds: {kinds}.").format(
        kinds=", ".join(_(spec[0]) for spec in KINDS.values())
    )
    line = _block(told, Brief("inspire", {"request": request}))
    return [line] if has_model or kind != "complication" or mentioned else [line, Block(hint, "hint")]


def _block(told: Told, brief: Brief | None = None) -> Block:
    return Block(
        capitalised(told.text) or _("Nothing of that kind is left that the table allows."), "idea", told.spare, brief
    )
