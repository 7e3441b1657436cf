"""An idea on request, in either game or in none. It draws on the tables alone, so it knows no secret."""

import re
from collections.abc import Callable, Mapping, Sequence

from engine.chance import stream
from engine.core import Record
from engine.hour.menaces import ALERT_CARDS, MENACES
from gm.alien import content as alien
from gm.errors import Unreadable
from gm.hour import content as hour
from gm.i18n import N_, _, labelled
from gm.play.lines import Brief, Line
from gm.pools import Picker, Pool, Told
from gm.text import capitalised, fill, fold, lookup, words


class Moment(Record):
    """The kind of idea that fits now, and what it should be about."""

    kind: str
    about: str = ""  # a role, an Alerte card, a place or another character
    menace: str = ""
    game: str = "hour"
    spent: tuple[str, ...] = ()  # Alienoïd problems that have come up already


class _Wish(Record):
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


def _table(name: str, alien_name: str = "") -> Callable[[_Wish], Told]:
    def draw(wish: _Wish) -> Told:
        if alien_name and (wish.moment.game == "alien" or not name):
            return wish.picker.draw(alien_name, alien.table(alien_name))
        other = wish.moment.about if wish.moment.kind == "relation" else ""
        return wish.picker.draw(
            name, hour.table(name), other=capitalised(wish.words) or other or _("the delegate opposite")
        )

    return draw


def _of_menace(field: str, otherwise: str = "") -> Callable[[_Wish], Told]:
    def draw(wish: _Wish) -> Told:
        if otherwise and not wish.moment.menace:
            return wish.picker.draw(otherwise, hour.table(otherwise))
        menace = wish.among(
            "menaces",
            {name: (name, hour.menace(name).name) for name in MENACES.values()}
            if wish.words
            else dict.fromkeys(MENACES.values(), ()),
            wish.moment.menace,
        )
        pool: Pool = getattr(hour.menace(menace), field)
        return wish.picker.draw(f"{menace}/{field}", pool)

    return draw


def _name(wish: _Wish) -> Told:
    if wish.moment.game == "alien" and not wish.words:
        return wish.picker.draw("names", (*alien.table("names_f"), *alien.table("names_m")))
    if lookup(wish.words, {True: ("alien", "alienoïd")}):
        return wish.picker.draw("alien_names", alien.table("alien_names"))
    nations = {nation.id: nation for nation in hour.people().nations}
    nation = nations[
        wish.among("nations", {n.id: (n.name, n.id, *n.aliases) for n in nations.values()}, wish.moment.about)
    ]
    if len(words(wish.words)) == 1 and not lookup(wish.words, {n.id: (n.name, *n.aliases) for n in nations.values()}):
        raise Unreadable(_("I have names for: {known}.").format(known=", ".join(n.name for n in nations.values())))
    told = wish.picker.draw(f"names/{nation.id}", nation.names)
    return Told(f"{told.text} ({nation.name})", f"{told.spare} ({nation.name})")


def _enquiry(wish: _Wish) -> Told:
    roles = {role.id: role for role in hour.people().roles}
    role = roles[wish.among("roles", {r.id: (r.name, r.id, *r.aliases) for r in roles.values()}, wish.moment.about)]
    return wish.picker.draw(f"enquiries/{role.id}", role.enquiries)


def _angle(wish: _Wish) -> Told:
    card = wish.among("cards", {card: (hour.alert_card(card).name, card) for card in ALERT_CARDS}, wish.moment.about)
    told = wish.picker.draw(f"{card}/angles", hour.alert_card(card).angles)
    return Told(labelled(hour.alert_card(card).name, told.text), told.spare)


def _problem(wish: _Wish) -> Told:
    names = {name: (name, *([alien.built_in_place(name).name] if wish.words else [])) for name in alien.place_ids()}
    place = alien.built_in_place(wish.among("alien_places", names, wish.moment.about))
    fresh = [problem for problem in place.problems if f"{place.id}/{problem.id}" not in wish.moment.spent]
    if (problem := wish.picker.pick(f"ideas/{place.id}", fresh)) is None:
        return wish.picker.draw("complications", alien.table("complications"))
    return Told(
        labelled(f"{problem.title} {'●' * problem.dice}", fill(problem.arrives or "", {"human": problem.human or ""}))
    )


def _sentiment(wish: _Wish) -> Told:
    pool = tuple(
        entry for cause in ("other", "listened", "obeyed", "spared") for entry in alien.table(f"sentiments_{cause}")
    )
    return wish.picker.draw("sentiments", pool, human=wish.words or _("a passer-by"))


def _epilogue(wish: _Wish) -> Told:
    ends = {"victory": ("victory", "victoire"), "defeat": ("defeat", "défaite"), "traitor": ("traitor", "traître")}
    return _table(f"vignette_{wish.among('epilogues', ends, wish.moment.kind)}")(wish)


