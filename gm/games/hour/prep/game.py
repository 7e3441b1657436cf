"""Preparing a Menace, put together."""

from dataclasses import replace
from typing import Any

from engine.hour.menaces import alert_pool
from gm.base.errors import Illegal
from gm.base.language import _
from gm.base.text import words
from gm.games.hour import table_talk, vocabulary
from gm.games.hour.menace import asking, choosing, faits
from gm.games.hour.menace.premise import backdrop, ruled_out, without
from gm.games.hour.prep import co_writing, dossier, rewriting
from gm.games.hour.prep.reading_out import read_out
from gm.games.hour.prep.verbs import verbs
from gm.games.hour.prep.world import PrepContext, PrepWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Hear, Option, Question, Reply, confirmation, do, hear, reply_with
from gm.protocol.replies import Say, Turn, nothing_done
from gm.protocol.verbs import Verbs
from gm.session.game import Choice, Display, Flow, Game, Sentence, Setup, Telling
from gm.story.inspiration import Moment

PLAIN_STEER = 8  # words: a longer one may ask for several things


def _begin(setup: Setup) -> PrepWorld:
    world = PrepWorld(seed=setup.seed, avoid=setup.avoid)
    if setup.prepared:
        return replace(world, premise=setup.prepared.premise)
    chosen = choosing.name_or_idea(setup.menace) if setup.menace else None
    return choosing.with_menace(world, chosen) if isinstance(chosen, str) else replace(world, sketch=chosen)


def _choose_menace(context: PrepContext, menace: str) -> Turn:
    if context.world.premise.menace:
        raise Illegal(_("The Menace is chosen already. “undo” goes back."))
    world = choosing.with_menace(context.world, menace)
    return Turn(world, [*choosing.menace_blocks(world.premise), *faits.fait_blocks(world.premise), *_own(world)])


def _own(world: PrepWorld) -> list[Block]:
    hint = _("All of it is yours to write: “edit name”, “edit pitch”, “edit ultimatum”, “edit 1”, “question WORDS”.")
    return [Block(hint, "hint")] if world.premise.is_own else []


def _view(context: PrepContext, seat: str | None) -> dict[str, Any]:
    premise = context.world.premise
    alerts = dossier.cards(premise, context.picker()) if premise.menace else []
    return asking.premise_view(context.world) | {"cast": premise.cast, "seeds": premise.seeds, "alerts": alerts}


def _choices(context: PrepContext, seat: str | None) -> list[Choice]:
    if context.world.is_over:
        return [Choice(context.verbs.line(name)) for name in ("alerts", "extras", "cast", "seeds")]
    return list(asking.choices(context))


def _summary(world: PrepWorld) -> str:
    premise = world.premise
    if not premise.menace:
        return _("Menace in preparation")
    answered = len(premise.questions) - len(premise.open_questions)
    return f"Menace · {premise.name} · {answered}/{len(premise.questions)} Faits"


def _moment(world: PrepWorld) -> Moment:
    return world.premise.moment("glimpse" if world.premise.menace else "place")


def _greeting(context: PrepContext, resumed: bool) -> list[Block]:
    premise = context.world.premise
    hint = Block(_("At any point, “era 1920s”, “tone pulp” or “avoid animals” changes the setting."), "hint")
    return [*choosing.menace_blocks(premise), *faits.fait_blocks(premise), hint] if premise.menace else [hint]


def _question(context: PrepContext) -> Question:
    if not context.world.premise.menace:
        return choosing.menace_question(context, _choose_menace)
    if context.world.queue:
        question = asking.question(context)
        assert question.own_words
        return replace(question, own_words=hear(_answer_or_talk, question.own_words))
    ready = _("The dossier is ready. Enter reads its Alertes one by one; “print” writes it out.")
    more = _(
        "Optional: “extras” (convener, venue, telex), “cast”, “seeds”. “edit” changes any text, and “share” writes a "
        "file to pass on. Or just ask me for an idea."
    )
    return Question(
        [Block(ready, "ask"), Block(more * (not context.world.read), "hint")],
        default=do(_next_alert),
        own_words=hear(_finished),
        enter=_("Read the next Alerte"),
    )


def _answer_or_talk(context: PrepContext, said: Said, as_an_answer: Hear) -> Reply | None:
    if not co_writing.has_a_co_writer(context) or co_writing.is_plain(context, said.text):
        return as_an_answer.run(context, said)
    return co_writing.talked_over(context, said, do(_unaided, said, as_an_answer))


