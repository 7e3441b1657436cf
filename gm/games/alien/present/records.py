"""Events as the chronicle tells them: who did what, in whole sentences and with no numbers."""

from collections.abc import Sequence

from engine.alien import events
from engine.core import Event
from gm.base.language import N_, _, listing
from gm.games.alien.content.texts import card_text
from gm.games.alien.present import vocabulary
from gm.games.alien.world import AlienWorld
from gm.protocol.blocks import Block

_ROLLS = {
    ("peaceful", "all"): N_("{alien} wins {human} over."),
    ("peaceful", "some"): N_("{alien} makes some headway with {human}."),
    ("peaceful", "none"): N_("{alien} gets nowhere with {human}."),
    ("violent", "some"): N_("{alien} strikes at {human}, who holds firm."),
    ("violent", "none"): N_("{alien} strikes at {human}, and misses."),
}
_LOSSES = {
    "dead": N_("{alien} dies."),
    "eliminated": N_("VIPER eliminates {alien}."),
    "resistance": N_("{alien} joins the human resistance."),
}
_OPTIONS = {
    "purity_up": N_("{alien} comes out of it purer."),
    "purity_down": N_("{alien} comes out of it less pure."),
    "doubt_up": N_("{alien} comes out of it with more doubts."),
    "doubt_down": N_("{alien} comes out of it with fewer doubts."),
    "add_benign": N_("{alien} is left with a feeling."),
    "erase_benign": N_("{alien} is cured of a feeling."),
    "erase_grave": N_("{alien} is cured of a feeling."),
}


def records(world: AlienWorld, happened: Sequence[Event]) -> list[Block]:
    """Always one block, since even an empty one keeps the screen's own rows out of the chronicle."""
    sentences = []
    for event in happened:
        if wording := _in_the_field(event) or _on_the_arche(event):
            data = event.as_data()
            key = data.get("key") or (data.get("target") if isinstance(event, events.Roll) else None)
            sentences.append(wording.format(**data | _named(event) | {"human": world.human(key) if key else ""}))
    return [Block(" ".join(sentences), "record")]


def _named(event: Event) -> dict[str, str]:
    match event:
        case events.Enlisted():
            return {"profile": vocabulary.profile_name(event.profile)}
        case events.Equipped():
            return {"cards": listing(card_text(card).name for card in event.cards)}
        case events.GearUsed():
            return {"card": card_text(event.card).name}
        case events.OptionTaken(option="keep", detail=str(card)):
            return {"card": card_text(card).name}
        case events.Denounced(target=str(target)):
            return {"other": target}
        case events.Inquisition():
            return {"suspects": listing(event.suspects)}
    return {}


def _in_the_field(event: Event) -> str:
    match event:
        case events.Roll(target=None):
            return _("{alien} shakes off some witnesses.") if event.resolved else _("{alien} fails to slip away.")
        case events.Roll():
            how_far = "all" if event.resolved else "some" if event.successes else "none"
            return _(_ROLLS[event.approach, how_far]) if (event.approach, how_far) in _ROLLS else ""
        case events.ProblemSolved(killed=True):
            return _("{alien} kills {human}.")
        case events.ProblemSolved(stunned=True):
            return _("{alien} knocks {human} out.")
        case events.ProblemSolved(approach="violent"):
            return _("{alien} gets past {human} by force.")
        case events.ViolenceChanged():
            return _("A brawl has broken out.") if event.violence else _("The brawl is over.")
        case events.WoundsChanged() if event.change > 0:
            return _("{alien} is hurt.")
        case events.SentimentCaught():
            return _("{alien} catches a feeling.")
        case events.SentimentDenied():
            return _("{alien} smothers a feeling.")
        case events.SentimentAccepted():
            return _("{alien} gives in to a feeling: {nature}.")
        case events.Sensorezo():
            return _("{alien} listens in on the minds around.")
        case events.RequestAnswered():
            return _("{alien} does {human} a favour.") if event.obeyed else _("{alien} won’t do as {human} asks.")
        case events.Shifted():
            return _("{alien} mends a torn skin.") if event.kind == "repair" else _("{alien} puts on another face.")
        case events.Torn():
            return _("{alien} bursts out of the human skin.")
        case events.Drained():
            return _("{alien} drains what is left of {human}.")
        case events.GearUsed():
            return _("{alien} uses a matös: {card}.")
        case events.AlienLost():
            return _(_LOSSES[event.status])
    return ""


def _on_the_arche(event: Event) -> str:
    match event:
        case events.Enlisted():
            return _("{alien} joins the squad: {profile}.")
        case events.Discharged():
            return _("{alien} leaves the squad.")
        case events.Equipped() if event.cards:
            return _("{alien} signs for: {cards}.")
        case events.Inquisition():
            return _("VIPER summons {suspects}.")
        case events.Denounced(target=str()):
            return _("{alien} denounced {other} to VIPER.")
        case events.Verdict(eliminated=False):
            return _("{alien} is cleared.")
        case events.OptionTaken(option="keep"):
            return _("{alien} gets to keep a card: {card}.")
        case events.OptionTaken() if event.option in _OPTIONS:
            return _(_OPTIONS[event.option])
    return ""
