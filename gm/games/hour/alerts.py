"""An Alerte as it is introduced: its text, its methods, the ultimatum, and what the story so far brings to it."""

from collections.abc import Sequence
from dataclasses import replace

from engine.chance import shuffled, stream
from engine.core import Record
from engine.hour.menaces import ALERT_CARDS, alert_pool
from gm.base.language import _, labelled, quoted
from gm.base.text import fill
from gm.content.pools import Picker
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.content.texts import Introduction
from gm.games.hour.menace.premise import Briefing, Fait, Premise
from gm.protocol.blocks import Block, Brief, Told, prose
from gm.story.storyteller import Storyteller

PARTS = ("text", "aggressive", "wary")
RETOUCHED = 90  # per cent alike: a word was changed, and the story is the same


class Deadline(Record):
    text: str
    scale: str  # the time that it leaves, if that is known


class Resolved(Record):
    card: str
    success: bool


def _introductions(premise: Premise, card: str, picker: Picker) -> list[Introduction]:
    """The card's introductions that the table allows, the chosen one first. It doesn't depend on what was drawn."""
    written = [entry for entry in premise.stock.introductions if entry.alert == card]
    # The one for any era is kept out of the shuffle, so that a saved prep keeps the cards that it printed.
    tied = shuffled(stream(picker.seed, "introduction", card), [entry for entry in written if entry.ties])
    allowed = [entry for entry in (*tied, *(entry for entry in written if not entry.ties)) if picker.allows(entry)]
    first = premise.variants.get(card, 0) % len(allowed) if allowed else 0
    return allowed[first:] + allowed[:first]


def _quoted_before(premise: Premise, card: str, picker: Picker) -> list[str]:
    """The questions whose Faits the pool's earlier cards quote."""
    pool, used = alert_pool(premise.menace), list[str]()
    for earlier in pool[: pool.index(card)]:
        used += [_tie(premise, entry, used) for entry in _introductions(premise, earlier, picker)[:1]]
    return used


def _tie(premise: Premise, entry: Introduction, used: list[str]) -> str:
    """Only a suggestion is sure to read well in the sentence that was written for it."""
    fitting = (
        name
        for name, sentence in entry.ties.items()
        if (fait := premise.fait(name)) and not fait.is_unforeseen and premise.suits(sentence)
    )
    return min(fitting, key=used.count, default="")


def _tied(premise: Premise, entry: Introduction, used: list[str], picker: Picker) -> Briefing:
    """It quotes one Fait, whole: the one least used so far."""
    question = _tie(premise, entry, used)
    fait = premise.fait(question) if question and picker.allows_words(entry.ties[question]) else None
    words = fait.text.rstrip(".") if fait else ""
    tie = [fill(entry.ties[question], {"fact": words if set(words) & set('«“"') else quoted(words)})] if fait else []
    return Briefing(" ".join([entry.text, *tie]), entry.aggressive, entry.wary)


def briefings(premise: Premise, card: str, picker: Picker) -> list[Briefing]:
    """The one to use, then what could replace it. The last is the veiled one, which any table can bear."""
    text = texts.alert_card(card)
    parts = (text.veiled, text.veiled_aggressive, text.veiled_wary)
    veiled = Briefing(*(part if picker.allows_words(part) else _("The table will say.") for part in parts))
    if not premise.menace or not picker.allows(text):
        return [veiled]
    barred = tuple(entry.text for entry in premise.stock.introductions if not picker.allows(entry))
    kept = premise.briefings.get(card)
    settled = [kept] if kept and picker.allows_words(kept.text) and not kept.text.startswith(barred) else []
    used = _quoted_before(premise, card, picker)
    found = [
        *settled,
        *(_tied(premise, entry, used, picker) for entry in _introductions(premise, card, picker)),
        veiled,
    ]
    own = {part: words for part in PARTS if (words := own_words(premise, card, part, picker))}
    return list(dict.fromkeys([replace(found[0], **own), *found]))


def own_words(premise: Premise, card: str, part: str, picker: Picker) -> str:
    words = premise.wording.get(f"{card}/{part}", "")
    return words if picker.allows_words(words) else ""


def is_settled(premise: Premise, card: str) -> bool:
    return card in premise.briefings or f"{card}/text" in premise.wording


def as_written(premise: Premise, card: str, picker: Picker) -> Introduction | None:
    """The built-in introduction that the Alerte is told with, unless its story or its methods are someone else's."""
    from rapidfuzz.fuzz import ratio

    told = briefings(premise, card, picker)[0]
    for entry in premise.stock.introductions if premise.menace else ():
        pairs = (
            (told.text[: len(entry.text)], entry.text),
            (told.aggressive, entry.aggressive),
            (told.wary, entry.wary),
        )
        if entry.alert == card and all(ratio(*pair) >= RETOUCHED for pair in pairs):
            return entry
    return None


def ultimatum(premise: Premise, card: str, picker: Picker) -> Deadline | None:
    if not premise.menace:
        return None
    scale = premise.wording.get(f"{card}/scale", "")
    if own := own_words(premise, card, "ultimatum", picker):
        return Deadline(own, scale)
    written = shuffled(stream(picker.seed, "ultimatum"), [one for one in premise.stock.ultimatums if not one.stands_in])
    if not all(premise.suits(entry.text) for entry in written):
        written = (*written, *(entry for entry in premise.stock.ultimatums if entry.stands_in))
    allowed = [entry for entry in written if picker.allows(entry)]
    allowed = [entry for entry in allowed if entry.text == premise.ultimatums.get(card)] or allowed
    entry = allowed[alert_pool(premise.menace).index(card) % len(allowed)] if allowed else None
    return Deadline(entry.text, scale or entry.scale) if entry else None


