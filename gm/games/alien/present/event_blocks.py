"""Events as numbers on screen. This part is never a model's."""

from collections.abc import Sequence
from itertools import groupby

from engine.alien import events
from engine.alien.numbers import STEPS
from engine.alien.rolls import winning_faces
from engine.alien.state import Approach
from engine.core import Event
from gm.base.language import N_, _, labelled, listing, ngettext
from gm.base.notation import dice, pips
from gm.base.text import capitalised
from gm.games.alien.content.texts import card_text
from gm.games.alien.present import vocabulary
from gm.games.alien.story.memory import OUTCOMES
from gm.games.alien.world import AlienWorld
from gm.protocol.blocks import Block

NOTORIETY = N_(
    "{cause}: each new step opens with one more problem and Crowd +1, and a flight lowers it by 1 at most (house rule)."
)
_COUPS = {
    "problem": N_("a new problem"),
    "worsen": N_("a problem worsens"),
    "vanish": N_("a problem vanishes"),
    "crowd": N_("the crowd grows"),
    "request": N_("a human asks for something"),
    "suspicion": N_("suspicion"),
    "warning": N_("a warning sign"),
}
_ALERT_CAUSES = {"ones": N_("for the 1s"), "crowd": N_("for the Crowd"), "loud": N_("for the noise")}
_SHIFTS = {"new": N_("a new envelope"), "repair": N_("envelope mended"), "disguise": N_("a new look")}


def coup_name(kind: events.CoupKind) -> str:
    return _(_COUPS[kind])


def faces(rolled: Sequence[int]) -> str:
    return " ".join(f"[{face}]" for face in rolled)


def threshold(approach: Approach, purity: int) -> str:
    winning = winning_faces(approach, purity)
    return str(winning[0]) if len(winning) == 1 else f"{winning[0]}–{winning[-1]}"


def _moved(label: str, change: int, total: int) -> str:
    return f"{label} {total - change} → {total}"


def report(world: AlienWorld, happened: Sequence[Event]) -> list[Block]:
    """Small changes that follow each other share a row."""
    said = [line for event in happened if (line := _line(world, event))]
    rows: list[Block] = []
    for is_small, group in groupby(said, key=lambda line: isinstance(line, str)):
        if is_small:
            rows.append(Block(capitalised(" · ".join(map(str, group))), "count"))
        else:
            rows += (block for block in group if isinstance(block, Block))
    return rows


def _line(world: AlienWorld, event: Event) -> Block | str | None:
    match event:
        case events.Roll():
            return _roll(world, event)
        case events.ProblemChanged():
            return f"{world.title(event.key)} {pips(event.before)} → {pips(event.dice)}"
        case events.ProblemSolved():
            return labelled(_("solved"), world.title(event.key))
        case events.ProblemVanished():
            return world.title(event.key)
        case events.AlertChanged():
            cause = _(_ALERT_CAUSES.get(event.cause, ""))
            return _moved(_("alert"), event.change, event.alert) + (f" ({cause})" if cause else "")
        case events.CrowdChanged():
            return _moved(_("Crowd"), event.change, event.crowd)
        case events.DiscretionChanged():
            return _moved(_("discretion"), event.change, event.discretion)
        case events.WoundsChanged(change=change) if change < 0:
            return _moved(_("wounds"), change, event.wounds)
        case events.WoundsChanged():
            hurt = ngettext("{alien} takes {n} wound", "{alien} takes {n} wounds", event.change)
            return Block(f"{hurt.format(alien=event.alien, n=event.change)} ({event.wounds}/{event.boxes})", "alarm")
        case events.ViolenceChanged(violence=True):
            return Block(_("Violence erupts: from now on only violence works, and it hurts."), "alarm")
        case events.ViolenceChanged():
            return _("violence ends")
        case events.SentimentCaught():
            caught = _("♣ {alien} catches a benign sentiment: doubt {doubt}, discretion {discretion}.")
            return Block(caught.format(**event.as_data()), "alarm")
        case events.SentimentDenied():
            return _("{alien} denies a sentiment: doubt {doubt}").format(**event.as_data())
        case events.SentimentAccepted():
            accepted = _("♠ {alien} accepts a grave sentiment: {nature}.").format(**event.as_data())
            leaving = _("It is the sixth: once this problem is gone, {alien} leaves for the resistance.")
            grace = _("The next peaceful roll against {problem} gets the Crowd’s dice.")
            after = [grace.format(problem=world.title(event.key))]
            if event.leaving:
                after.append(leaving.format(alien=event.alien))
            return Block(" ".join([accepted, *after]), "alarm")
        case events.AlienLost():
            return Block(labelled(event.alien, _(vocabulary.STATUSES[event.status])) + ".", "alarm")
        case events.Sensorezo():
            questions = ngettext("{n} question", "{n} questions", event.questions).format(n=event.questions)
            return f"{event.alien} · sensorezo · {questions}"
        case events.QuestionAsked():
            return ngettext("{n} question left", "{n} questions left", event.left).format(n=event.left)
        case events.RequestAnswered():
            answer = _("{alien} obeys {human}") if event.obeyed else _("{alien} turns {human} down")
            return answer.format(alien=event.alien, human=world.human(event.key))
        case events.Shifted():
            return f"{event.alien} · {_(_SHIFTS[event.kind])} · BPM {vocabulary.recharges(event.charge)}"
        case events.Torn():
            return f"{event.alien} · {_(vocabulary.ENVELOPES['shredded' if event.wholly else 'torn'])} · {_('claws')}"
        case events.Drained():
            drained = _("{alien} drains {human}").format(alien=event.alien, human=world.human(event.key))
            return f"{drained} · BPM {vocabulary.recharges(event.charge)}"
        case events.GearUsed():
            return f"{event.alien} · {card_text(event.card).name} ({vocabulary.card_effect(event.card)})"
        case events.WordSpread():
            return Block(_(NOTORIETY).format(cause=_("Those you scared away have raised the alarm")), "alarm")
        case events.Intervened():
            return _("the meneur steps in")
        case events.RequestDropped():
            return _("{human} no longer asks").format(human=world.human(event.key))
        case events.Coup():
            return labelled(_("The meneur’s coup"), coup_name(event.kind))
        case events.AbandonWished(wish=True) if event.wishes >= event.needed:
            return None
        case events.AbandonWished(wish=True):
            return _("{alien} wants to abandon ({wishes} of {needed} needed)").format(**event.as_data())
        case events.AbandonWished():
            return _("{alien} wants to go on").format(alien=event.alien)
    return _between_scenes(world, event)


