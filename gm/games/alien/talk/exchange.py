"""One free line being answered: what is told, and what the story keeps of it."""

from dataclasses import replace
from random import Random

from engine.chance import stream
from gm.base.language import listing
from gm.base.text import fill, fold, words
from gm.games.alien.reader import answering, grammar, patterns
from gm.games.alien.reader.word_lists import lexicons
from gm.games.alien.story import cast
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Figure, Prop, Stage
from gm.games.alien.world import MAX_QUOTE, AlienWorld
from gm.protocol.blocks import Block, Told, together
from gm.story.records import Lore, Person, Thing

MAX_LORE = 120
MAX_THINGS = 60
MAX_OFFERED = 4
USUALLY = 0.6  # people mostly ask about what they have reason to expect
_EXPECTS_A_YES = ("asks_leave", "checks_a_belief", "goes_without_saying")
_FILLER = ("deed_other", "deed_witness", "deed_move", "deed_use", "deed_sit", "deed_groom")


def keep_lore(story: cast.Story, lore: Lore) -> None:
    others = (known for known in story.state.lore if (known.about, known.asked) != (lore.about, lore.asked))
    story.set(lore=(*others, lore)[-MAX_LORE:])


def keep_thing(story: cast.Story, key: str, thing: Thing) -> None:
    """Past the limit, the oldest that no alien carries is forgotten."""
    things = {other: kept for other, kept in story.state.things.items() if other != key} | {key: thing}
    if len(things) > MAX_THINGS:
        aliens = {alien.name for alien in story.state.state.aliens}
        del things[min(things, key=lambda other: things[other].holder in aliens)]
    story.set(things=things)


def made_up_key(name: str, place: str) -> str:
    return f"{place}/~{fold(name)}"


