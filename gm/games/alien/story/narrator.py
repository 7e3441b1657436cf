"""Events as built-in prose: a problem's own line the first time, then the place's, then the general tables'."""

from collections.abc import Iterable, Sequence

from engine.alien import events
from engine.core import Event, Record
from gm.base.language import N_, _
from gm.base.text import capitalised, fill
from gm.content.pools import Picker, Pool, tables
from gm.games.alien.content.texts import card_text, table
from gm.games.alien.story import aftermath
from gm.games.alien.story.cast import Story
from gm.games.alien.story.shock import shock_in
from gm.games.alien.world import RETURNING, AlienWorld
from gm.protocol.blocks import Told, together

SILENCE = Told("")
# Stand-ins for a line that a mission's author left out, or that the table has withdrawn.
_NEUTRAL = {
    "arrives": N_("Something stands in your way: {title}."),
    "vanishes": N_("{human} suddenly has somewhere else to be. That can’t be good."),
    "peaceful_end": N_("{human} lets you by, and even wishes you a nice day."),
    "violent_end": N_("That is one problem fewer. The noise takes a while to die down."),
    "request": N_("{human} needs a hand with something, and is looking straight at you."),
    "obeyed": N_("{human} thanks you. It is a horrible sensation."),
    "refused": N_("{human} takes a good long look at your face, so as to describe it later."),
}
_REUNION = {
    "vanishes": "reunion_vanishes",
    "worsens": "reunion_worsens",
    "peaceful_end": "reunion_peaceful_end",
    "violent_end": "reunion_violent_end",
    "request": "reunion_request",
    "peaceful_miss": "reunion_miss",
}
_SHIFTS = {"new": "new_envelope", "repair": "repaired", "disguise": "disguised"}
_LOSSES = {"dead": "died", "eliminated": "viper_eliminated", "resistance": "resistance"}


class Tactic(Record):
    """How a player said that they would go about a move."""

    words: str = ""
    kind: str = ""  # a lie, a gift, a threat…
    thing: str = ""  # the name of what they use


NO_TACTIC = Tactic()


