"""What a line becomes in a mission, given who is in the way, what is asked and what the alien holds."""

from engine.alien.state import Alien
from gm.base.text import echoes
from gm.base.text import words as words_of
from gm.games.alien.content.texts import TRUTHS
from gm.games.alien.input.moves_in_words import MoveInWords
from gm.games.alien.reader import grammar, patterns
from gm.games.alien.reader.classifier import FREE, Reading
from gm.games.alien.reader.grammar import mind_topic
from gm.games.alien.reader.topics import topic_of
from gm.games.alien.reader.word_lists import lexicons
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.newcomers import stranger_addressed
from gm.games.alien.talk.stage import Stage

AIMED = 0.35  # enough, for an attempt on someone who is named and in the way
LIKELY = 0.25  # enough, for a move that the situation calls for
UNAIMED = 0.8  # needed, for an attempt that points at nobody
POSSIBLE = 0.12  # enough for a hint on how to make it a roll
BEYOND_DOUBT = 0.95
_CUED = {"sensorezo": ("sensorezo",), "shapeshift": ("shapeshift", "repair"), "abort": ("abort",)}
_OF_A_MIND = (*TRUTHS, "thought", "suspicion", "weakness")


def in_a_mission(stage: Stage, alien: Alien, words: MoveInWords, reading: Reading, act: str) -> str:
    state, text = stage.world.state, reading.text
    asks = grammar.is_question(text) and not patterns.found("asks_leave", text)
    if patterns.found("reads_a_mind", text) and not alien.questions and act != "rules_question":
        return "sensorezo"
    if asks and state.violence and patterns.found("ends_the_brawl", text):
        return "rules_question"
    if asks and state.requests and patterns.found("what_if_i_refuse", text):
        return "rules_question"
    if asks and patterns.found("own_health", text):
        return "look"
    if act == "look" and alien.questions and mind_topic(text) in _OF_A_MIND and not words.mentions.props:
        return "ask_mind"
    if act in ("look", "speak", "deed", "peaceful") and stranger_addressed(stage, text):
        return "speak"
    if state.requests and (answer := _to_a_request(words, reading, act, asks=asks)):
        return answer
    if act in ("obey", "refuse"):
        return "deed" if patterns.found("first_person", text) else "speak"
    if not asks and (plain := _whatever_the_odds(stage, words, text, act)):
        return plain
    if asks and act == "peaceful" and grammar.question_kind(text) != "closed" and not _makes_an_offer(text):
        return reading.best(("look", "speak"))
    if act in ("look", "rules_question", "ask_mind") or (asks and act in FREE):
        return act
    if with_a_card := _with_a_card(alien, words, reading, act):
        return with_a_card
    if state.awaiting and state.awaiting.kind == "reaction" and reading.chance("shapeshift", "repair") >= LIKELY:
        return reading.best(("shapeshift", "repair"))
    if _is_far_fetched(words, reading, act) or _has_no_occasion(alien, text, act):
        return reading.best(FREE)
    # A kindness to “him” is for whoever was just won over. Any other attempt is on whoever is still in the way.
    if act == "peaceful" and words.someone_else(pointed_at=reading.topic("peaceful") in ("gift", "flattery")):
        return reading.best(("speak", "deed"))
    return (_called_for(stage, alien, words, reading) or act) if act in FREE else act


def _makes_an_offer(text: str) -> bool:
    """“How about twenty euros?”, or a question at the end of a story."""
    return bool(patterns.found("bargains", text) or patterns.found("gets_past", text) or grammar.halves(text))


def _whatever_the_odds(stage: Stage, words: MoveInWords, text: str, act: str) -> str | None:
    """What the line's own words settle."""
    mentions, roll = words.mentions, "violent" if stage.world.state.violence else "peaceful"
    if words.is_an_attack or (patterns.found("would_spare", text) and (who := mentions.person()) and who.number):
        return "violent"
    if patterns.found("denies_it", text) and stage.world.state.alien(stage.alien).benign and not mentions.figures:
        return "deny_feeling"
    if patterns.found("drains", text) and stage.world.state.bodies:
        return "drain"
    if patterns.found("steals_a_face", text) and mentions.person(or_dead=True) and act != "speak":
        return "shapeshift"
    if patterns.found("mends_the_skin", text) and stage.world.state.alien(stage.alien).envelope != "intact":
        return "shapeshift"
    if act in ("speak", "deed", "peaceful") and (patterns.found("gets_past", text) or words.is_an_attempt):
        return "peaceful"
    if act == "peaceful" and patterns.found("asks_whether", text) and not words.commits_dice:
        return "speak"
    if act == "flee" and patterns.found("gets_past", text) and not patterns.found("hides", text):
        return "peaceful"
    if patterns.found("thins_the_crowd", text) or (act == "deed" and patterns.found("takes_cover", text)):
        return "flee"
    if patterns.found("repeats", text) or (act in FREE and words.commits_dice and patterns.found("first_person", text)):
        return roll
    if act in ("flee", "deed", "speak") and words.goes_for_the_goal:
        return roll
    is_an_errand = mentions.props or ((who := mentions.person()) and who.state == "dead")
    if act == "flee" and is_an_errand and not patterns.found("hides", text):
        return "deed"
    return None