def _roll(world: AlienWorld, roll: events.Roll) -> Block:
    what = world.title(roll.target) if roll.target else _("fleeing")
    how = _(vocabulary.APPROACHES[roll.approach]) + (f" ({card_text(roll.gun).name})" if roll.gun else "")
    result = ngettext("{n} success on {faces}", "{n} successes on {faces}", roll.successes)
    count = result.format(n=roll.successes, faces=threshold(roll.approach, roll.purity))
    heading = f"{roll.alien} · {what} · {how}" + (f" · {_('discretion')} −{roll.spent}" if roll.spent else "")
    values = {"heading": heading, "count": count, "winning": list(winning_faces(roll.approach, roll.purity))}
    return Block(f"{heading}\n{faces(roll.faces)} {count}", "roll", values=roll.as_data() | values)


def _between_scenes(world: AlienWorld, event: Event) -> Block | None:
    match event:
        case events.Enlisted():
            joined = _("{alien} joins the squad: {profile}.")
            return Block(joined.format(alien=event.alien, profile=vocabulary.profile_name(event.profile)), "rule")
        case events.Discharged():
            return Block(_("{alien} leaves the squad.").format(alien=event.alien), "rule")
        case events.MissionStarted():
            return Block(labelled(f"MISSION {event.mission}", world.script.title), "title")
        case events.Equipped():
            cards = listing(card_text(card).name for card in event.cards) or _("nothing")
            return Block(_("{alien} signs for: {cards}.").format(alien=event.alien, cards=cards), "rule")
        case events.CardReturned():
            returned = _("{alien} hands back {card}.")
            return Block(returned.format(alien=event.alien, card=card_text(event.card).name), "rule")
        case events.StepStarted():
            step = _("Step {n}/{steps}").format(n=event.step, steps=STEPS)
            return Block(labelled(f"{step} · {world.place.name}", world.step_text.goal), "title")
        case events.MissionEnded():
            return Block(_(OUTCOMES[event.outcome]).upper(), "ending", values=event.as_data())
        case events.Inquisition():
            totals = ", ".join(f"{name} {total}" for name, total in event.totals)
            summons = _("Alert: {dice}. Doubt + discretion: {totals}. Summoned: {suspects}.")
            return Block(
                summons.format(dice=dice(event.alert), totals=totals, suspects=listing(event.suspects)), "rule"
            )
        case events.Denounced(target=None):
            return Block(_("{alien} denounces nobody.").format(alien=event.alien), "rule")
        case events.Denounced():
            return Block(
                _("{alien} denounced {other} to VIPER.").format(alien=event.alien, other=event.target), "alarm"
            )
        case events.DiceDivided() if len(event.shares) > 1:
            return Block(" · ".join(labelled(name, dice(share)) for name, share in event.shares), "rule")
        case events.Verdict():
            outcome = _("heresy!") if event.eliminated else _("case dismissed")
            doubt = f"{_('doubt')} {event.doubt}"
            return Block(
                f"{event.alien} · {doubt} · {faces(event.faces) or dice(0)} · {outcome}", "roll", values=event.as_data()
            )
        case events.OptionTaken():
            return Block(labelled(event.alien, vocabulary.option_text(event.option, event.detail)), "rule")
        case events.BackOnArche():
            return Block(_("BACK ON THE ARCHE"), "title")
    return None
