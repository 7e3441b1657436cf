"""Preparing a Menace, as a Game."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.chance import shuffled, stream
from engine.core import Refusal
from engine.hour.menaces import ALERT_CARDS, alert_pool
from gm.datafiles import Data
from gm.errors import Illegal, Unreadable, UserError
from gm.hour import asking, content, story, terms
from gm.hour.premise import Briefing, MenaceWorld, Premise, backdrop
from gm.i18n import N_, _, labelled
from gm.play.game import Choice, Setup
from gm.play.lines import Brief, Line, styled
from gm.play.replies import Menu, Reply, Said, Say, Turn
from gm.play.storyteller import Backdrop, Storyteller
from gm.play.verbs import Verbs
from gm.saves import shelf
from gm.text import lookup, number

if TYPE_CHECKING:
    from gm.inspiration import Moment

MAX_METHOD = 200
verbs = Verbs(asking.verbs, asking.fait_verbs)


class PrepWorld(MenaceWorld):
    read: int = 0  # Alertes read one at a time


class BriefingReply(Data):
    text: str
    aggressive: str
    wary: str


class PrepGame(asking.MenaceGame[PrepWorld]):
    kind = "prep"
    verbs = verbs
    world_type = PrepWorld

    @classmethod
    def begin(cls, setup: Setup) -> PrepWorld:
        world = PrepWorld(seed=setup.seed, avoid=setup.avoid)
        return asking.with_menace(world, terms.read_menace(setup.menace)) if setup.menace else world

    def choose_menace(self, menace: str) -> Turn:
        if self.world.premise.menace:
            raise Illegal(_("The Menace is chosen already. “undo” goes back."))
        world = asking.with_menace(self.world, menace)
        return Turn(world, asking.menace_lines(world.premise))

    @property
    def over(self) -> bool:
        return bool(self.world.premise.menace) and not self.world.queue

    def view(self, seat: str | None) -> dict[str, Any]:
        from gm.hour.prep.dossier import cards

        premise = self.world.premise
        alerts = cards(premise, self.picker()) if premise.menace else []
        return asking.premise_view(self.world) | {"cast": premise.cast, "seeds": premise.seeds, "alerts": alerts}

    def choices(self, seat: str | None) -> list[Choice]:
        finished = [Choice(self.verbs.line(name)) for name in ("alerts", "extras", "cast", "seeds")]
        return finished if self.over else list(asking.choices(self))

    def summary(self) -> str:
        premise = self.world.premise
        if not premise.menace:
            return _("Menace in preparation")
        questions = content.menace(premise.menace).questions
        answered = sum(bool(premise.fait(question.id)) for question in questions)
        return f"Menace · {terms.menace_name(premise.menace)} · {answered}/{len(questions)} Faits"

    def backdrop(self) -> Backdrop:
        return backdrop(self.world.premise)

    def moment(self) -> "Moment":
        from gm.inspiration import Moment

        return Moment("glimpse" if self.world.premise.menace else "place", menace=self.world.premise.menace)

    def explain(self, refusal: Refusal, seat: str | None) -> Illegal:
        return terms.refused(refusal)

    def greeting(self, *, resumed: bool) -> list[Line]:
        premise = self.world.premise
        hint = Line(_("At any point, “era 1920s”, “tone pulp” or “avoid animals” changes the setting."), "hint")
        return [*asking.menace_lines(premise), *asking.fait_lines(premise), hint] if premise.menace else [hint]

    def question(self) -> Menu:
        if not self.world.premise.menace:
            return asking.menace_question(self)
        if self.world.queue:
            return asking.question(self)
        ready = _("The dossier is ready. Enter reads its Alertes one by one; “print” writes it out.")
        more = _("Optional: “extras” (convener, venue, telex), “cast”, “seeds”. “revisit NUMBER” reopens a Fait.")
        return Menu([Line(ready, "ask"), Line(more, "hint")], default=self._next_alert, own_words=self._finished)

    async def _next_alert(self) -> Turn:
        pool = alert_pool(self.world.premise.menace)
        turn = await _read_out(self, self.world.premise, (pool[self.world.read % len(pool)],))
        return replace(
            turn,
            world=replace(turn.world, read=self.world.read + 1),
            shows_board=self.world.read % len(pool) == len(pool) - 1,
        )

    def _finished(self, said: Said) -> Reply | None:
        return (
            Say([Line(_("It is saved. “print” writes it out, and “quit” leaves."), "hint")])
            if terms.PHRASES.found("finished", said.text)
            else None
        )

    async def advance(self) -> Turn | None:
        return await asking.suggest(self)

    def on_x_card(self) -> Turn | None:
        return Turn(replace(self.world, offered=None)) if self.world.offered else None

    def document(self, format: str) -> str:
        from gm.hour.prep.dossier import dossier

        asking.require_menace(self)
        return dossier(self.world.premise, self.picker(), self.world.avoid, format)


def _find_prep(name: str) -> Path:
    """By its save's name, or failing that, the latest prep of the Menace of that name."""
    try:
        return shelf.find(name)
    except UserError:
        for path in shelf.paths():
            with suppress(UserError), shelf.reading(path) as save:
                if save.kind == PrepGame.kind and save.world(PrepWorld).premise.menace == terms.read_menace(name):
                    return path
        raise


