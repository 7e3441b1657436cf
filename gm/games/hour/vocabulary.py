"""The game's terms as players read and type them, and why a move is refused."""

from pathlib import Path

from engine.core import Refusal
from engine.hour.cards import face
from engine.hour.menaces import CODES, MENACES, QUESTIONS
from engine.hour.timeline import HOUR
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled
from gm.base.phrases import Phrases
from gm.base.text import fold, lookup, number, words
from gm.games.hour.content import texts

PHRASES = Phrases(Path(__file__).parent / "phrases.toml")
NUMERALS = {1: "I", 2: "II", 3: "III", 4: "IV"}
# What is shown, then the words that pick it in either language.
MENACE_NAMES = {
    "messages": (N_("Messages"), "messages"),
    "saucers": (N_("Saucers"), "saucers", "soucoupes"),
    "monolith": (N_("Monolith"), "monolith", "monolithe"),
    "strangers": (N_("Strangers"), "strangers", "étrangers"),
    "possession": (N_("Possession"), "possession"),
    "maelstrom": (N_("Maelstrom"), "maelstrom"),
}
EXPERTISES = {
    "investigation": (N_("Investigation"), "investigation"),
    "population": (N_("Population"), "population"),
    "attack": (N_("Attack"), "attack", "attaque"),
    "protection": (N_("Protection"), "protection"),
}
METHODS = {
    "aggressive": (N_("Aggressive"), "aggressive", "agressive", "agressif", "red", "rouge"),
    "wary": (N_("Wary"), "wary", "méfiante", "méfiant", "black", "noir", "noire"),
}
METHOD_OF = {"red": "aggressive", "black": "wary"}
PICKS = {
    "red": (N_("red"), *METHODS["aggressive"][1:]),
    "black": (N_("black"), *METHODS["wary"][1:]),
    "joker": (N_("joker"), "joker"),
    "early": (N_("early"), "early", "anticipé"),
    "allegiance": (N_("allegiance"), "allegiance", "allégeance"),
}
FICHE_CARDS = {1: N_("jacks"), 2: N_("queens"), 3: N_("kings"), 4: N_("aces")}
# Each of the four questions, then what its Oui and its Non establish.
FOUR_QUESTIONS = {
    "A": (N_("Does the public know about it?"), N_("known to the public"), N_("kept secret")),
    "B": (N_("Has it sent a message?"), N_("has sent a message"), N_("has said nothing")),
    "C": (N_("Does it respond to what people do?"), N_("responds to people"), N_("responds to nothing")),
    "D": (N_("Is it confined to one area?"), N_("confined to one area"), N_("not confined")),
}
PURPOSES = {
    "table": N_("hourglass"),
    "alert": N_("Alerte"),
    "enquiry": N_("Enquête"),
    "call": N_("objections"),
    "ballot": N_("ballots"),
    "overtime": N_("ballots"),
    "consequences": N_("consequences"),
}
_SUITS = {"H": "♥", "D": "♦", "S": "♠", "C": "♣"}
_COURT = {"J": N_("jack"), "Q": N_("queen"), "K": N_("king"), "A": N_("ace")}
_SUIT_NAMES = {"H": N_("hearts"), "D": N_("diamonds"), "S": N_("spades"), "C": N_("clubs")}

