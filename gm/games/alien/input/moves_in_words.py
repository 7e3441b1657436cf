"""The engine's move that a sentence stands for, to be read back."""

import re

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.cards import CARDS
from engine.alien.events import ShiftKind
from engine.alien.kiou import Use
from engine.alien.legal import Move
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen, Oblige
from engine.alien.squad import Abandon
from engine.alien.state import Alien, Approach, Request
from gm.base.text import echoes, words
from gm.games.alien.input import arguments, read_back
from gm.games.alien.reader import grammar, patterns
from gm.games.alien.reader.word_lists import lexicons
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Figure, Stage

_ACCEPTING = re.compile(r"(?i)^(?:i (?:accept|admit|give in to)|j['’](?:accepte|avoue|assume)) (?:that |que )?")
_MENDING: dict[str, ShiftKind] = {"intact": "disguise", "torn": "repair", "shredded": "new"}


class MoveInWords:
    def __init__(self, stage: Stage, alien: Alien, text: str, target: int | None = None) -> None:
        self._stage, self._world, self._alien, self._text = stage, stage.world, alien, text
        self.mentions, self._target = Mentions(stage, text), target

    def move(self, act: str) -> Move:
        alien, name = self._alien, self._alien.name
        match act:
            case "peaceful":
                return self._roll("peaceful", self.target.number)
            case "violent":
                return self._roll("violent", self.target.number)
            case "flee":
                return self._roll(read_back.flight(self._world.board, alien), None)
            case "obey" if self._target and all(asked.number != self._target for asked in self._world.state.requests):
                return Oblige(name, self._target)
            case "obey" | "refuse":
                return Answer(name, (self.request or self._world.state.requests[-1]).number, act == "obey")
            case "accept_feeling":
                nature = "".join(re.split(r"[:«“]", self._text, maxsplit=1)[1:]).strip(" .»”")[: read_back.MAX_NATURE]
                return Accept(name, self.target.number or 0, nature or self._feeling())
            case "use":
                return Use(name, self.gadget or self.healing_card or "")
        moves: dict[str, Move] = {
            "sensorezo": Listen(name),
            "shapeshift": Shift(
                name, "new" if patterns.found("steals_a_face", self._text) else _MENDING[alien.envelope]
            ),
            "repair": Shift(name, "repair"),
            "tear": Tear(name, wholly=alien.envelope == "torn"),
            "drain": Drain(name),
            "deny_feeling": Deny(name),
            "abort": Abandon(name),
        }
        return moves[act]

    @property
    def target(self) -> Figure:
        called, in_the_way = self.mentions.called, self._stage.in_the_way
        known = (figure for figure in in_the_way if figure.number == self._target)
        named = [figure for figure in (*known, called, *self.mentions.figures) if figure and figure.number]
        if named:
            return named[0]
        # “I pay for my ticket” is for whoever brought up the ticket.
        concerned = [f for f in in_the_way if echoes(self._text, self._concerns(f))]
        is_pointed_at = self.mentions.points_at_someone or self.mentions.gender or self.mentions.has_an_object_pronoun
        among = concerned if concerned and not is_pointed_at else in_the_way
        return self.mentions.likeliest(among=among) or in_the_way[0]

    def _concerns(self, who: Figure) -> str:
        return " ".join([self._world.line(who.key, "arrives"), *self._world.text(who.key).says])

    @property
    def is_an_attack(self) -> bool:
        """Its own verb is a violent one, and it is about someone in the way."""
        verb, who = grammar.own_verb(self._text), self.mentions.person()
        is_violent = "violent" in lexicons()["cues"].names(verb) and who and self._follows(verb, who)
        about_a_thing = any(prop.thing for prop in self.mentions.props) and not self.mentions.figures
        is_meant = not (patterns.found("negation", self._text) or about_a_thing)
        return bool((is_violent or patterns.found("strikes", self._text)) and is_meant and who and who.number)

    @property
    def is_an_attempt(self) -> bool:
        who, kinds = self.mentions.person(), lexicons()["deeds"].names(grammar.own_verb(self._text))
        is_meant = not (patterns.found("negation", self._text) or grammar.is_question(self._text))
        return bool("wins_over" in kinds and who and who.number and is_meant)

    def _follows(self, verb: str, who: Figure) -> bool:
        """Otherwise something else takes the blow: “I slice the bread for Bruno”."""
        said = words(self._text)
        at = said.index(verb)
        return Mentions(self._stage, " ".join(said[at - 1 : at + 3])).person() == who

    @property
    def commits_dice(self) -> bool:
        return bool(patterns.committed(self._text) or patterns.commits_all(self._text))

    @property
    def goes_for_the_goal(self) -> bool:
        wants_it = patterns.found("take", self._text) or patterns.found("would_like", self._text)
        first = grammar.things_named(self._text, as_object=True)[:1]
        if first and patterns.found("take", self._text):  # and not a leaflet about it
            return any(prop.kind == "goal" for prop in Mentions(self._stage, first[0]).props)
        return any(prop.kind == "goal" for prop in self.mentions.props) and bool(wants_it)

    def someone_else(self, *, pointed_at: bool = False) -> Figure | None:
        """Whom the line is aimed at, if they are here and not in the way: no roll can be made against them."""
        mentions = self.mentions
        if any(figure.number for figure in mentions.figures):
            return None
        named = filter(None, (mentions.called, *mentions.figures, mentions.person() if pointed_at else None))
        meant = (figure for figure in named if not mentions.is_only_an_owner(figure))
        return next((figure for figure in meant if figure.is_listening and not figure.number), None)

    @property
    def request(self) -> Request | None:
        """The open request whose very favour the line speaks of (“I hold his flask”)."""
        world = self._world
        for request in reversed(world.state.requests):
            favour, asked = world.line(request.key, "favour"), world.line(request.key, "request")
            shared = set(words(self._text)) & {word for word in words(favour) if len(word) > 3}
            who = self.mentions.called or self.mentions.person()
            is_a_reply = patterns.found("consents", self._text) or patterns.found("turns_down", self._text)
            is_named = who in self.mentions.figures
            is_to_them = bool(is_a_reply and who and (who.key == request.key or not is_named))
            if shared or is_to_them or echoes(self._text, f"{favour} {asked}".replace(world.human(request.key), "")):
                return request
        return None

    @property
    def is_for_who_asks(self) -> bool:
        who = self.mentions.person()
        return bool(who and any(request.key == who.key for request in self._world.state.requests))

    def held(self, kind: str) -> str | None:
        return next(iter(arguments.cards_in(self._text, self._alien.gear, kind)), None)

    @property
    def gadget(self) -> str | None:
        """The one named, or the only one held, if the line uses something that is nowhere else."""
        held = [card for card in self._alien.gear if CARDS[card].kind == "gadget"]
        is_unknown = patterns.found("uses_something", self._text) and not (self.mentions.props or self.mentions.figures)
        return self.held("gadget") or (held[0] if len(held) == 1 and is_unknown else None)

    @property
    def healing_card(self) -> str | None:
        return next((card for card in self._alien.gear if CARDS[card].effect == "heal"), None)

    @property
    def dice_wanted(self) -> int:
        return self._alien.discretion if patterns.commits_all(self._text) else patterns.committed(self._text) or 0

    def _roll(self, approach: Approach, target: int | None) -> Attempt:
        alien, gun = self._alien, None
        if approach == "violent":
            is_by_hand = patterns.found("unarmed", self._text) or patterns.found("would_spare", self._text)
            is_unarmed = is_by_hand or self.mentions.wielded
            gun = self.held("gun") or (None if is_unarmed else arguments.default_gun(alien))
        stuns = approach == "violent" and bool(target and patterns.found("would_spare", self._text))
        faces = arguments.faces(self._text.partition("=")[2])
        return Attempt(alien.name, approach, target, min(self.dice_wanted, alien.discretion), gun, faces, stuns=stuns)

    def _feeling(self) -> str:
        """A line that names its feeling is that feeling's best name."""
        clauses = (_ACCEPTING.sub("", clause.strip(" .!")) for clause in self._text.split(","))
        return next((clause for clause in clauses if patterns.found("names_a_feeling", clause)), "")[
            : read_back.MAX_NATURE
        ]
