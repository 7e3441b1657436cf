"""Playing a move: the engine decides, the story remembers, and the scene is laid out as numbers, then prose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.alien import events
from engine.alien.inquisition import Denounce
from engine.alien.legal import Move
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept
from engine.core import Draft, Event, apply
from gm.base.language import _, labelled, quoted
from gm.games.alien.present.event_blocks import report
from gm.games.alien.present.records import records
from gm.games.alien.story import briefs, squadmates
from gm.games.alien.story.memory import add_deed, remember
from gm.games.alien.story.narrator import NO_TACTIC, Narrator, Tactic
from gm.games.alien.world import AlienContext, AlienWorld, Deed, Invitation, Untold
from gm.protocol.blocks import Block, Told, prose, together
from gm.protocol.replies import Turn

_SCENE_CHANGES = (events.StepDone, events.StepStarted, events.MissionEnded, events.Inquisition, events.BackOnArche)
_WORTH_TELLING = (events.ProblemSolved, events.AlienLost, events.SentimentAccepted)
_PARAGRAPHS = (*_SCENE_CHANGES, events.ProblemAppeared)


class Scene:
    """A turn being put together."""

    def __init__(self, context: AlienContext, world: AlienWorld | None = None) -> None:
        self._context = context
        self.story = Draft(world or context.world)
        self._has_model = context.teller.has_model
        self._tells_at_length = context.teller.tells_at_length
        self.picker = context.picker()
        self.picker.cursors = dict(self.story.state.cursors)
        self.narrator = Narrator(self.story, self.picker, self.story.state)
        # Whatever comes next, what was held back for the players' own telling is told first.
        held = [block for block in self.world.untold if self.picker.allows_words(block.text)]
        self.blocks = [Block(block.text, block.kind, block.spare) for block in held]
        self.story.set(untold=(), invitation="")
        self._pause: tuple[Invitation, int] | None = None  # what the players could tell, and before which block
        self.events: list[Event] = []

    @property
    def world(self) -> AlienWorld:
        return self.story.state

    def copy(self) -> "Scene":
        """The same world, to try something on."""
        return Scene(self._context, self.world)

    def record_words(self, alien: str, words: str, *, on_file: bool = True) -> None:
        """What a player did or said in their own words goes in the chronicle, and in VIPER's file."""
        if words:
            self.blocks.append(Block(labelled(alien, quoted(words)), "deed"))
            if on_file:
                add_deed(self.story, Deed("said", alien, detail=words))

    def play(self, move: Move, *, tactic: Tactic = NO_TACTIC, telling: str = "") -> None:
        """`telling` replaces the built-in prose: it is a human meneur's, or a model's."""
        before, words = self.world, tactic.words
        state, happened = apply(before.state, move)
        self.story.set(state=state, idle_lines=0, last_words="", object_focus="", handed_back=None)
        actor = getattr(move, "actor", "")
        if actor:
            self.story.set(last_actor=actor)
            self.record_words(actor, "" if actor in before.bots else words, on_file=before.state.phase == "mission")
        if isinstance(move, Denounce) and move.target:
            add_deed(self.story, Deed("denounced", move.target, actor, words))
        living_bots = [alien.name for alien in state.active if alien.name in before.bots]
        ends_step = any(isinstance(event, events.StepDone) for event in happened)
        is_a_persons_roll = isinstance(move, Attempt) and actor not in before.bots and not before.state.awaiting
        if isinstance(move, Attempt) and is_a_persons_roll and move.target:
            self.story.set(pursued=before.state.problem(move.target).key)
        # A coup is for a person to answer, unless the bots have sat out a move already.
        holds_back = bool(state.awaiting) and before.last_actor in before.bots
        if is_a_persons_roll and living_bots and not (ends_step or holds_back):
            # One bot for each person's roll, in turn, and a new scene is left for people to open.
            turn = self.world.bot_turns
            next_bot = living_bots[turn % len(living_bots)]
            self.story.set(bot_turns=turn + 1, bots_to_play=(next_bot,), bots_may_finish=False)
        remember(self.story, self.picker, happened)
        self.events += happened
        for index, part in enumerate(_parts(happened)):
            if isinstance(part[0], events.Inquisition):
                self.blocks.append(Block("SECTION VIPER", "title"))
            numbers = report(self.world, part)
            is_a_bots = index == 0 and actor in before.bots and before.state.phase == "mission"
            told = self._tell_of_a_bot(actor, part, tactic) if is_a_bots else self.narrator.tell(part, tactic)
            if telling and index == 0:
                told = Told(telling, told.text)
            # A model that is kept short is slow: a bot's roll isn't worth the wait.
            is_worth_it = actor not in before.bots or (self._tells_at_length and isinstance(move, Attempt))
            brief = None
            if index == 0 and actor and is_worth_it and self._has_model and not before.human_meneur:
                brief = briefs.outcome(before, self.world, part, words, self.picker, ends_step=ends_step)
            if isinstance(part[0], events.StepDone):
                self._pause = self._pause or ("step", len(self.blocks))
            elif isinstance(part[0], events.SentimentAccepted) and before.state.violence:
                self._pause = "calm", len(self.blocks) + len(numbers)
            self.blocks += [*numbers, *records(self.world, part), *prose(told, brief)]

    def _tell_of_a_bot(self, name: str, part: Sequence[Event], tactic: Tactic) -> Told:
        """What it tries, as the others see it. A success is told from inside it, since the tables say “you”."""
        rolls = (event for event in part if isinstance(event, events.Roll))
        seen = [squadmates.seen_rolling(self.narrator, self.world, roll, tactic.kind) for roll in rolls]
        if any(isinstance(event, events.Sensorezo) for event in part):
            seen.append(self.narrator.draw("squadmates", "listens", alien=name))
        told = self.narrator.tell([event for event in part if isinstance(event, _WORTH_TELLING)])
        lead_in = _("By telepathy, you feel it as if you were {alien}").format(alien=name)
        to_it = (text and labelled(lead_in, text) for text in (told.text, told.spare))
        return together([*seen, Told(*to_it)])

    def invite(self) -> None:
        """Stop where the players have something of their own to tell, if they have (A9, A20)."""
        if self._pause and self.world.people:
            invitation, at = self._pause
            untold = tuple(Untold(block.text, block.kind, block.spare) for block in self.blocks[at:])
            self.story.set(invitation=invitation, untold=untold)
            del self.blocks[at:]

    def turn(self) -> Turn:
        world = replace(self.world, cursors=self.picker.cursors)
        final = any(isinstance(event, events.Verdict) for event in self.events)
        return Turn(world, self.blocks, self.events, final=final)


