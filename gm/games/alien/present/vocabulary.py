"""The game's terms as players read them: profiles, cards, options, and why a move is refused."""

from engine.alien.cards import CARDS
from engine.alien.numbers import PROFILES, RECHARGE
from engine.core import Refusal
from gm.base.language import N_, _, ngettext
from gm.games.alien.content.texts import card_text

# The name to show, then the words that pick it in either language.
PROFILE_NAMES = {
    "strategist": (N_("Strategist"), "strategist", "stratège"),
    "veteran": (N_("Veteran"), "vétéran"),
    "infiltrator": (N_("Infiltrator"), "infiltrator", "infiltrateur"),
    "softheart": (N_("Soft Heart"), "soft heart", "softheart", "cœur tendre"),
    "egghead": (N_("Egghead"), "egghead", "crâne d’œuf"),
    "brute": (N_("Force of Nature"), "force of nature", "force de la nature", "brute"),
    "mole": (N_("VIPER Mole"), "viper mole", "taupe de la section viper"),
    "rookie": (N_("Rookie"), "rookie", "jeune naïf"),
    "collector": (N_("Collector"), "collector", "collectionneur"),
}
KINDS = {"gun": "gün", "brain": "cervö", "gadget": "matös"}
DOMAINS = {
    "authority": N_("authority"),
    "commerce": N_("commerce"),
    "family": N_("family"),
    "technology": N_("technology"),
    "paperwork": N_("paperwork"),
    "leisure": N_("leisure"),
}
APPROACHES = {"peaceful": N_("peacefully"), "violent": N_("violently")}
ENVELOPES = {"intact": "", "torn": N_("envelope torn"), "shredded": N_("envelope in shreds")}
STATUSES = {"dead": N_("dead"), "eliminated": N_("eliminated"), "resistance": N_("gone over to the resistance")}
# What is shown, then the English and the French that pick it.
OPTIONS = {
    "nothing": (N_("nothing"), "nothing", "rien"),
    "doubt_down": (N_("doubt −1"), "less doubt", "moins de doute"),
    "doubt_up": (N_("doubt +1"), "more doubt", "plus de doute"),
    "purity_down": (N_("purity −1"), "less purity", "moins de pureté"),
    "purity_up": (N_("purity +1"), "more purity", "plus de pureté"),
    "add_benign": (N_("gain a ♣ benign sentiment"), "gain benign", "gagner bénin"),
    "erase_benign": (N_("erase a ♣ benign sentiment"), "erase benign", "effacer bénin"),
    "erase_grave": (N_("erase the ♠ grave sentiment “{detail}”, purity +1"), "erase grave", "effacer grave"),
    "keep": (N_("keep {detail}"), "keep", "garder"),
}
_DRAWBACKS = {"loud": N_("alert +1 a shot"), "recoil": N_("wounds you"), "showy": N_("Crowd +1 a shot")}
_EFFECTS = {
    "disperse": N_("Crowd −{n}"),
    "heal": N_("heals {n} wounds"),
    "hush": N_("alert −{n}"),
    "recharge": N_("one BPM recharge"),
    "reroll": N_("next roll: failed dice are rolled again"),
    "calm": N_("ends violence"),
    "shed": N_("sheds all discretion"),
}