def _oracle(wish: _Wish) -> Told:
    said = fold(wish.words)
    chance = (
        25 if re.search(r"unlikely|improbable|peu probable", said) else 75 if re.search("likely|probable", said) else 50
    )
    if stated := re.search(r"\b([0-9]{1,3}) ?%|^([0-9]{1,3})\b", said):
        chance = min(100, int(stated[1] or stated[2]))
    turn = wish.picker.cursors["oracle"] = wish.picker.cursors.get("oracle", 0) + 1
    fate = stream(wish.picker.seed, "oracle", turn)
    yes, twist = fate.random() * 100 < chance, fate.choice(["", "", "and", "but"])
    answer = _("Yes") if yes else _("No")
    if twist:
        pool = f"oracle_{'yes' if yes else 'no'}_{twist}"
        answer += (
            f", {_('and') if twist == 'and' else _('but')} {wish.picker.draw(pool, hour.table(pool)).text.rstrip('.')}"
        )
    return Told(f"{answer}. " + _("(Chance of a yes: {n}%.)").format(n=chance))


# The word that is listed, every word that asks for it, and how it is drawn.
KINDS: dict[str, tuple[str, str, Callable[[_Wish], Told]]] = {
    "name": (N_("name"), "name names nom noms prénom", _name),
    "place": (N_("place"), "place places location lieu lieux endroit", _table("places")),
    "witness": (N_("witness"), "witness witnesses npc témoin témoins pnj", _table("witnesses", "witnesses")),
    "headline": (
        N_("headline"),
        "headline headlines news manchette titre titres journal",
        _of_menace("headlines", "headlines"),
    ),
    "complication": (
        N_("complication"),
        "complication complications twist rebondissement",
        _table("complications", "complications"),
    ),
    "relation": (N_("relation"), "relation relations relationship lien", _table("vignette_relation")),
    "motivation": (N_("motivation"), "motivation motivations", _table("motivations")),
    "epilogue": (N_("epilogue"), "epilogue epilogues épilogue épilogues", _epilogue),
    "sentiment": (N_("sentiment"), "sentiment sentiments feeling feelings", _sentiment),
    "oracle": (N_("oracle"), "oracle", _oracle),
    "glimpse": (N_("vignette"), "vignette vignettes glimpse aperçu", _of_menace("glimpses")),
    "identity": (N_("portrait"), "portrait identity identité", _table("vignette_identity")),
    "discovery": (N_("discovery"), "discovery découverte", _table("vignette_discovery")),
    "summons": (N_("summons"), "summons convocation", _table("vignette_summons")),
    "convener": (N_("convener"), "convener organisation organization", _table("conveners")),
    "venue": (N_("venue"), "venue salle", _table("venues")),
    "ultimatum": (N_("ultimatum"), "ultimatum", _of_menace("ultimatums")),
    "enquiry": (N_("enquiry"), "enquiry inquiry enquête", _enquiry),
    "angle": (N_("alert"), "alert alerte", _angle),
    "problem": (N_("problem"), "problem problems problème problèmes", _problem),
}
_FOR_A_MOMENT = {
    "victory": _epilogue,
    "defeat": _epilogue,
    "traitor": _epilogue,
    "motivation": _table("vignette_motivation"),
}


def idea(request: str, moment: Moment, picker: Picker, *, has_model: bool) -> list[Line]:
    if not request:
        return [_line((_FOR_A_MOMENT.get(moment.kind) or KINDS[moment.kind][2])(_Wish(picker, moment, "")))]
    if several := re.fullmatch(r"([2-9]) (.+)", request):
        return [
            line for _idea in range(int(several[1])) for line in idea(several[2], moment, picker, has_model=False)[:1]
        ]
    names = {kind: tuple(spec[1].split()) for kind, spec in KINDS.items()}
    first, _space, rest = request.partition(" ")
    if len(kinds := lookup(first, names)) == 1 and (len(rest.split()) <= 2 or kinds == ["oracle"] or not has_model):
        return [_line(KINDS[kinds[0]][2](_Wish(picker, moment, rest)))]
    # A free request. The tables' best guess is what a model's answer replaces.
    mentioned = [kind for word in words(request) for kind, known in names.items() if word in map(fold, known)]
    kind = mentioned[0] if mentioned else "oracle" if "?" in request else "complication"
    told = KINDS[kind][2](_Wish(picker, moment, request if kind in ("name", "oracle", "enquiry", "problem") else ""))
    hint = _("With no model, I know these kinds: {kinds}.").format(
        kinds=", ".join(_(spec[0]) for spec in KINDS.values())
    )
    line = _line(told, Brief("inspire", {"request": request}))
    return [line] if has_model or kind != "complication" or mentioned else [line, Line(hint, "hint")]


def _line(told: Told, brief: Brief | None = None) -> Line:
    return Line(
        capitalised(told.text) or _("Nothing of that kind is left that the table allows."), "idea", told.spare, brief
    )