def hook(premise: Premise, card: str, picker: Picker) -> Fait | None:
    """A Fait to set beside a card that quotes none. They are shared out, the preparer's own first."""
    if not premise.faits or not premise.menace:
        return None
    told = briefings(premise, card, picker)[0].text
    if card in premise.briefings and not as_written(premise, card, picker):
        return None  # a model wrote it from the Faits
    if any(fait.text.rstrip(".") in told for fait in premise.faits):
        return None
    telling = (fait for fait in premise.faits if not vocabulary.PHRASES.found("nothing", fait.text))
    faits = sorted(telling, key=lambda fait: not fait.is_unforeseen)
    return faits[alert_pool(premise.menace).index(card) % len(faits)] if faits else None


def _introduction_brief(card: str, briefing: Briefing, *, urgent: bool = False) -> Brief:
    facts = {"card": texts.alert_card(card).name, "aggressive": briefing.aggressive, "wary": briefing.wary}
    return Brief("hour_introduction", facts, ahead=card, urgent=urgent)


def prepare_introductions(teller: Storyteller, premise: Premise, picker: Picker) -> None:
    """All six, in a fixed order, so that the requests say nothing of which cards were dealt."""
    for card in alert_pool(premise.menace) if teller.has_model and premise.menace else ():
        if not is_settled(premise, card) and teller.would_prepare(card):
            briefing = briefings(premise, card, picker)[0]
            teller.prepare(_introduction_brief(card, briefing), briefing.text)


def method_lines(card: str, briefing: Briefing) -> list[str]:
    blocks = []
    for method, concrete in (("aggressive", briefing.aggressive), ("wary", briefing.wary)):
        name, kind = vocabulary.method_name(card, method), _(vocabulary.METHODS[method][0])
        blocks.append(labelled(f"{kind} ({name})", concrete))
    return blocks


def introduce(premise: Premise, alert: int, card: str, picker: Picker, past: Sequence[Resolved] = ()) -> list[Block]:
    """Three lines for the Déclencheur to riff on, what could be worked in, and for Alerte I, the ultimatum."""
    briefing, *others = briefings(premise, card, picker)
    # The clock isn't running yet for Alerte I, so that one may be waited for.
    is_as_wanted = is_settled(premise, card) or not premise.menace
    brief = None if is_as_wanted else _introduction_brief(card, briefing, urgent=alert > 1)
    spares = method_lines(card, others[0]) if others else ["", ""]
    names = " / ".join(vocabulary.method_name(card, method) for method in vocabulary.METHODS)
    blocks = [
        Block(f"{labelled(_('Expertise'), vocabulary.expertise_name(ALERT_CARDS[card][1]))} · {names}", "rule"),
        *prose(Told(briefing.text, others[0].text if others else ""), brief),
        *_recalled(premise, alert, past, picker),
        *(Block(text, "prose", other) for text, other in zip(method_lines(card, briefing), spares, strict=True)),
    ]
    if alert == 1 and (deadline := ultimatum(premise, card, picker)):
        other = ultimatum(premise, card, picker.without(deadline.text))
        spare = labelled(_("Ultimatum"), other.text) if other else ""
        blocks += prose(Told(labelled(_("Ultimatum"), deadline.text), spare))
    return [*blocks, *_to_work_in(premise, alert, card, picker)]


def _recalled(premise: Premise, alert: int, past: Sequence[Resolved], picker: Picker) -> list[Block]:
    if not past:
        return []
    entry, pool = as_written(premise, past[-1].card, picker), f"recall_{'success' if past[-1].success else 'failure'}"
    name = _("the affair filed as “{card}”").format(card=texts.alert_card(past[-1].card).name)
    return prose(picker.peek(pool, texts.table(pool), alert, alert=entry.known_as if entry else name))


def _to_work_in(premise: Premise, alert: int, card: str, picker: Picker) -> list[Block]:
    """After Alerte I, each in turn of the table's newest Faits, and a question that it has yet to answer."""
    later = [fait for fait in premise.faits if not fait.question][-3:][alert - 2 :] if alert > 1 else []
    fait = later[0] if later else hook(premise, card, picker)
    blocks = [Block(f"{_('To work in')} · {premise.worded(fait)}", "hint")] if fait else []
    if alert > 1 and premise.menace and (unanswered := premise.open_questions):
        blocks.append(Block(labelled(_("Still unanswered"), unanswered[(alert - 2) % len(unanswered)].ask), "hint"))
    return blocks


def with_next_variant(premise: Premise, card: str) -> Premise:
    kept = {other: briefing for other, briefing in premise.briefings.items() if other != card}
    wording = {slot: text for slot, text in premise.wording.items() if slot not in [f"{card}/{p}" for p in PARTS]}
    variants = {**premise.variants, card: premise.variants.get(card, 0) + 1}
    return replace(premise, variants=variants, briefings=kept, wording=wording)