def play(context: AlienContext, move: Move, words: str = "") -> Turn:
    scene = Scene(context)
    scene.play(named(scene, move), tactic=Tactic(words))
    return scene.turn()


def play_as_told(context: AlienContext, move: Move, words: str = "") -> Turn:
    """A move that was made in words, whose player may want to go on telling."""
    scene = Scene(context)
    scene.play(named(scene, move), tactic=Tactic(words))
    if words:
        scene.invite()
    return scene.turn()


def _parts(happened: Sequence[Event]) -> Iterator[Sequence[Event]]:
    """Each part gets a paragraph: what was done, each change of scene, each problem that opens a step."""
    breaks = _SCENE_CHANGES if happened and isinstance(happened[0], events.Coup | events.Intervened) else _PARAGRAPHS
    cuts = [index for index, event in enumerate(happened) if index == 0 or isinstance(event, breaks)]
    for start, end in zip(cuts, [*cuts[1:], len(happened)], strict=False):
        yield happened[start:end]


def named(scene: Scene, move: Move) -> Move:
    """A sentiment accepted with no name takes that of whatever caused it."""
    if not isinstance(move, Accept) or move.nature:
        return move
    nature = "".join(scene.world.stirrings.get(move.actor, ())[-1:]) or scene.narrator.general("sentiments_other").text
    return replace(move, nature=nature or _("something nameless"))
