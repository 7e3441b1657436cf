"""What kind of line it is: the classifier's odds, weighed against what is going on. In doubt, it is a free one."""

from engine.alien.state import Alien
from engine.core import Record
from gm.games.alien.input.moves_in_words import MoveInWords
from gm.games.alien.input.occasions import BEYOND_DOUBT, LIKELY, POSSIBLE, in_a_mission
from gm.games.alien.reader import grammar, patterns
from gm.games.alien.reader.classifier import ACTS, FREE, ROLLS, SURE, Reading, read
from gm.games.alien.reader.topics import WITH_A_THING, topic_of
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.squad_talk import in_stock
from gm.games.alien.talk.stage import Stage
from gm.games.alien.talk.stock_answers import PRECISE, accounted_for, cued
from gm.protocol.questions import says_no, says_yes

CONCEIVABLE = 0.02


class Taken(Record):
    act: str  # a key of ACTS, or "use" for a matös
    text: str
    reading: Reading
    topic: str = ""
    target: int | None = None  # the problem, if it is known otherwise than from the text

    @property
    def heard(self) -> str:
        return ACTS.get(self.act, "deed")

    @property
    def is_free(self) -> bool:
        return self.act in FREE

    @property
    def is_on_topic(self) -> bool:
        return self.reading.topics(self.act)[self.topic] >= SURE or self.topic in (*WITH_A_THING, "other")

    @property
    def may_be_a_roll(self) -> bool:
        is_an_overture = self.topic in ("introduce", "offer", "request", "praise", "show") or bool(
            patterns.found("makes_a_claim", self.text)
        )
        return self.act in ("speak", "deed") and (is_an_overture or self.reading.chance(*ROLLS) >= POSSIBLE)


def taken_as(stage: Stage, alien: Alien | None, text: str) -> Taken:
    reading = read(text)
    mentions = Mentions(stage, text)
    act = _whatever_the_moment(mentions, reading)
    if act in ("look", "squad") and _goes_on_talking(stage, reading, act):
        act = "speak"
    if mentions.called and mentions.called.state == "comrade":
        act = "squad"
    elif alien and stage.in_mission:
        act = in_a_mission(stage, alien, MoveInWords(stage, alien, text), reading, act)
    elif act not in (*FREE, "rules_question", "unclear"):
        act = reading.best(FREE)
    if not (mentions.called or patterns.found("is_no_deed", text)) and (
        stocked := _written_for(mentions, reading, act)
    ):
        return Taken(stocked, text, reading, topic_of(reading, stocked))
    if act in (*FREE, "rules_question", "unclear") and not mentions.called:
        if at_the_table := _said_at_the_table(reading, act):
            return at_the_table
        act = act if _is_surely(reading, act) else _as_in_the_stock(mentions, reading, act)
    return Taken(act, text, reading, topic_of(reading, act))


def _goes_on_talking(stage: Stage, reading: Reading, act: str) -> bool:
    """In doubt, someone who was talking to a human still is."""
    is_in_doubt = act == reading.act and reading.chance("speak") >= LIKELY
    return bool(is_in_doubt and stage.world.last_words and read(stage.world.last_words).act == "speak")


def _written_for(mentions: Mentions, reading: Reading, act: str) -> str | None:
    """Another kind of line, that has an answer for nearly these very words."""
    is_unsure = act in ("peaceful", "flee") and reading.chance(act) < BEYOND_DOUBT
    if not (act in FREE or is_unsure) or grammar.is_question(reading.text):
        return None
    if any(in_stock(kind, reading.text) for kind in ("squad", "aside", "rules")):
        return None
    fits = {kind: accounted_for(kind, reading.text, mentions) for kind in ("look", "speak", "deed")}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] >= PRECISE and not fits.get(act) else None


def _said_at_the_table(reading: Reading, act: str) -> Taken | None:
    """Some things are never said to a human in the scene: “do I get advantage?”, “he's onto us”."""
    text = reading.text
    if any(quote in text for quote in '«“"') or patterns.found("makes_a_claim", text):
        return None
    if any(answer.insists for answer in in_stock("rules", text)):
        return Taken("rules_question", text, reading)
    if any(answer.insists or act == "squad" for answer in in_stock("aside", text)):
        return Taken("squad", text, reading, "aside")
    if any(answer.insists for answer in in_stock("squad", text)):
        return Taken("squad", text, reading, "ask" if grammar.is_question(text) else "banter")
    return None


