"""Both Enquêtes, as commands or in words."""

from dataclasses import replace

from engine.hour.cards import Face
from engine.hour.enquiries import Enquire
from engine.hour.legal import Move
from engine.hour.votes import Pick
from gm.base.language import N_, _, labelled, quoted
from gm.games.hour import vocabulary
from gm.games.hour.reader.picking import loosely, undecided
from gm.games.hour.table.input.cards import Wish, arguments, on_alert, warning, with_card
from gm.games.hour.table.input.setup_verbs import speaker
from gm.games.hour.table.turns import ENQUIRING
from gm.games.hour.table.world import HourContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import NO, YES, Option, Question, Reply, confirmation, do
from gm.protocol.verbs import Verbs

verbs = Verbs()
_OTHER_WORDS = (("quick", "small", "rapide", "vite", "petite"), ("thorough", "properly", "fond", "profondeur"))


def enquire(context: HourContext, said: Said, deep: bool | None, told: str = "") -> Reply:
    """`deep` is None if the player hasn't said. `told` is the sentence that they said it in."""
    seat = speaker(context, said)
    if deep is None:
        kinds = [verb for verb in verbs if verb.run in (light, deep_)]
        own = replace(said, seat=seat)
        options = [
            Option(_(verb.help), do(enquire, own, verb.run is deep_, told), (*verb.english, *verb.french, *also))
            for verb, also in zip(kinds, _OTHER_WORDS, strict=True)
        ]
        raise undecided(_("Which Enquête?"), options, ENQUIRING)
    read = arguments(context, said.text)
    wish = Wish(seat, read, said.sure, deep, told and labelled(seat, quoted(told)))
    return on_alert(context, read.alert, list(context.world.timeline.open_alerts), _enquire_on, wish, ENQUIRING)


def _enquire_on(context: HourContext, alert: int, wish: Wish) -> Reply:
    move = Enquire(wish.seat, alert, wish.deep, "red", wish.read.secondary)
    move.check_in_public(context.world.state)
    if move.could_be_expert(context.world.state) and not wish.sure:
        return _offer_the_secondary(context, move, wish)
    return _warned(context, move, wish)


def _offer_the_secondary(context: HourContext, move: Enquire, wish: Wish) -> Question:
    name = vocabulary.expertise_name(context.world.table.seat(wish.seat).secondary)
    gain = _("it would turn a Decoy up for everyone") if wish.deep else _("you would see two Decoys, not one")
    ask = _("{seat}, your secondary Expertise, {name}, fits: {gain}. It serves once a game. Spend it?")
    options = [
        Option(_("yes"), do(_warned, replace(move, secondary=True), wish), tuple(YES)),
        Option(_("no"), do(_warned, move, wish), tuple(NO)),
    ]
    blocks = [Block(ask.format(seat=wish.seat, name=name, gain=gain), "ask")]
    return loosely(Question(blocks, options, options[1].act, takes_no=True, topic=ENQUIRING))


def _warned(context: HourContext, move: Enquire, wish: Wish) -> Reply:
    move.check_in_public(context.world.state)
    faces: tuple[Face, ...] = ("red", "black", "joker")
    moves: dict[Pick | None, Move] = {card: replace(move, card=card) for card in faces}
    ask = _("Which card do you discard?") if wish.deep else _("Which card do you lay as your Early Vote?")
    if not wish.deep and context.world.table.seat(wish.seat).has_early_vote:
        ask = f"{_('The one that you laid before will be discarded.')} {ask}"
    act = do(with_card, wish.seat, wish.read.pick, moves, ask, "", wish.telling)
    if wish.sure or not (caution := warning(context.world, move)):
        return act.run(context)
    return replace(confirmation(caution, act), topic=ENQUIRING)


@verbs.add(
    "light", "légère", N_("[ALERTE] [CARD] [secondary]"), N_("Light Enquête: lay an Early Vote, see one or two Decoys")
)
def light(context: HourContext, said: Said) -> Reply:
    return enquire(context, said, False)


@verbs.add(
    "deep",
    "approfondie",
    N_("[ALERTE] [CARD] [secondary]"),
    N_("Deep Enquête: discard, and an expert turns a Decoy up"),
)
def deep_(context: HourContext, said: Said) -> Reply:
    return enquire(context, said, True)


@verbs.add("enquiry investigate", "enquête enquêter", N_("light|deep …"), N_("either Enquête"), anytime=True)
def enquiry(context: HourContext, said: Said) -> Reply:
    first, _space, rest = said.text.partition(" ")
    if (verb := verbs.get(first)) and verb.run in (light, deep_):
        return verb.run(context, replace(said, text=rest))
    arguments(context, said.text)  # otherwise it is a sentence
    return enquire(context, said, None)
