"""What the story keeps from events: who is who, who is dead, VIPER's file, and the facts that players can see."""

from collections.abc import Sequence
from itertools import groupby

from engine.alien import events
from engine.core import Event, without
from gm.base.language import N_, _, labelled
from gm.content.pools import Picker
from gm.games.alien.content.texts import table
from gm.games.alien.meneur.missions import RESTING_PLACES
from gm.games.alien.story import cast
from gm.games.alien.story.cast import Story
from gm.games.alien.world import RETURNING, Deed, Fact

MAX_DEEDS = 80
# Past this many, the facts in the middle make way: the campaign's start and its present matter most.
MAX_FACTS = 80
OUTCOMES = {
    "success": N_("mission accomplished"),
    "abandoned": N_("mission abandoned"),
    "wiped_out": N_("the squad is lost"),
}
_FATES = {"killed": N_("Dead"), "spared": N_("Spared"), "stunned": N_("Knocked out")}


def add_fact(story: Story, text: str, *, lasting: bool = True) -> None:
    facts = (*story.state.facts, Fact(text, lasting))
    story.set(facts=facts if len(facts) <= MAX_FACTS else facts[: MAX_FACTS // 4] + facts[MAX_FACTS // 4 + 1 :])


def add_deed(story: Story, deed: Deed) -> None:
    """Past the limit, the earliest words make way: a killing is never forgotten for a chat."""
    deeds = (*story.state.deeds, deed)
    least = next((old for old in deeds if old.kind == "said"), deeds[0])
    story.set(deeds=deeds if len(deeds) <= MAX_DEEDS else without(deeds, least))


def remember(story: Story, picker: Picker, happened: Sequence[Event]) -> None:
    """`story` already holds the engine's state after `happened`."""
    for index, event in enumerate(happened):
        world = story.state
        match event:
            case events.Enlisted():
                story.set(enlisted=world.enlisted + 1)
            case events.MissionStarted():
                _open_mission(story)
            case events.StepStarted():
                story.set(coups=(), focus="", object_focus="", last_words="", bots_to_play=(), shock="")
            case events.Coup():
                story.set(coups=(*world.coups, event.kind)[-20:])
            case events.ProblemAppeared():
                cast.bring_on(story, picker, event.key)
                if isinstance(happened[0], events.Coup | events.Intervened):
                    story.set(focus=event.key)
            case events.ProblemVanished():
                cast.edit(story, event.key, state="gone")
            case events.Roll(target=None):
                add_deed(story, Deed("fled", event.alien))
            case events.Roll(target=str(key)):
                story.set(focus=key)
                cast.meet(story, key, event.alien)
                if event.approach == "violent":
                    story.set(shock=world.shock or "attacked")
            case events.Torn():
                story.set(shock="monster")
            case events.RequestMade():
                story.set(focus=event.key)
            case events.ProblemSolved():
                _settle_fate(story, event)
            case events.Obliged():
                cast.meet(story, event.key, event.alien, "")
            case events.RequestAnswered(obeyed=True):
                favour = world.line(event.key, "favour")
                cast.meet(story, event.key, event.alien, labelled(event.alien, favour) if favour else "")
                if favour and not event.key.startswith(RETURNING):
                    add_deed(story, Deed("obeyed", event.alien, world.human(event.key), favour))
            case events.Sensorezo():
                add_deed(story, Deed("listened", event.alien))
            case events.SentimentCaught():
                add_deed(story, Deed("caught", event.alien))
                _stir(story, picker, event.alien, happened[:index])
            case events.SentimentDenied():
                add_deed(story, Deed("denied", event.alien))
                _settle_stirring(story, event.alien)
            case events.SentimentAccepted():
                add_deed(story, Deed("felt", event.alien, detail=event.nature))
                _settle_stirring(story, event.alien)
            case events.Denounced(target=str(target)):
                story.set(grudges=tuple(dict.fromkeys((*world.grudges, (target, event.alien)))))
                add_fact(story, _("{alien} denounced {other} to VIPER.").format(alien=event.alien, other=target))
            case events.Verdict():
                story.set(exchanges=0, testimony="", hearings={**world.hearings, event.alien: world.testimony})
            case events.AlienLost() | events.Discharged():
                _strike_off(story, event)
            case events.MissionEnded():
                _sum_up(story, event)


def _open_mission(story: Story) -> None:
    world = story.state
    places = tuple(step.place for step in world.script.steps)
    story.set(
        played=(*world.played, world.script.id) if world.script.id else world.played,
        recent_places=(*world.recent_places, *places)[-RESTING_PLACES:],
        seen=(),
        told=(),
        deeds=(),
    )


def _settle_fate(story: Story, event: events.ProblemSolved) -> None:
    world, name = story.state, story.state.human(event.key)
    if event.killed:
        cast.edit(story, event.key, state="dead")
        add_deed(story, Deed("killed", event.alien, name))
        fact = _("{alien} killed {human} ({role}).")
    elif event.stunned:
        cast.edit(story, event.key, state="out", stunned_by=event.alien)
        add_deed(story, Deed("stunned", event.alien, name))
        fact = _("{alien} knocked out {human} ({role}).")
    elif event.approach == "peaceful":
        cast.edit(story, event.key, state="won_over")
        add_deed(story, Deed("spared", event.alien, name))
        fact = _("{alien} spared {human} ({role}).")
    else:
        cast.edit(story, event.key, state="bystander")
        return
    add_fact(story, fact.format(alien=event.alien, human=name, role=world.text(event.key).title), lasting=False)


def _stir(story: Story, picker: Picker, alien: str, before: Sequence[Event]) -> None:
    """Name the feeling after what caused it, for the day its owner accepts it."""
    world = story.state
    pool, key = "sentiments_other", ""
    for event in before:
        match event:
            case events.RequestAnswered(key=key):
                pool = "sentiments_obeyed"
            case events.Roll(target=str(key)):
                pool = "sentiments_spared"
            case events.Sensorezo():
                pool = "sentiments_listened"
    own = world.line(key, "sentiment") if key and not world.knows(key, "sentiment") else ""
    if own:
        story.set(told=(*world.told, f"{key}#sentiment"))
    nature = own or picker.draw(pool, table(pool), human=world.human(key) if key else "").text
    story.set(stirrings={**world.stirrings, alien: (*world.stirrings.get(alien, ()), nature)[-10:]})


def _settle_stirring(story: Story, alien: str) -> None:
    stirrings = story.state.stirrings
    story.set(stirrings={**stirrings, alien: stirrings.get(alien, ())[:-1]})


def _strike_off(story: Story, event: events.AlienLost | events.Discharged) -> None:
    world, name = story.state, event.alien
    story.set(
        things={key: thing for key, thing in world.things.items() if thing.holder != name},
        hearings={alien: said for alien, said in world.hearings.items() if alien != name},
        grudges=tuple(pair for pair in world.grudges if name not in pair),
        stirrings={alien: natures for alien, natures in world.stirrings.items() if alien != name},
    )
    if isinstance(event, events.AlienLost):
        story.set(open_seats=world.open_seats + (name not in world.bots))
        fates = {
            "dead": _("{alien} died on mission {n}."),
            "eliminated": _("VIPER eliminated {alien} after mission {n}."),
            "resistance": _("{alien} joined the human resistance on mission {n}."),
        }
        add_fact(story, fates[event.status].format(alien=name, n=world.state.mission))
    elif name in world.bots:
        story.set(bots_wanted=world.bots_wanted - 1)


def _sum_up(story: Story, event: events.MissionEnded) -> None:
    """One fact for the whole mission, so that a long campaign still fits a small model."""
    world = story.state
    parts = [
        _("Mission {n}, “{title}”: {outcome}.").format(
            n=world.state.mission, title=world.script.title, outcome=_(OUTCOMES[event.outcome])
        )
    ]
    met = sorted((deed.kind, deed.human) for deed in world.deeds if deed.kind in _FATES)
    for kind, deeds in groupby(met, key=lambda deed: deed[0]):
        names = ", ".join(dict.fromkeys(name for _kind, name in deeds))
        parts.append(labelled(_(_FATES[kind]), names) + ".")
    story.set(facts=tuple(fact for fact in world.facts if fact.lasting), bots_to_play=())
    add_fact(story, " ".join(parts))