class Exchange:
    def __init__(self, scene: Scene, alien: str, text: str, *, is_read_by_a_model: bool = False) -> None:
        self.scene, self.alien, self.text = scene, alien, text
        self.is_read_by_a_model = is_read_by_a_model
        self.stage = Stage(scene.world, scene.picker, alien)
        self.mentions = Mentions(self.stage, text)
        self.parts: list[Told] = []
        self.filler: list[Told] = []  # the parts that are there for want of anything to say
        self.notes: list[Block] = []  # what has changed, in a few words
        self.truths: list[str] = []  # the parts that a model's answer must agree with
        self.to_settle: Lore | None = None  # what was made up for want of better, and a model may settle otherwise
        self.listener: Figure | None = None

    @property
    def world(self) -> AlienWorld:
        return self.scene.world

    def general(self, pool: str, who: Figure | None = None, **slots: str) -> Told:
        return self.scene.narrator.talk(pool, human=who.name if who else "", **slots)

    def say(self, pool: str, who: Figure | None = None, **slots: str) -> None:
        """A line that fits any scene, and establishes nothing."""
        self.parts.append(self.general(pool, who, **slots))
        if pool in _FILLER:
            self.filler.append(self.parts[-1])

    def shaken(self, moment: str, who: Figure) -> bool:
        """How someone takes it after what they have seen, if they have seen anything."""
        if (shock := self.stage.shock) is None or not who.is_listening:
            return False
        return self.state(self.scene.narrator.shaken(shock.pool(moment), who.name, shock.victim).text)

    def lifeless(self, act: str, who: Figure) -> None:
        """Looking at, or speaking to, someone who is dead, out cold or gone."""
        if who.state == "out":
            self.state(self.scene.narrator.draw("aftermath", f"{act}_out", human=who.name).text)
        else:
            self.state(self.general(f"{act}_dead" if who.state == "dead" else "speak_gone", who).text)

    def state(self, line: str | None, who: Figure | None = None) -> bool:
        """A line that is true of this scene. False if there is none that the table allows."""
        if not line or not self.scene.picker.allows_words(line):
            return False
        text = fill(line, {"human": who.name if who else ""})
        self.parts.append(Told(text))
        self.truths.append(text)
        return True

    def recall(self, about: str, asked: str) -> bool:
        known = next((lore for lore in self.world.lore if (lore.about, lore.asked) == (about, asked)), None)
        return self.state(known.text if known else None)

    def settle(self, about: str, asked: str, told: Told) -> None:
        """Answer with `told` the first time, and the same way ever after."""
        if not self.recall(about, asked):
            self.to_settle = Lore(about, asked, told.text, self.text[:MAX_QUOTE])
            keep_lore(self.scene.story, self.to_settle)
            self.parts.append(told)

    def fate(self, about: str) -> Random:
        return stream(self.world.seed, "oracle", about, grammar.gist(self.text))

    def a_name(self) -> str:
        """For someone who is only spoken of."""
        return self.scene.narrator.general(self.fate("name").choice(("names_m", "names_f"))).text

    def oracle(self, about: str, pools: str, who: Figure | None = None, *, surely: bool = False) -> None:
        fate = self.fate(about)
        is_expected = any(patterns.found(kind, self.text) for kind in _EXPECTS_A_YES)
        yes = fate.random() < USUALLY or surely or is_expected
        yes = yes and (surely or not any("outlandish" in lexicons()["deeds"].names(word) for word in words(self.text)))
        told = self.general(f"{pools}_{'yes' if yes else 'no'}", who)
        if not who and (choices := answering.alternatives(self.text)):
            told = together([Told(fate.choice(choices)), self.general("oracle_aside")])
        elif not who and (said := answering.in_full(self.text, yes=yes)):
            told = together([Told(said), self.general("exists_where" if pools == "exists" and yes else "oracle_aside")])
        else:
            self.filler.append(told)  # beside another answer, a bare yes could be to either question
        self.settle(about, grammar.gist(self.text), told)

    def hand_back(self, about: str, pool: str, who: Figure | None = None) -> None:
        asked = grammar.gist(self.text)
        if not self.recall(about, asked):
            self.to_settle = Lore(about, asked, "", self.text[:MAX_QUOTE])
            self.scene.story.set(handed_back=self.to_settle)
            self.say(pool, who)

    def asks_which(self, *, loose: bool = False) -> bool:
        """If the line is about an “it” that nothing has brought up. `loose`, it is one that could be picked up."""
        mentions = self.mentions
        has_a_subject = mentions.props or mentions.person() or mentions.in_focus() or grammar.things_named(self.text)
        offered = [prop.name for prop in self.stage.props if (prop.taken if loose else prop.feature)][:MAX_OFFERED]
        if has_a_subject or not (offered and patterns.found("means_a_thing", self.text)):
            return False
        self.parts.append(self.scene.narrator.draw("remarks", "which_thing", things=listing(offered, either=True)))
        return True

    def attend_to(self, subject: Figure | Prop | None) -> None:
        if isinstance(subject, Prop):
            self.scene.story.set(object_focus=subject.key)
        elif subject and subject.state not in ("gone", "comrade", "brain"):
            self.scene.story.set(focus=subject.key, object_focus="")

    def meet(self, who: Figure, memory: str) -> None:
        world, self.listener = self.world, who
        if who.role not in world.cast:
            person = Person(who.name, "bystander", self.stage.place, world.state.mission)
            self.scene.story.set(cast={**world.cast, who.role: person})
        cast.meet(self.scene.story, who.key, self.alien, memory[:MAX_QUOTE])
        self.scene.story.set(focus=who.key, object_focus="")

    def move(self, prop: Prop, note: str, *, holder: str = "", place: str = "") -> None:
        assert prop.thing
        keep_thing(self.scene.story, prop.key, replace(prop.thing, holder=holder, place=place))
        self.scene.story.set(object_focus=prop.key)
        self.notes.append(Block(note, "count"))
        self.truths = self.truths or [note]