REFUSALS = {
    "no_such_alien": N_("There is no {name} in the squad."),
    "no_such_problem": N_("There is no problem {number} on the table."),
    "not_in_mission": N_("That can only be done during a mission."),
    "alien_is_gone": N_("{name} is no longer with the squad."),
    "only_reactions": N_("The meneur has a coup coming. First you may only accept a sentiment or use the BPM."),
    "coup_first": N_("The meneur plays a coup first."),
    "not_awaited": N_("This is not the moment for that."),
    "not_your_decision": N_("This decision is {name}’s."),
    "wrong_number_of_faces": N_("Dice in this roll: {pool}. Faces given: {given}."),
    "not_a_face": N_("A die shows 1 to 6."),
    "nobody_to_flee": N_("At Crowd 0 there is nobody left to flee from."),
    "violence_only": N_("While violence is on, only violence works. Accepting a sentiment ends it."),
    "torn_in_public": N_("With a torn envelope you can’t act peacefully in front of witnesses. Mend it first."),
    "peaceful_gun": N_("A gün is no help in a peaceful roll."),
    "card_not_held": N_("You don’t have {card}."),
    "not_a_gun": N_("{card} is not a gün."),
    "not_enough_discretion": N_("You can only spend the discretion dice you have: {held}."),
    "no_minds": N_("At Crowd 0 there are no minds to read."),
    "no_questions": N_("You have no question left. Sensorezo gives as many as the Crowd."),
    "no_request": N_("No human is waiting for that answer."),
    "no_benign": N_("That takes a benign sentiment, and you have none."),
    "already_leaving": N_("You have six grave sentiments: you are already leaving for the resistance."),
    "envelope_beyond_repair": N_("An envelope in shreds can’t be mended: it takes a new one."),
    "nothing_to_repair": N_("Your envelope isn’t torn."),
    "repair_first": N_("Mend your envelope before you change its looks."),
    "not_enough_charge": N_(
        "Your BPM is too low: a new envelope takes a recharge, a repair or a disguise half of one."
    ),
    "already_torn": N_("Your envelope is already torn."),
    "no_body": N_("You can only drain a human that you killed here."),
    "bpm_full": N_("Your BPM is full."),
    "card_not_drawn": N_("Pick among the cards drawn, each once."),
    "too_many_cards": N_(
        "You may hold {limit} cards, kept ones included, plus your profile’s extra one if it has one."
    ),
    "card_not_kept": N_("Only a card kept from an earlier mission can be handed back; {card} isn’t one."),
    "not_a_gadget": N_("{card} is no matös: a gün goes with a violent roll, and a cervö works by itself."),
    "gadget_useless_now": N_("{card} would change nothing right now, and works only once."),
    "only_on_arche": N_("That is done on the Arche, between missions."),
    "no_such_profile": N_("There is no such profile."),
    "squad_full": N_("A squad has {limit} aliens at most."),
    "name_taken": N_("There is already a {name} in the squad."),
    "empty_squad": N_("A mission needs at least one alien."),
    "unsound_plan": N_("A Plan has {steps} steps, each with two problems or more."),
    "already_wished": N_("You have already asked to abandon; it takes a majority."),
    "no_wish": N_("You haven’t asked to abandon."),
    "table_full": N_("The table holds {limit} problems at most."),
    "problem_dice": N_("A problem has 1 to {limit} dice."),
    "cannot_vanish": N_("A problem can vanish once a step, and never the last one."),
    "crowd_range": N_("The Crowd goes from 0 to {limit}."),
    "gift_range": N_("Give or take between 1 and {limit} dice."),
    "crowd_full": N_("The Crowd stops at {limit}."),
    "request_in_violence": N_("Nobody asks for favours during violence."),
    "already_asked": N_("That human has already asked for something."),
    "no_grounds_for_suspicion": N_("Suspicion only follows a denial or a repeated sensorezo."),
    "not_enough_alert": N_("The meneur can only spend the alert dice in hand: {held}."),
    "cannot_denounce": N_("You can only denounce another alien who is not summoned already."),
    "unfair_division": N_(
        "Divide all the dice ({held}) among the suspects ({count}), one each at least while they last."
    ),
    "option_not_open": N_("That option isn’t open to you: scores move between 1 and 5, and you erase what you have."),
}


def refusal_text(refusal: Refusal) -> str:
    values = dict(refusal.values)
    if values.get("card") in CARDS:
        values["card"] = card_text(str(values["card"])).name
    return _(REFUSALS[refusal.rule]).format(**values)


def profile_name(profile: str) -> str:
    return _(PROFILE_NAMES[profile][0])


def profile_power(name: str) -> str:
    profile = PROFILES[name]
    if profile.extra_card:
        return _("one more {kind}").format(kind=KINDS[profile.extra_card])
    if profile.extra_sensorezo:
        return _("one more die in sensorezo")
    if profile.extra_boxes:
        return _("one more wound box")
    return _("starts with a sentiment") if profile.benign else ""


def card_effect(name: str) -> str:
    card = CARDS[name]
    if card.effect:
        effect = _(_EFFECTS[card.effect]).format(n=card.amount)
    elif card.domain:
        effect = _("+1 peaceful die against {domain}").format(domain=_(DOMAINS[card.domain]))
    else:
        effect = ngettext("{n} KILL", "{n} KILLS", card.kills).format(n=card.kills)
    return ", ".join([KINDS[card.kind], effect, *([_(_DRAWBACKS[card.drawback])] if card.drawback else [])])


def option_text(option: str, detail: str | None) -> str:
    return _(OPTIONS[option][0]).format(detail=card_text(detail).name if option == "keep" and detail else detail)


def recharges(charge: int) -> str:
    whole, half = divmod(charge, RECHARGE)
    return f"{whole or ''}½" if half else str(whole)