class Narrator:
    def __init__(self, story: Story, picker: Picker, before: AlienWorld) -> None:
        self._story = story
        self._picker = picker
        self._before = before

    @property
    def _world(self) -> AlienWorld:
        return self._story.state

    def tell(self, happened: Sequence[Event], tactic: Tactic = NO_TACTIC) -> Told:
        told = [self._tell(event, happened, tactic) for event in happened]
        seen = aftermath.witnessed(self._before, self._world, happened)
        return together([*told, *self._drawn(seen)])

    def _drawn(self, lines: Iterable[aftermath.Line]) -> list[Told]:
        return [self.draw(line.file, line.pool, **line.slots) for line in lines]

    def general(self, pool: str, key: str = "", **slots: str) -> Told:
        if key.startswith(RETURNING) and pool in _REUNION and not self._world.knows(key, pool):
            self._story.set(told=(*self._world.told, f"{key}#{pool}"))  # these pools are small: one line a mission
            pool = _REUNION[pool]
        return self._picker.draw(pool, table(pool), **{"human": self._world.human(key) if key else "", **slots})

    def own(self, key: str, name: str, otherwise: str = "") -> Told:
        """A problem's own line `name`, once a mission. After that, a line of the general pool `otherwise`."""
        world = self._world
        # A step that has just ended has taken its shock with it, and a new one has none yet.
        shock = shock_in(world if name in ("arrives", "returns") else self._before)
        is_written_for_now = name == "arrives" and key in world.invented and world.line(key, name)
        if shock and (pool := shock.in_place_of(name)) and not is_written_for_now:
            return self.shaken(pool, world.human(key), shock.victim)
        if key.startswith(RETURNING) and name in _REUNION:
            return self.general(name, key)
        slots = {"human": world.human(key), "title": world.title(key)}
        neutral = fill(_(_NEUTRAL.get(name, "")), slots)
        written = getattr(world.text(key), name)
        lines = written if isinstance(written, tuple) else (written,)
        at_home = not key.startswith(RETURNING) or name == "returns"
        for index, line in enumerate(lines if at_home and self._picker.allows(world.text(key)) else ()):
            mark = f"{key}#{name}{index or ''}"
            if line and mark not in world.told and self._picker.allows_words(line):
                self._story.set(told=(*world.told, mark))
                return Told(fill(line, slots), neutral or (self._picker_spare(otherwise, key) if otherwise else ""))
        return self.general(otherwise, key) if otherwise else Told(neutral)

    def draw(self, file: str, pool: str, **slots: str) -> Told:
        told = self._picker.draw(f"{file}/{pool}", tables("alien", file)[pool], **slots)
        return Told(capitalised(told.text), capitalised(told.spare))

    def talk(self, pool: str, **slots: str) -> Told:
        return self.draw("talk", pool, **slots)

    def shaken(self, pool: str, human: str, victim: str = "") -> Told:
        return self.draw("shaken", pool, human=human, other=victim)

    def scripted(self, line: str | None) -> Told:
        return Told(line) if line and self._picker.allows_words(line) else SILENCE

    def _picker_spare(self, pool: str, key: str) -> str:
        cursors = dict(self._picker.cursors)
        spare = self.general(pool, key).spare
        self._picker.cursors = cursors
        return spare

    def _local(self, name: str, lines: Pool, otherwise: str) -> Told:
        """One of the place's lines while it has any unused in this mission."""
        pool = f"{self._world.place.id}/{name}"
        if self._world.told.count(pool) < sum(map(self._picker.allows, lines)):
            self._story.set(told=(*self._world.told, pool))
            return self._picker.draw(pool, lines)
        return self.general(otherwise)

    def _tell(self, event: Event, happened: Sequence[Event], tactic: Tactic) -> Told:
        return (
            self._of_a_problem(event, tactic)
            or self._of_a_coup(event)
            or self._of_a_sentiment(event, happened)
            or self._of_a_body(event, happened)
            or self._of_the_mission(event)
            or self._of_the_arche(event)
            or SILENCE
        )

    def _of_a_problem(self, event: Event, tactic: Tactic) -> Told | None:
        match event:
            case events.Roll():
                return self._roll(event, tactic)
            case events.ProblemSolved(stunned=True):
                return self.draw("aftermath", "knocked_out", human=self._world.human(event.key))
            case events.ProblemSolved():
                return self.own(event.key, self._ending(event, tactic.words))
            case events.ProblemAppeared():
                return self._arrival(event.key)
            case events.Obliged():
                return Told(fill(_(_NEUTRAL["obeyed"]), {"human": self._world.human(event.key)}))
            case events.RequestAnswered():
                return self.own(event.key, "obeyed" if event.obeyed else "refused")
        return None

    def _ending(self, event: events.ProblemSolved, words: str) -> str:
        world = self._world
        if event.approach == "violent":
            return "violent_end"
        # It mustn't tell of a secret that the player's own words have left alone.
        exploited = world.plays_on(event.key, "secret", words) if words else world.knows(event.key, "secret")
        return "secret_end" if exploited and world.text(event.key).secret_end else "peaceful_end"

    def _of_a_coup(self, event: Event) -> Told | None:
        shock = shock_in(self._before) if isinstance(event, events.RequestMade | events.Coup) else None
        match event:
            case events.ProblemChanged() if event.dice > event.before:
                return self.own(event.key, "worsens", "worsens")
            case events.ProblemVanished():
                return self.own(event.key, "vanishes")
            case events.RequestMade() if shock:
                lead_in = self.shaken(shock.pool("asks"), self._world.human(event.key), shock.victim)
                return together([lead_in, self.own(event.key, "request")])
            case events.RequestMade():
                return self.own(event.key, "request")
            case events.Coup(kind="crowd") if shock:
                return self.shaken(shock.pool("crowd"), "", shock.victim)
            case events.Coup(kind="crowd"):
                return self._local("crowd_grows", self._world.place.crowd_grows, "crowd_grows")
            case events.Coup(kind="warning"):
                return self._local("warnings", self._world.place.warnings, "warnings")
            case events.Coup(kind="suspicion"):
                return self.general("suspicion")
        return None

    def _of_a_sentiment(self, event: Event, happened: Sequence[Event]) -> Told | None:
        match event:
            case events.Sensorezo():
                return self._overheard()
            case events.SentimentCaught() if event is next(e for e in happened if isinstance(e, type(event))):
                return self.general("caught")
            case events.SentimentDenied():
                return self.general("denied")
            case events.SentimentAccepted():
                return self.general("accepted")
        return None

    def _overheard(self) -> Told:
        world = self._world
        for key in [world.focus] if world.focus else [problem.key for problem in world.state.problems]:
            if self._on_table(key) and not world.knows(key, "thought") and not shock_in(world):
                return self.own(key, "thought", "sensorezo")
        return self.general("sensorezo")

    def _of_a_body(self, event: Event, happened: Sequence[Event]) -> Told | None:
        match event:
            case events.ViolenceChanged(violence=True) if not self._hurt(happened):
                return self.general("violence_erupts")
            case events.ViolenceChanged(violence=False) if self._world.state.step == self._before.state.step:
                return self.shaken("brawl_ends", "")
            case events.WoundsChanged() if event.change > 0 and self._world.state.alien(event.alien).status != "dead":
                return self.general("wounded") if self._before.state.crowd and self._brawl(happened) else SILENCE
            case events.AlienLost():
                return self.general(_LOSSES[event.status], alien=event.alien)
            case events.Shifted():
                return self.general(_SHIFTS[event.kind])
            case events.Torn():
                return self.general("torn_wholly" if event.wholly else "torn_partly")
            case events.Drained():
                return self.general("drained", event.key)
            case events.GearUsed():
                return self._gear(event.card)
        return None

    def _of_the_mission(self, event: Event) -> Told | None:
        world = self._world
        match event:
            case events.MissionStarted():
                grudge = world.grudges[-1:] if world.grudges and self._before.state.denouncer else ()
                feud = [self.general("grudge", alien=victim, other=informer) for victim, informer in grudge]
                last_time = self._drawn(aftermath.last_time(self._before))
                return together([self.scripted(world.script.briefing), *last_time, *feud])
            case events.StepStarted():
                return self.scripted(world.step_text.opening)
            case events.StepDone():
                return self.scripted(world.script.steps[event.step - 1].done)
            case events.MissionEnded(outcome="success"):
                return together([self.scripted(world.script.success), *self._drawn(aftermath.debriefing(world))])
            case events.MissionEnded():
                retreat = self.general("abandoned") if event.outcome == "abandoned" else SILENCE
                return together(
                    [retreat, self.scripted(world.script.failure), *self._drawn(aftermath.debriefing(world))]
                )
        return None

    def _of_the_arche(self, event: Event) -> Told | None:
        match event:
            case events.Enlisted() if self._world.state.mission:
                return self.general("newcomer", alien=event.alien)
            case events.Discharged():
                return self.general("farewell", alien=event.alien)
            case events.Inquisition():
                return self.general("viper_opens")
            case events.Denounced(target=str(target)):
                return self.general("denounced", alien=event.alien, other=target)
            case events.Verdict(eliminated=False):
                return self.general("viper_cleared", alien=event.alien)
            case events.BackOnArche():
                return self.general("arche")
        return None

    def _roll(self, roll: events.Roll, tactic: Tactic) -> Told:
        if roll.target is None:
            if not roll.successes:
                return self.general("not_hidden")
            return self._local("hideouts", self._world.place.hideouts, "hidden")
        tried = self._tried(roll, tactic)
        if roll.resolved or (tried.text and roll.approach == "peaceful"):
            return tried
        pool = f"{roll.approach}_{'partial' if roll.successes else 'miss'}"
        if roll.approach == "violent":
            if not self._world.text(roll.target).mortal:
                return together([tried, self.general(pool.replace("violent", "thing"), roll.target)])
            if roll.gun:
                human, gun = self._world.human(roll.target), card_text(roll.gun).name
                return self.draw("aftermath", pool.replace("violent", "shot"), human=human, gun=gun)
            return together([tried, self.general(pool, roll.target)])
        return self.own(roll.target, "falters" if roll.successes else "misses", pool)

    def _arrival(self, key: str) -> Told:
        if key.startswith(RETURNING):
            return self.own(key, "returns") if self._world.text(key).returns else self._recognition(key)
        earlier = self._before.cast.get(key)
        if earlier and earlier.state == "dead":
            return together([self.own(key, "arrives"), self.general("successor", key, other=earlier.name)])
        return together([self.own(key, "arrives"), self._recognition(key)])

    def _recognition(self, key: str) -> Told:
        world = self._world
        person = world.cast[key.removeprefix(RETURNING)]
        known = [alien.name for alien in world.state.active if alien.name in person.met]
        if person.stunned_by in known:
            return self.draw("aftermath", "remembers_blow", human=person.name, alien=person.stunned_by)
        if shock_in(world):
            return SILENCE
        if known:
            return self.talk("remembers", human=world.human(key), alien=known[0])
        return self.general("small_talk", key) if key.startswith(RETURNING) else SILENCE

    def _tried(self, roll: events.Roll, tactic: Tactic) -> Told:
        """What comes of the kind of thing that was tried, and of the thing used."""
        slots = {"human": self._world.human(roll.target or ""), "thing": tactic.thing}
        if roll.approach == "violent":
            return self.talk("weapon_thing", **slots) if tactic.thing and not roll.gun else SILENCE
        kind = tactic.kind if not tactic.thing else "gift_thing" if tactic.kind == "gift" else "prop"
        result = "works" if roll.resolved else "partial" if roll.successes else "miss"
        return self.talk(f"{kind}_{result}", **slots) if kind and not shock_in(self._before) else SILENCE

    def _on_table(self, key: str) -> bool:
        return any(problem.key == key for problem in self._world.state.problems)

    def _hurt(self, happened: Sequence[Event]) -> bool:
        return any(isinstance(event, events.WoundsChanged) for event in happened)

    def _brawl(self, happened: Sequence[Event]) -> bool:
        """Whether humans dealt the wounds, rather than a gün's recoil."""
        return self._world.state.violence and not any(isinstance(event, events.StepDone) for event in happened)

    def _gear(self, card: str) -> Told:
        """A matös has one line, so it rests for two missions after it is told."""
        mission, resting = self._world.state.mission, self._world.gear_rests_until
        if mission < resting.get(card, 0):
            return SILENCE
        self._story.set(gear_rests_until={**resting, card: mission + 3})
        return self.scripted(card_text(card).used)