def _is_surely(reading: Reading, act: str) -> bool:
    """Or else its own words have settled it."""
    names_a_rule = act == "rules_question" and patterns.found("rule_words", reading.text)
    return reading.chance(act) >= BEYOND_DOUBT or act != reading.act or bool(names_a_rule)


def _as_in_the_stock(mentions: Mentions, reading: Reading, act: str) -> str:
    """In doubt, the line is of the kind that has a precise answer for it."""
    others = [kind for kind in ("look", "speak", "deed") if kind != act and reading.chance(kind) >= CONCEIVABLE]
    for kind in (*[act] * (act in ("look", "speak", "deed")), *sorted(others, key=reading.chance, reverse=True)):
        if any(not one.answer.last_resort and one.answer.lines for one in cued(kind, reading.text, mentions)):
            return kind
    return act


def _whatever_the_moment(mentions: Mentions, reading: Reading) -> str:
    act, text, called = reading.act, reading.text, mentions.called
    is_about_the_scene = bool(mentions.figures or mentions.props)
    if patterns.found("telepathy", text):
        return "squad"
    if patterns.found("wants_a_word", text) and mentions.person():
        return "speak"
    names_a_rule = patterns.found("only_in_the_rules", text) or (
        patterns.found("rule_words", text) and not is_about_the_scene
    )
    is_to_the_meneur = grammar.is_question(text) and act in (*FREE, "rules_question") and not called
    if is_to_the_meneur and names_a_rule:
        return "rules_question"
    is_of_the_game = patterns.found("game_terms", text) or (act == "rules_question" and reading.is_sure)
    if grammar.is_question(text) and patterns.found("do_i_have", text) and not is_of_the_game:
        return "look"
    asks_the_meneur = act == "speak" and patterns.found("of_the_scene", text) and not mentions.says_you
    if act in FREE and not called and (asks_the_meneur or patterns.found("asks_to_describe", text)):
        return "look"
    if act in ("look", "deed", "ask_mind") and (patterns.found("hails", text) or _addresses_someone(mentions, text)):
        return "speak"
    is_a_remark = not (grammar.is_question(text) or any(patterns.found(k, text) for k in ("examines", "first_person")))
    if act == "look" and is_a_remark and not reading.is_sure:
        return reading.best(("speak", "deed"))
    is_a_statement = patterns.found("states_a_fact", text) and reading.confidence < BEYOND_DOUBT
    if act == "deed" and (is_a_statement or patterns.found("is_no_deed", text)):
        return "speak"
    if called and act in ("look", "deed", "squad", "rules_question", "ask_mind", "unclear"):
        return act if patterns.found("first_person", text) and act in ("look", "deed") else "speak"
    is_unaddressed = not (
        called or mentions.says_you or patterns.found("first_person", text) or text.startswith(("«", "“", '"'))
    )
    if act == "speak" and grammar.is_question(text) and is_unaddressed and mentions.points_at_someone:
        return "look"
    if says_yes(text) or says_no(text) or (text.startswith(("«", "“", '"')) and act in FREE):
        return "speak"
    if any(figure.state == "brain" for figure in mentions.figures) and patterns.found("asks_advice", text):
        return "speak"
    if act == "rules_question" and patterns.found("perception", text):
        return "look"
    if not is_about_the_scene and " " not in text and (act == "unclear" or not reading.is_sure):
        # With its punctuation, one word is something said. Without, it is more likely a slip for a command.
        return "speak" if text.endswith((".", "!", "…")) else act if text.endswith("?") else "unclear"
    if act == "squad" and patterns.found("asks_someone_here", text):
        return "speak"
    if act == "squad" and not reading.is_sure and not mentions.has_comrades:
        return reading.best(("look", "speak", "deed"))
    is_by_the_way = act == "rules_question" and reading.confidence < BEYOND_DOUBT
    if is_about_the_scene and (act == "unclear" or (is_by_the_way and not patterns.found("game_terms", text))):
        return "look"
    return act


def _addresses_someone(mentions: Mentions, text: str) -> bool:
    is_reported = patterns.found("asks_indirectly", text) or patterns.found("tells_someone", text)
    return bool(is_reported and (mentions.figures or mentions.points_at_someone))
