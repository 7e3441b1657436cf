"""The engine's legal list, as lines that a person could type."""

from collections.abc import Iterator

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.inquisition import Denounce, FaceViper
from engine.alien.kiou import Equip, ReturnCard, Use, hand_of
from engine.alien.legal import Move, legal, stakes
from engine.alien.rewards import Choose
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen, Question
from engine.alien.squad import Abandon, Pass
from gm.base.language import N_, _
from gm.games.alien.content.texts import card_text
from gm.games.alien.human_meneur.verbs import open_coups
from gm.games.alien.input import arguments, read_back
from gm.games.alien.input.arche_verbs import option_words
from gm.games.alien.meneur import judgement
from gm.games.alien.meneur.launch import suggested_name
from gm.games.alien.present import vocabulary
from gm.games.alien.present.move_labels import label
from gm.games.alien.world import AlienContext
from gm.session.game import Choice

_QUESTIONS = {"want": N_("what does {n} want?"), "fear": N_("what does {n} fear?"), "secret": N_("what does {n} hide?")}
_BARE: dict[type, str] = {Listen: "sensorezo", Deny: "deny", Drain: "drain", Pass: "pass", FaceViper: "roll"}


def choices(context: AlienContext, seat: str | None) -> list[Choice]:
    return list(_choices(context))


def _choices(context: AlienContext) -> Iterator[Choice]:
    world, board, line = context.world, context.world.board, context.verbs.line
    if world.recruits:
        yield from (Choice(line("profile", vocabulary.profile_name(name))) for name in vocabulary.PROFILE_NAMES)
        return
    if board.phase == "arche":
        if world.open_seats or not world.people:
            yield Choice(line("join", suggested_name(world)))
        if world.people:
            yield Choice(line("next"))
    elif world.human_meneur and board.awaiting and board.awaiting.kind == "coup":
        yield from (Choice(line("coup", n), label(world, coup)) for n, coup in enumerate(open_coups(context), 1))
    elif world.human_meneur and board.awaiting and board.awaiting.kind == "divide":
        yield from (Choice(line("divide", *move.shares), label(world, move)) for move in judgement.divisions(board))
    for name in world.people:
        for move in legal(board, name):
            for variant in stakes(board, move) if isinstance(move, Attempt) else [move]:
                is_put_to_the_meneur = world.human_meneur and isinstance(variant, Question)
                sure = "!" if read_back.warning(board, variant) or is_put_to_the_meneur else ""
                yield from (Choice(text + sure, label(world, variant), name) for text in _typed(context, variant))


def _typed(context: AlienContext, move: Move) -> list[str]:
    world, line = context.world, context.verbs.line
    board = world.state
    match move:
        case Attempt():
            unarmed = move.approach == "violent" and arguments.default_gun(board.alien(move.actor))
            weapon = card_text(move.gun).name if move.gun else _("unarmed") if unarmed else ""
            start = line("flee", line(move.approach)) if move.target is None else line(move.approach, move.target)
            return [" ".join(filter(None, (start, f"+{move.dice}" if move.dice else "", weapon)))]
        case Question():
            return [
                line("ask", _(question).format(n=problem.number))
                for problem in board.problems
                for topic, question in _QUESTIONS.items()
                if (truth := world.line(problem.key, topic))
                and context.picker().allows_words(truth)
                and not world.knows(problem.key, topic)
            ]
        case Answer():
            return [line("obey" if move.obey else "refuse", move.number)]
        case Accept():
            return [line("accept", move.target)]
        case Shift():
            return [line("envelope" if move.kind == "new" else move.kind)]
        case Tear():
            return [line("tear", _("all") if move.wholly else "")]
        case Use() | ReturnCard():
            return [line("use" if isinstance(move, Use) else "return", card_text(move.card).name)]
        case Abandon():
            return [line("abandon" if move.wish else "stay")]
        case Equip():
            drawn = hand_of(board, move.actor).cards
            return [line("take", " ".join(str(drawn.index(card) + 1) for card in move.cards) or _("nothing"))]
        case Denounce():
            return [line("denounce", move.target or _("nobody"))]
        case Choose():
            return [line("choose", option_words(move, board.alien(move.actor).grave)[0])]
    return [line(_BARE[type(move)])]
