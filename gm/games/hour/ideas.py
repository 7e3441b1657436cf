"""Une heure's share of `inspire`."""

from collections.abc import Callable
from dataclasses import replace

from engine.chance import stream
from engine.hour.menaces import ALERT_CARDS, MENACES
from gm.base.errors import Unreadable
from gm.base.language import _, labelled
from gm.base.text import capitalised, lookup, words
from gm.content.pools import Pool
from gm.games.hour import idea_requests, story_questions, vocabulary
from gm.games.hour.content import idea_tables, texts
from gm.games.hour.menace.setting import USUAL_YEAR
from gm.games.hour.reader import requests
from gm.protocol.blocks import Told
from gm.story.inspiration import ANY_REQUEST, Drawers, Nearest, Wish, kind_named_in


def _table(name: str) -> Callable[[Wish], Told]:
    def draw(wish: Wish) -> Told:
        other = wish.moment.about if wish.moment.kind == "relation" else ""
        return wish.picker.draw(
            name, texts.table(name), other=capitalised(wish.words) or other or _("the delegate opposite")
        )

    return draw


def _of_menace(field: str, otherwise: str = "") -> Callable[[Wish], Told]:
    def draw(wish: Wish) -> Told:
        if otherwise and not wish.moment.menace:
            return wish.picker.draw(otherwise, texts.table(otherwise))
        menace = (
            wish.moment.menace
            if wish.moment.menace == texts.OWN and not wish.words
            else wish.among(
                "menaces",
                {name: (name, texts.menace(name).name) for name in MENACES.values()}
                if wish.words
                else dict.fromkeys(MENACES.values(), ()),
                wish.moment.menace,
            )
        )
        pool: Pool = getattr(texts.menace(menace), field)
        return wish.picker.draw(f"{menace}/{field}", pool)

    return draw


def _name(wish: Wish) -> Told | None:
    if lookup(wish.words, {True: ("alien", "alienoïd")}):
        return None
    nations = {nation.id: nation for nation in texts.nations_of(wish.moment.year or USUAL_YEAR)}
    names = {n.id: (n.name, n.id, *n.aliases) for n in nations.values()}
    if other := None if wish.named(names) else wish.named({n.id: (n.name, *n.aliases) for n in texts.people().nations}):
        nations = {n.id: n for n in texts.people().nations if n.id == other}
    nation = nations[other or wish.among("nations", names, wish.moment.about)]
    if (
        len(words(wish.words)) == 1
        and not requests.themes_in(wish.words)
        and not lookup(wish.words, {n.id: (n.name, *n.aliases) for n in nations.values()})
    ):
        raise Unreadable(_("I have names for: {known}.").format(known=", ".join(n.name for n in nations.values())))
    themes = requests.themes_in(wish.words)
    is_a_woman = "woman" in themes or vocabulary.PHRASES.found("for_a_woman", wish.words)
    pool = nation.names[::2] if is_a_woman else nation.names[1::2] if "man" in themes else nation.names
    told = wish.picker.draw(f"names/{nation.id}", pool)
    return Told(f"{told.text} ({nation.name})", f"{told.spare} ({nation.name})")


def _enquiry(wish: Wish) -> Told:
    roles = {role.id: role for role in texts.people().roles}
    role = roles[wish.among("roles", {r.id: (r.name, r.id, *r.aliases) for r in roles.values()}, wish.moment.about)]
    return wish.picker.draw(f"enquiries/{role.id}", role.enquiries)


def _angle(wish: Wish) -> Told:
    card = wish.among("cards", {card: (texts.alert_card(card).name, card) for card in ALERT_CARDS}, wish.moment.about)
    told = wish.picker.draw(f"{card}/angles", texts.alert_card(card).angles)
    return Told(labelled(texts.alert_card(card).name, told.text), told.spare)


def _epilogue(wish: Wish) -> Told:
    ends = {
        "victory": words("victory victoire win won gagne gagné"),
        "defeat": words("defeat défaite lose lost fail failed perd perdu échoue échoué"),
        "traitor": words("traitor traître"),
    }
    return _table(f"vignette_{wish.among('epilogues', ends, wish.moment.kind)}")(wish)


def _oracle(wish: Wish) -> Told:
    """The wish is the chance of a yes, in per cent."""
    chance = int(wish.words)
    turn = wish.picker.cursors["oracle"] = wish.picker.cursors.get("oracle", 0) + 1
    fate = stream(wish.picker.seed, "oracle", turn)
    yes, twist = fate.random() * 100 < chance, fate.choice(["", "", "and", "but"])
    answer = _("Yes") if yes else _("No")
    if twist:
        pool = f"oracle_{'yes' if yes else 'no'}_{twist}"
        answer += (
            f", {_('and') if twist == 'and' else _('but')} {wish.picker.draw(pool, texts.table(pool)).text.rstrip('.')}"
        )
    return Told(f"{answer}.")


def _any_request(wish: Wish) -> Told | None:
    """None for a kind that only its own word asks for."""
    if kind_named_in(" ".join(words(wish.words)[:4])) in ("sentiment", "convener", "summons", "identity"):
        return None
    request = requests.read(wish.words, wish.moment.menace)
    told = _served(request, wish)
    if told and not (isinstance(told, Nearest) or request.is_clear or idea_requests.has_it_all(request, told.text)):
        told = Nearest(told.text, told.spare)
    is_about_an_alert = any(subject in ALERT_CARDS for subject in request.subjects)
    tables_have_one = told is not None and (is_about_an_alert or not isinstance(told, Nearest))
    return story_questions.answered(wish, tables_have_one=tables_have_one) or told


def _served(request: requests.Request, wish: Wish) -> Told | None:
    if request.kind == "codename" and vocabulary.PHRASES.found("a_persons_name", wish.words) and request.themes:
        return _name(wish)
    if request.kind not in idea_tables.KINDS:
        kind = wish.moment.kind if request.kind == "anything" else request.kind
        drawer = DRAWERS.get(kind)
        return drawer(wish if kind in ("name", "enquiry", "epilogue") else replace(wish, words="")) if drawer else None
    told = idea_requests.served(request, wish)
    has_a_name = told.text.split(",")[0].istitle()
    if request.kind == "witness" and vocabulary.PHRASES.found("a_persons_name", wish.words) and not has_a_name:
        name = _name(wish)
        return replace(told, text=f"{name.text}. {told.text}") if name else told
    return told


DRAWERS: Drawers = {
    ANY_REQUEST: _any_request,
    "name": _name,
    "place": _table("places"),
    "witness": _table("witnesses"),
    "headline": _of_menace("headlines", "headlines"),
    "complication": _table("complications"),
    "relation": _table("vignette_relation"),
    "motivation": _table("motivations"),
    "epilogue": _epilogue,
    "oracle": _oracle,
    "glimpse": _of_menace("glimpses"),
    "identity": _table("vignette_identity"),
    "discovery": _table("vignette_discovery"),
    "summons": _table("vignette_summons"),
    "convener": _table("conveners"),
    "venue": _table("venues"),
    "ultimatum": _of_menace("ultimatums"),
    "enquiry": _enquiry,
    "angle": _angle,
    # Moments that no word asks for.
    "victory": _epilogue,
    "defeat": _epilogue,
    "traitor": _epilogue,
    "motivation_vignette": _table("vignette_motivation"),
}