def prepared(name: str) -> tuple[Premise, tuple[str, ...]]:
    """A prep's premise with its six introductions as printed, and its excluded subjects. Never its seed."""
    with shelf.reading(_find_prep(name)) as save:
        game = save.game(Storyteller())
        game.withdrawn = save.withdrawn()
    if not isinstance(game, PrepGame) or not game.world.premise.menace:
        raise UserError(_("“{name}” is not a prepared Menace. “gm prep” makes one.").format(name=name))
    premise = game.world.premise
    printed = {card: story.briefings(premise, card, game.picker())[0] for card in alert_pool(premise.menace)}
    return replace(premise, briefings=printed), game.world.avoid


async def _written(game: PrepGame, premise: Premise, card: str) -> Briefing | None:
    teller, built_in = game.teller, story.briefings(premise, card, game.picker())[0]

    def accept(reply: BriefingReply) -> Briefing | None:
        methods = [teller.vetted(method) for method in (reply.aggressive, reply.wary)]
        if max(map(len, methods)) > MAX_METHOD or max(map(len, methods)) > 2 * min(map(len, methods)):
            raise ValueError("a method that wouldn't fit the card, or that outweighs the other")
        return Briefing(teller.vetted(reply.text), *methods)

    text = content.alert_card(card)
    facts = {"card": text.name, "aggressive": text.aggressive, "wary": text.wary, "example": built_in.text}
    return await teller.decide(Brief("hour_briefing", facts), BriefingReply, accept, None)


@verbs.add(
    "alerts alert", "alertes alerte", N_("[NUMBER]"), N_("read the six Alertes; with a number, rewrite that one")
)
async def alerts(game: PrepGame, said: Said) -> Reply:
    premise = game.world.premise
    asking.require_menace(game)
    pool = shown = alert_pool(premise.menace)
    if said.text:
        if (index := number(said.text)) is None or not 1 <= index <= len(pool):
            raise Unreadable(_("Give the number of an Alerte, from 1 to 6."))
        shown = (pool[index - 1],)
        premise = story.with_next_variant(premise, shown[0])
    return await _read_out(game, premise, shown)


