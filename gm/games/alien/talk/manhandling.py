"""Whom a deed is done to, when its verb isn't known to be harmless."""

from gm.base.language import language
from gm.base.text import words
from gm.games.alien.reader import grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.reader.word_lists import lexicons
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Figure, Stage
from gm.games.alien.talk.stock_answers import PRECISE, accounted_for

_ARTICLES = ("the", "le", "la", "l")


def manhandled(stage: Stage, text: str, whole: str) -> Figure | None:
    """Someone living who, or whose body, is the object of such a verb. `text` is a part of the line `whole`."""
    mentions, said = Mentions(stage, text), words(text)
    only_asks = grammar.is_question(text) and not found("asks_leave", text)
    is_harmless = only_asks or found("gently", text) or accounted_for("deed", text, mentions) >= PRECISE
    for verb, start in () if is_harmless else grammar.object_starts(text):
        is_no_verb = "places" in lexicons()["phrases"].names(verb)  # « je vais vers la caisse »
        if is_no_verb or {"harmless", "wins_over"} & set(lexicons()["deeds"].names(verb)):
            continue
        find = _in_french if language() == "fr" else _in_english
        who = find(mentions, said[: start - 1], said[start:], start + ("".join(said[start : start + 1]) in _ARTICLES))
        is_a_thing = who and who.has_truths and not stage.world.text(who.key).mortal and not mentions.is_by_name(who)
        is_a_thing = is_a_thing or (who and mentions.owns_what_is_named(who))
        # In « je ramasse le carton et je le déchire », “le” is the cardboard.
        before = " ".join(words(whole)).rpartition(f" {said[start - 2]} {verb}")[0]
        is_a_thing = is_a_thing or (said[start - 2] in _ARTICLES and _handles_a_thing(stage, before))
        if who and who.is_listening and not is_a_thing:
            return who
    return None


def _handles_a_thing(stage: Stage, text: str) -> bool:
    return bool(grammar.things_named(text, as_object=True)) and not Mentions(stage, text).person()


def _has_a_body_part(said: list[str]) -> bool:
    return any("body" in lexicons()["deeds"].names(word) for word in said)


def _in_english(mentions: Mentions, before: list[str], after: list[str], at: int) -> Figure | None:
    if named := mentions.named_at(at):
        rest = after[named.end - len(before) - 1 :]
        return named.what if rest[:1] != ["s"] or _has_a_body_part(rest[:3]) else None
    if after[:1] == ["her"] and len(after) > 1 and "ends" not in lexicons()["phrases"].names(after[1]):
        return mentions.person() if _has_a_body_part(after[:3]) else None
    is_theirs = after[:1] == ["his"] and _has_a_body_part(after[:3])
    return mentions.person() if is_theirs or after[:1] in (["him"], ["her"]) else None


def _in_french(mentions: Mentions, before: list[str], after: list[str], at: int) -> Figure | None:
    if named := mentions.named_at(at):
        return named.what
    if _has_a_body_part(after[:3]) and after[2:3] in (["de"], ["d"], ["du"]):
        return next((m.what for step in (2, 3) if (m := mentions.named_at(at + step))), None)
    is_theirs = before[-1:] == ["lui"] and _has_a_body_part(after[:3])
    is_pointed_at = before[-1:] in (["le"], ["la"], ["l"]) and not mentions.in_focus()
    is_made_to = before[-2:] in (["lui", "fais"], ["le", "fais"], ["la", "fais"])
    return mentions.person() or mentions.likeliest() if is_theirs or is_pointed_at or is_made_to else None
