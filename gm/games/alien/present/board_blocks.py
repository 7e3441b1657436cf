"""The board, the sheets, the odds and the stakes of a move."""

from dataclasses import asdict

from engine.alien.effects import sentiments_from
from engine.alien.inquisition import elimination_odds, most_suspect
from engine.alien.numbers import STEPS
from engine.alien.rolls import Attempt
from engine.alien.state import Alien, Board, Problem
from gm.base.language import _, labelled, ngettext
from gm.base.notation import dice, percent, pips
from gm.base.text import capitalised, fold
from gm.games.alien.content.texts import card_text
from gm.games.alien.present import vocabulary
from gm.games.alien.present.event_blocks import threshold
from gm.games.alien.world import RETURNING, AlienWorld
from gm.protocol.blocks import Block, of_kind


def _row(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def counters(board: Board) -> str:
    step = _("Step {n}/{steps}").format(n=board.step, steps=STEPS)
    return _row(step, f"{_('Crowd')} {board.crowd}", f"{_('alert')} {board.alert}", board.violence and "VIOLENCE")


def scores(alien: Alien) -> str:
    if alien.status != "active":
        return labelled(alien.name, _(vocabulary.STATUSES[alien.status]))
    return _row(
        alien.name,
        f"{_('purity')} {alien.purity}",
        f"{_('doubt')} {alien.doubt}",
        f"{_('discretion')} {alien.discretion}",
        alien.benign and ngettext("♣ {n} sentiment", "♣ {n} sentiments", alien.benign).format(n=alien.benign),
        alien.wounds and f"{_('wounds')} {alien.wounds}/{alien.boxes}",
        _(vocabulary.ENVELOPES[alien.envelope]),
        alien.questions and ngettext("{n} question", "{n} questions", alien.questions).format(n=alien.questions),
    )


def problem_name(world: AlienWorld, problem: Problem) -> str:
    title, human = world.title(problem.key), world.human(problem.key)
    return title if fold(human).endswith(fold(title)) else f"{title} ({human})"


def board(world: AlienWorld) -> list[Block]:
    table = world.board
    if table.phase == "arche":
        return [_scores_block(alien) for alien in table.active if table.mission]
    if table.phase != "mission":
        return []
    problems = [_problem_block(world, problem) for problem in table.problems]
    values = {name: getattr(table, name) for name in ("step", "crowd", "alert", "violence")}
    heading = Block(_row(counters(table), viper_threat(table)), "counters", values=values)
    return [heading, *problems, *_requests(world), *map(_scores_block, table.active)]


def in_short(world: AlienWorld) -> list[Block]:
    table = world.board
    problems = [f"[{problem.number}] {problem_name(world, problem)} {pips(problem.dice)}" for problem in table.problems]
    line = _row(labelled(_("In the way"), _row(*problems)), table.violence and "VIOLENCE", viper_threat(table))
    return [Block(line, "counters"), *_requests(world)]


def _requests(world: AlienWorld) -> list[Block]:
    asks = _("{human} asks: {favour} (“obey” or “refuse”)")
    keys = [request.key for request in world.state.requests]
    return of_kind("board", (capitalised(asks.format(human=world.human(k), favour=favour(world, k))) for k in keys))


def _scores_block(alien: Alien) -> Block:
    return Block(scores(alien), "sheet", values=asdict(alien))


def _problem_block(world: AlienWorld, problem: Problem) -> Block:
    card = f"[{problem.number}] {problem_name(world, problem)} {pips(problem.dice)}"
    values = asdict(problem) | {"title": world.title(problem.key), "human": world.human(problem.key)}
    return Block(_row(card, _(vocabulary.DOMAINS[problem.domain])), "problem", values=values)


def favour(world: AlienWorld, key: str) -> str:
    return (world.line(key, "favour") if world.knows(key, "request") and not key.startswith(RETURNING) else "") or _(
        "a small favour"
    )


def card_line(card: str) -> str:
    return f"{card_text(card).name} ({vocabulary.card_effect(card)})"


def sheet(world: AlienWorld, alien: Alien) -> list[Block]:
    power = vocabulary.profile_power(alien.profile)
    rows = [
        scores(alien),
        _row(f"{_('wounds')} {alien.wounds}/{alien.boxes}", f"BPM {vocabulary.recharges(alien.charge)}"),
        *(f"  ♠ {labelled(_('grave sentiment'), nature)}" for nature in alien.grave),
        *(f"  {_row(card_line(card), card in alien.kept and _('kept'))}" for card in alien.gear),
        *(f"  {thing.name}" for thing in world.carried_by(alien.name).values()),
        *(_("Denounced by {other}.").format(other=other) for victim, other in world.grudges if victim == alien.name),
    ]
    return [Block(_row(alien.name, vocabulary.profile_name(alien.profile), power), "ask"), *of_kind("plain", rows)]


def attempt_name(world: AlienWorld, attempt: Attempt) -> str:
    table = world.board
    how = _(vocabulary.APPROACHES[attempt.approach]) + (f" ({card_text(attempt.gun).name})" if attempt.gun else "")
    if attempt.stuns and attempt.approach == "violent":
        how = _("{how}, to knock out").format(how=how)
    if attempt.target is None:
        return _("Flee {how}, to lower the Crowd").format(how=how)
    return capitalised(
        _("{how}, against {problem}").format(how=how, problem=world.title(table.problem(attempt.target).key))
    )


def chances(table: Board, attempt: Attempt) -> str:
    odds, pool = attempt.odds(table), attempt.pool(table)
    extras = {_("discretion"): pool.discretion, "KILLS": pool.kills, "cervö": pool.brain, _("sentiment"): pool.grace}
    sources = ", ".join(f"{name} +{count}" for name, count in extras.items() if count)
    result = _("{dice}, success on {faces}.").format(
        dice=dice(odds.dice) + (f" ({sources})" if sources else ""),
        faces=threshold(attempt.approach, table.alien(attempt.actor).purity),
    )
    return f"{result} {outlook(table, attempt)}"


def outlook(table: Board, attempt: Attempt) -> str:
    odds = attempt.odds(table)
    if odds.needed == 1:
        return _("Chance: {odds}.").format(odds=percent(odds.resolves))
    if not odds.resolves:
        return _("Chance of progress: {odds}.").format(odds=percent(odds.at_least(1)))
    both = _("Solved at once: {odds}; some progress: {some}.")
    return both.format(odds=percent(odds.resolves), some=percent(odds.at_least(1)))


def risks(table: Board, attempt: Attempt) -> list[str]:
    alien = table.alien(attempt.actor)
    if attempt.approach == "peaceful":
        needed = (n for n in range(1, attempt.pool(table).size + 1) if sentiments_from(alien, n - attempt.dice))
        if (count := next(needed, None)) is None:
            return []
        return [_("Risk of a sentiment: {odds}.").format(odds=percent(attempt.odds(table).at_least(count)))]
    found = [f"{card_line(attempt.gun)}."] if attempt.gun and attempt.drawback else []
    if not table.violence:
        found.append(
            _("Violence will erupt.") if attempt.target and attempt.is_too_public(table) else _("Violence may erupt.")
        )
    blows = attempt.wounds(table)
    if blows > alien.boxes - alien.wounds:
        found.append(_("This could kill you."))
    elif blows:
        found.append(ngettext("Up to {n} wound.", "Up to {n} wounds.", blows).format(n=blows))
    return found


def stakes(world: AlienWorld, attempt: Attempt) -> str:
    table = world.board
    name = attempt_name(world, attempt)
    if attempt.target and attempt.has_leverage(table):
        name += f" {pips(table.problem(attempt.target).dice)} → {pips(attempt.odds(table).needed)}"
    return " ".join([labelled(name, chances(table, attempt)), *risks(table, attempt)])


def viper_risk(alien: Alien, count: int) -> str:
    if not elimination_odds(alien.doubt, 1):
        return _("At doubt {doubt} no die can eliminate {alien}.").format(doubt=alien.doubt, alien=alien.name)
    risk = _("{alien}, doubt {doubt}, {dice}: eliminated by any die below {doubt}. Risk: {odds}.")
    odds = percent(elimination_odds(alien.doubt, count))
    return risk.format(alien=alien.name, doubt=alien.doubt, dice=dice(count), odds=odds)


def _if_viper_came(table: Board) -> list[tuple[Alien, int]]:
    names = most_suspect(table)
    return [(table.alien(name), -(-table.alert // len(names))) for name in names]


def viper_outlook(table: Board) -> list[str]:
    return [labelled(_("If VIPER came now"), viper_risk(*suspect)) for suspect in _if_viper_came(table)]


def viper_threat(table: Board) -> str:
    risks = {
        alien.name: risk for alien, count in _if_viper_came(table) if (risk := elimination_odds(alien.doubt, count))
    }
    return (
        labelled(_("VIPER risk"), ", ".join(f"{name} {percent(risk)}" for name, risk in risks.items())) if risks else ""
    )