async def _read_out(game: PrepGame, premise: Premise, shown: tuple[str, ...]) -> Turn:
    pool, lines = alert_pool(premise.menace), []
    for card in shown:
        is_allowed = game.picker().allows(content.alert_card(card))
        if is_allowed and card not in premise.briefings and (written := await _written(game, premise, card)):
            premise = replace(premise, briefings={**premise.briefings, card: written})
        name = f"{content.alert_card(card).name.upper()} ({terms.expertise_name(ALERT_CARDS[card][1])})"
        told = story.introduce(premise, 1, card, game.picker())[1:]
        lines += [
            Line(f"{pool.index(card) + 1}/6 {name}", "title"),
            *(replace(line, style="idea", brief=None) for line in told),
        ]
    hint = _("The ultimatum is read only with whichever comes first. Nothing is drawn until you are at the table.")
    return Turn(
        replace(game.world, premise=premise),
        [
            *lines,
            Line(
                hint
                if pool[-1] in shown
                else _("Enter for the next; “alerts {n}” rewrites this one.").format(n=pool.index(shown[0]) + 1),
                "hint",
            ),
        ],
    )


@verbs.add("extras telex", "extras réunion télex", "", N_("choose who convenes the meeting, where, and the telex"))
def extras(game: PrepGame, said: Said) -> Reply:
    asking.require_menace(game)
    return Turn(replace(game.world, queue=tuple(dict.fromkeys((*game.world.queue, *asking.EXTRAS)))))


def _is_refusal(said: Said) -> bool:
    if said.text and not lookup(said.text, {True: ("none", "no", "aucun", "aucune", "non")}):
        raise Unreadable(_("Alone, this draws a new list; with “none”, it drops the list."))
    return bool(said.text)


@verbs.add("cast", "personnages", N_("[none]"), N_("draw six characters to pick from"))
def cast(game: PrepGame, said: Said) -> Reply:
    picker, people = game.picker(), content.people()
    picker.cursors["casts"] = picker.cursors.get("casts", 0) + 1
    nations = shuffled(stream(picker.seed, "cast", picker.cursors["casts"]), people.nations)
    delegates = tuple(
        f"{picker.draw(f'names/{nation.id}', nation.names).text} ({nation.name}), {role.name}. "
        f"{picker.draw(f'looks/{role.id}', role.looks).text}."
        for nation, role in zip(nations, () if _is_refusal(said) else people.roles, strict=False)
    )
    premise = replace(game.world.premise, cast=delegates)
    return Turn(replace(game.world, premise=premise, cursors=picker.cursors), styled("plain", delegates))


@verbs.add("seeds", "amorces", N_("[none]"), N_("draw seeds for the Vignettes"))
def seeds(game: PrepGame, said: Said) -> Reply:
    picker, premise = game.picker(), game.world.premise
    asking.require_menace(game)
    pools = {"glimpses": content.menace(premise.menace).glimpses}
    pools |= {name: content.table(name) for name in ("vignette_discovery", "vignette_motivation", "vignette_summons")}
    drawn = () if _is_refusal(said) else tuple(picker.draw(name, pool).text for name, pool in pools.items())
    return Turn(
        replace(game.world, premise=replace(premise, seeds=drawn), cursors=picker.cursors), styled("plain", drawn)
    )


@verbs.add("print", "imprimer imprime", N_("[md]"), N_("write the dossier to a file in this folder"), anytime=True)
def print_(game: PrepGame, said: Said) -> Reply:
    formats = lookup(said.text or "html", {"html": ("html",), "md": ("md", "markdown")})
    if not formats:
        raise Unreadable(_("Type “print”, or “print md”."))
    text = game.document(formats[0])
    for attempt in count(1):
        path = Path(f"{game.world.premise.menace}{f'-{attempt}' if attempt > 1 else ''}.{formats[0]}").absolute()
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            break
        except FileExistsError:
            continue
        except OSError as error:
            raise UserError(labelled(str(path), error.strerror)) from None
    hint = _("At the table: “gm clock --prep {name}”, or “gm hour --prep {name}”.").format(
        name=game.world.premise.menace
    )
    return Say(
        [Line(_("{path}: the dossier, six Alerte cards and the four Fiches.").format(path=path)), Line(hint, "hint")]
    )