ENDS_THE_CRISE = N_("Resolving Alerte IV ends the Crise at once, and any open Alerte fails.")
REFUSALS = {
    "two_yeses": N_("Exactly two of the four questions are answered yes."),
    "clock_not_started": N_("The clock hasn’t started yet."),
    "hour_is_over": N_("The hour is over: no more Enquêtes, and no Vote but the final one."),
    "paused": N_("The clock is paused. “resume” starts it again."),
    "not_paused": N_("The clock isn’t paused."),
    "glass_running": N_("There is one hourglass, and it has {seconds} s to run."),
    "no_such_alert": N_("The Alertes are I, II, III and IV."),
    "alert_not_triggered": N_("Alerte {alert} is only triggered at {time}."),
    "alert_resolved": N_("Alerte {alert} is resolved, and there is no second Vote."),
    "too_early_to_vote": N_("Alerte {alert} can be voted on from {time}."),
    "cards_of_another_menace": N_("The Alerte cards already named belong to another Menace."),
    "menace_unknown": N_("To draw Alerte cards I need to know the Menace."),
    "already_drawing": N_("I am drawing the Alerte cards already."),
    "card_not_in_pool": N_("That card isn’t among this Menace’s six, or has come up already."),
    "already_started": N_("The clock has started already."),
    "no_glass_of_yours": N_("Only an hourglass that you turned yourselves can be stopped."),
    "no_such_seat": N_("Nobody called {name} sits at this table."),
    "empty_hand": N_("That costs a card, and your hand is empty."),
    "no_such_card": N_("You have no such card in hand."),
    "not_awaited": N_("This is not the moment for that."),
    "not_your_turn": N_("It is {name}’s turn."),
    "table_size": N_("The game takes {low} to {high} seats, bots included."),
    "nation_taken": N_("Each character comes from a different nation, and that one is taken."),
    "same_expertise": N_("The two Expertises must differ."),
    "relation_needs_another": N_("A relation is with another player’s character: name them."),
    "already_looked": N_("Each player gets one free look, and you have had yours."),
    "no_decoys": N_("Alerte {alert} has no Decoy left to look at."),
    "secondary_spent": N_("A secondary Expertise serves once a game, and yours has."),
    "secondary_does_not_match": N_("Your secondary Expertise isn’t the one that this Alerte calls for."),
    "no_early_vote": N_("You have no Early Vote on the table."),
    "allegiance_in_final_only": N_("An allegiance card can only be played in the final Vote."),
    "caller_must_vote": N_("Whoever calls a Vote must vote, and you have no card."),
    "no_vote": N_("No Vote is under way; “call” starts one."),
    "ballot_not_open": N_("Ballots open once the ten seconds for objections are up."),
    "already_voted": N_("Each player has one ballot, and it is final."),
    "no_abstention_in_final": N_("Nobody abstains in the final Vote."),
    "early_vote_counts": N_("Your Early Vote counts by itself: you can replace it, but not abstain."),
    "not_dealt": N_("Hands are dealt once everyone has had their first look."),
    "fiches_dealt": N_("Volunteers are taken once everyone is seated, and until the Fiches are dealt."),
    "no_tie": N_("There is no tie to break."),
    "not_a_smallest_hand": N_("The card goes to one of the smallest hands."),
}


def refused(refusal: Refusal) -> Illegal:
    values = dict(refusal.values)
    if isinstance(alert := values.get("alert"), int):
        values["alert"] = NUMERALS[alert]
    if isinstance(time := values.get("time"), int):
        values["time"] = clock_time(time)
    values["name"] = values.get("name") or _("the table")
    owner = values.get("secret_of")
    return Illegal(_(REFUSALS[refusal.rule]).format(**values), secret_of=str(owner) if owner else None)


def clock_time(seconds: float) -> str:
    return "{:02d}:{:02d}".format(*divmod(int(min(seconds, HOUR)), 60))


def alert_name(alert: int, card: str | None = None) -> str:
    name = f"{_('Alerte')} {NUMERALS[alert]}"
    return labelled(name, texts.alert_card(card).name) if card else name


def read_alert(word: str) -> int | None:
    """1 to 4, in either kind of numeral."""
    return number(word) or {fold(numeral): alert for alert, numeral in NUMERALS.items()}.get(fold(word).strip(".:,"))


def menace_name(menace: str) -> str:
    return _(MENACE_NAMES[menace][0])


def truths(menace: str, changed: str = "") -> list[str]:
    yeses = set(CODES[menace]) ^ set(changed)
    return [_(FOUR_QUESTIONS[letter][1 if letter in yeses else 2]) for letter in QUESTIONS]


def read_menace(text: str) -> str:
    code = "".join(sorted("".join(words(text)).upper()))
    named = " ".join(word for word in words(text) if word not in ("le", "la", "les", "l", "the"))
    found = [MENACES[code]] if code in MENACES else lookup(named, MENACE_NAMES)
    if len(found) != 1:
        known = ", ".join(f"{menace_name(menace)} ({letters})" for letters, menace in MENACES.items())
        raise Unreadable(_("The Menaces are: {known}.").format(known=known))
    return found[0]


def card_rank(card: str) -> str:
    return _(_COURT[card[0]]) if card[0] in _COURT else card[:-1]


def card_name(card: str) -> str:
    """Its colour comes first, and in words: that is what matters, and what a screen reader can say."""
    if face(card) == "joker":
        return _("joker")
    rank = card_rank(card)
    return f"{_(PICKS[face(card)][0])} ({_('{rank} of {suit}').format(rank=rank, suit=_(_SUIT_NAMES[card[-1]]))})"


def card_symbol(card: str) -> str:
    return "★" if face(card) == "joker" else _SUITS[card[-1]]


def expertise_name(expertise: str | None) -> str:
    return _(EXPERTISES[expertise][0]) if expertise else ""


def method_name(card: str, method: str) -> str:
    return str(getattr(texts.alert_card(card), method))


def nation_name(nation: str) -> str:
    return known.name if (known := texts.nation(nation)) else nation


def role_name(role: str) -> str:
    return known.name if (known := texts.role(role)) else role