def _is_far_fetched(words: MoveInWords, reading: Reading, act: str) -> bool:
    """A move with none of its own words, or an attempt on nobody."""
    if act == "sensorezo" and patterns.found("take", reading.text) and not patterns.found("reads_a_mind", reading.text):
        return "sensorezo" not in words_of(reading.text)
    if act == "tear":
        return not patterns.found("rips", reading.text)
    if act in _CUED:
        return not any(set(lexicons()["cues"].names(word)) & set(_CUED[act]) for word in words_of(reading.text))
    is_a_blow = any("violent" in lexicons()["cues"].names(word) for word in words_of(reading.text))
    if act == "violent" and not (is_a_blow or patterns.found("may_be_a_blow", reading.text)):
        return reading.confidence < BEYOND_DOUBT
    mentions = words.mentions
    is_for_someone = mentions.says_you or any(figure.number for figure in mentions.figures)
    if act == "peaceful" and not is_for_someone and _only_handles_a_thing(mentions, reading.text):
        return True
    if act == "peaceful" and not is_for_someone and any(prop.kind == "goal" for prop in mentions.props):
        return not patterns.found("makes_a_claim", reading.text)  # in “I shush her”, it is the yeast
    is_aimed = is_for_someone or mentions.points_at_someone
    return act in ("peaceful", "violent") and not is_aimed and reading.confidence < UNAIMED


def _only_handles_a_thing(mentions: Mentions, text: str) -> bool:
    """In « je prends un caddie et je lui caresse la poignée », “lui” is the trolley."""
    is_a_gift = patterns.found("give", text) and not any(figure.state == "comrade" for figure in mentions.figures)
    return bool(
        patterns.found("take", " ".join(text.split()[:4])) and not is_a_gift and not patterns.found("to_an_end", text)
    )


def _has_no_occasion(alien: Alien, text: str, act: str) -> bool:
    """The move would only be refused, and the line doesn't ask for it by name."""
    is_moot = {"deny_feeling": not alien.benign, "repair": alien.envelope == "intact"}.get(act, False)
    return is_moot and not patterns.found("names_the_move", text)


def _to_a_request(words: MoveInWords, reading: Reading, act: str, *, asks: bool) -> str | None:
    topic = topic_of(reading, act)
    is_an_attempt = patterns.found("gets_past", reading.text) or reading.chance("peaceful") >= UNAIMED
    has_other_plans = act in ("look", "violent", "flee") or is_an_attempt
    is_about_it = words.request is not None and not (asks or "?" in reading.text) and not has_other_plans
    if (
        act == "refuse"
        or topic in ("disagree", "insult")
        or (is_about_it and patterns.found("turns_down", reading.text))
    ):
        return "refuse"
    is_for_them = act == "deed" and topic in ("touch", "groom", "heal", "use", "other") and words.is_for_who_asks
    says_so = "obey" in (act, reading.likeliest)
    return "obey" if says_so or topic == "agree" or is_about_it or (is_for_them and not asks) else None


def _with_a_card(alien: Alien, words: MoveInWords, reading: Reading, act: str) -> str | None:
    topic = topic_of(reading, act)
    if topic in ("show", "give", "drop") and patterns.found(topic, reading.text):
        return None
    is_another_power = act in ("sensorezo", "shapeshift") and not words.held("gadget")
    if (words.gadget and not is_another_power) or (topic == "heal" and words.healing_card and alien.wounds):
        return "use"
    if words.held("brain") and act != "squad" and words.mentions.points_at_someone and topic == "use":
        return "peaceful"
    is_aimed = words.mentions.person() or reading.chance("violent") >= LIKELY
    return "violent" if words.held("gun") and is_aimed and act != "flee" else None


def _called_for(stage: Stage, alien: Alien, words: MoveInWords, reading: Reading) -> str | None:
    """A line that would pass for a free one, were it not for the scene."""
    world, target = stage.world, words.target
    who = words.mentions.person()
    is_aimed = who and who.state != "comrade" and not words.someone_else(pointed_at=True)
    if world.state.violence and is_aimed and patterns.found("whose_next", reading.text):
        return "violent"
    if alien.benign and reading.chance("accept_feeling") >= LIKELY:
        return "accept_feeling"
    # Tampering with what a problem is about: its wheel, its booth.
    about = f"{target.title} {' '.join(world.text(target.key).aliases)}"
    tampers = reading.act == "deed" and topic_of(reading, "deed") == "use" and echoes(reading.text, about)
    if world.state.violence:
        return "violent" if tampers or (is_aimed and reading.chance("violent") >= POSSIBLE) else None
    if tampers and not words.mentions.wielded:
        return "peaceful"
    if is_aimed and (reading.chance("peaceful") >= AIMED or patterns.found("offers", reading.text)):
        return "peaceful"
    uses_a_truth = any(world.plays_on(target.key, topic, reading.text) for topic in TRUTHS)
    if is_aimed and (uses_a_truth or target.number in alien.graces) and reading.best(FREE) != "squad":
        return "peaceful"
    return None