def _unaided(context: PrepContext, said: Said, as_an_answer: Hear) -> Reply:
    """The line may have been meant for the co-writer, so it becomes no Fait unasked."""
    reply = as_an_answer.run(context, said)
    if isinstance(reply, Turn) and reply.world.premise != context.world.premise:
        return confirmation(_("Keep that as your answer?"), do(_as_an_answer, said, as_an_answer))
    if reply is not None:
        return reply
    sentence = _as_read(context, said)
    return sentence.reply.run(context) if sentence else nothing_done()


def _as_an_answer(context: PrepContext, said: Said, as_an_answer: Hear) -> Reply:
    return as_an_answer.run(context, said) or nothing_done()


async def _next_alert(context: PrepContext) -> Turn:
    world = context.world
    pool = alert_pool(world.premise.menace)
    card = pool[world.read % len(pool)]
    turn = await read_out(context, world.premise, (card,))
    return replace(turn, world=replace(turn.world, read=world.read + 1), shows_board=card == pool[-1])


def _finished(context: PrepContext, said: Said) -> Reply | None:
    if not vocabulary.PHRASES.found("finished", said.text):
        return None
    return Say([Block(_("It is saved. “print” writes it out, and “quit” leaves."), "hint")])


def _interjection(context: PrepContext, said: Said) -> Sentence | None:
    now = _("Right now you are preparing the Menace, ahead of the game. What you settle is a Fait: true for everyone.")
    return table_talk.interjection(context, now, said, takes_requests=not co_writing.has_a_co_writer(context))


def _sentence(context: PrepContext, said: Said) -> Sentence | None:
    as_read = _as_read(context, said)
    is_a_steer = as_read and as_read.reply.handler is rewriting.steered
    is_a_plain_steer = is_a_steer and len(words(said.text)) <= PLAIN_STEER
    if is_a_plain_steer or not (words(said.text) and co_writing.has_a_co_writer(context)):
        return as_read
    otherwise = as_read.reply if as_read else do(reply_with, nothing_done())
    return Sentence("speak", do(co_writing.talked_over, said, otherwise))


def _as_read(context: PrepContext, said: Said) -> Sentence | None:
    """Once the questions are answered: a change to make, a request, or one more Fait."""
    world, found = context.world, vocabulary.PHRASES.found
    if not world.premise.menace or not words(said.text):
        return None
    lead_in = found("asks_for_a_change", said.text)
    text = said.text[lead_in.end() :] if lead_in else said.text
    what = rewriting.meant(world.premise, text, world.card_at_hand)
    if what and (
        lead_in
        or not what.rest
        or text.removesuffix(what.rest).rstrip().endswith((",", ":"))
        or found("a_change", what.rest)
    ):
        return Sentence("command", do(rewriting.steered, what.slots, what.rest))
    is_a_request = found("a_noun_phrase", said.text) and said.text[0] not in "àÀ"
    if world.card_at_hand and (lead_in or found("a_change", said.text)) and not is_a_request:
        return Sentence("command", do(rewriting.steered, (f"{world.card_at_hand}/text",), said.text))
    if (asked := table_talk.request(context, said)) or len(words(said.text)) < 3:
        return asked
    options = [Option(_("Keep it as a Fait"), do(faits.add_fait, said))]
    if world.card_at_hand:
        options.append(
            Option(_("Change this Alerte that way"), do(rewriting.steered, (f"{world.card_at_hand}/text",), said.text))
        )
    options.append(table_talk.as_a_request(said))
    return Sentence(
        "command",
        do(
            reply_with,
            Question([Block(_("What shall I do with that?"), "ask")], options, options[0].act, confirms=True),
        ),
    )


GAME = Game[PrepWorld](
    rulebook="hour",
    world_type=PrepWorld,
    begin=_begin,
    verbs=Verbs(choosing.verbs.given(_choose_menace), verbs),
    flow=Flow(_choices, _question, asking.suggest, vocabulary.refused, _sentence, _interjection),
    display=Display(_view, _summary, _greeting, document=dossier.dossier, page=dossier.page),
    telling=Telling(
        lambda context: backdrop(context.world.premise),
        _moment,
        ruled_out,
        without,
        kept=faits.kept,
        reworded=rewriting.reworded,
    ),
)
