"""What a meneur tells newcomers after a move: the one rule that matters next. Only a first mission has them."""

from collections.abc import Sequence

from engine.alien import events
from engine.alien.cards import CARDS
from engine.alien.effects import sentiments_from
from engine.alien.sentiments import Listen
from engine.alien.state import Alien
from engine.core import Event
from gm.base.language import _, labelled
from gm.games.alien.content.texts import card_text
from gm.games.alien.world import AlienWorld
from gm.protocol.blocks import Block

FIRST_ROLLS = 3  # after which the ways to get and spend dice are taken as known
_OF_AN_ALIEN = (events.Roll, events.DiscretionChanged, events.SentimentCaught)


def tip(world: AlienWorld, after: Sequence[Event]) -> list[Block]:
    state = world.state
    own = [event for event in after if isinstance(event, _OF_AN_ALIEN) and event.alien in world.people]
    if not own or state.mission > 1 or state.phase != "mission" or state.violence or state.awaiting:
        return []
    alien = state.alien(own[-1].alien)
    text = _for(world, alien, [event for event in own if event.alien == alien.name]) or _to_earn_a_die(world, after)
    return [Block(labelled(alien.name, text) if len(world.people) > 1 else text, "hint")] if text else []


def _for(world: AlienWorld, alien: Alien, happened: Sequence[Event]) -> str:
    has_gained = any(isinstance(event, events.DiscretionChanged) and event.change > 0 for event in happened)
    has_missed = any(isinstance(event, events.Roll) and not event.successes for event in happened)
    if alien.benign and any(isinstance(event, events.SentimentCaught) for event in happened):
        return _(
            "You can deny that feeling, for 1 doubt less and all your discretion; or accept it for someone’s sake, "
            "and add the Crowd to your next try with them."
        )
    if has_gained and sentiments_from(alien, 1):
        return _("One more discretion die, and you catch a feeling. Spend them: say “all in” with your next try.")
    if world.state.rolls > FIRST_ROLLS:
        return ""
    if (has_gained and alien.discretion == 1) or (has_missed and alien.discretion):
        return _("You have discretion to add to a roll: say “all in” with your next try.")
    return _to_better_the_odds(world, alien) if has_missed else ""


def _to_better_the_odds(world: AlienWorld, alien: Alien) -> str:
    if world.state.requests:
        return ""
    gain = Listen(alien.name).gain(world.board)
    if gain and not world.state.listened and not sentiments_from(alien, gain):
        return _("For better odds, read the minds around you: discretion +{n}, and as many questions.").format(n=gain)
    if card := next((card for card in alien.gear if CARDS[card].effect == "reroll"), None):
        return _("For better odds, use your {card} first: it rerolls your misses.").format(card=card_text(card).name)
    return ""


def _to_earn_a_die(world: AlienWorld, after: Sequence[Event]) -> str:
    asking = [world.human(event.key) for event in after if isinstance(event, events.RequestMade)]
    favour = _("Do {human} that favour, and you have one more die for your next try.")
    return favour.format(human=asking[0]) if asking and world.state.step == 1 else ""
