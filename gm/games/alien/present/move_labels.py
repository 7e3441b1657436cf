"""A move in words, for menus and completion."""

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.coups import PlayCoup
from engine.alien.inquisition import Denounce, Divide
from engine.alien.kiou import Equip, ReturnCard, Use
from engine.alien.legal import Move
from engine.alien.rewards import Choose
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen, Oblige
from engine.alien.squad import Abandon, Pass
from gm.base.language import N_, _, labelled
from gm.base.notation import dice, percent, pips
from gm.games.alien.content.texts import card_text
from gm.games.alien.present import board_blocks, vocabulary
from gm.games.alien.present.event_blocks import coup_name
from gm.games.alien.world import AlienWorld

_SHIFTS = {
    "new": N_("take a new envelope (one BPM recharge)"),
    "repair": N_("mend your envelope (half a BPM recharge)"),
    "disguise": N_("change your looks (half a BPM recharge)"),
}


def label(world: AlienWorld, move: Move) -> str:
    board = world.state
    match move:
        case Attempt():
            odds = move.odds(board)
            return labelled(board_blocks.attempt_name(world, move), f"{dice(odds.dice)}, {percent(odds.resolves)}")
        case Listen():
            listen = _("sensorezo: discretion +{n}, and as many questions").format(n=move.gain(board))
            return listen + (_("; the meneur gets a coup") if board.listened else "")
        case Answer():
            key = next(request.key for request in board.requests if request.number == move.number)
            answer = _("obey {human}: discretion +1") if move.obey else _("turn {human} down: alert +1")
            return answer.format(human=world.human(key))
        case Oblige():
            return _("obey {human}: discretion +1").format(human=world.human(board.problem(move.number).key))
        case Accept():
            accept = _("accept a sentiment, for the sake of {problem}")
            nature = move.nature or "".join(world.stirrings.get(move.actor, ())[-1:])
            return accept.format(problem=world.title(board.problem(move.target).key)) + (
                f" ({nature})" if nature else ""
            )
        case Deny():
            return _("deny a sentiment: doubt −1, all discretion lost, and a coup for the meneur")
        case Shift():
            return _(_SHIFTS[move.kind]) + (_("; violence ends") if board.bpm_calms else "")
        case Tear():
            return (
                _("shred your envelope: claws, but only a new one hides you")
                if move.wholly
                else _("tear your envelope: claws, but no peaceful roll in public")
            )
        case Drain():
            return _("drain your victim: one BPM recharge")
        case Use():
            return _("use {card}").format(card=board_blocks.card_line(move.card))
        case ReturnCard():
            return _("hand back {card}").format(card=card_text(move.card).name)
        case Equip():
            return ", ".join(card_text(card).name for card in move.cards)
        case Abandon():
            return _("abandon the mission") if move.wish else _("go on with the mission")
        case Pass():
            return _("let the meneur play")
        case Denounce():
            return move.target or _("nobody")
        case Choose():
            return vocabulary.option_text(move.option, move.detail)
        case PlayCoup():
            return _coup(world, move)
        case Divide():
            return ", ".join(f"{name} {share}" for name, share in zip(board.suspects, move.shares, strict=True))
    return ""


def _coup(world: AlienWorld, coup: PlayCoup) -> str:
    name = coup_name(coup.kind)
    if coup.trouble:
        name = labelled(name, f"{world.title(coup.trouble.key)} {pips(coup.trouble.dice)}")
    elif coup.target:
        name = labelled(
            name,
            f"{world.title(world.state.problem(coup.target).key)} {'+' + pips(coup.dice) if coup.dice else ''}".strip(),
        )
    return f"{name} ({_('alert')} −{coup.cost})" if coup.cost else name
