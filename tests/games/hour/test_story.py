"""A dealt game that teaches itself, talks back and remembers."""

from dataclasses import replace

import pytest

from engine.hour.cards import JOKERS
from engine.hour.menaces import ALERT_CARDS
from engine.hour.state import LONGEST_HOLD, OBJECTION_SECONDS
from gm.games.hour import alerts
from gm.games.hour.content import texts
from gm.games.hour.prep.prepared import prepared_in
from gm.games.hour.table.playing import Table
from gm.games.hour.table.world import Argument
from gm.session.chronicle import export
from gm.session.reading import hidden_from

THREE = ("Ana", "Bo", "Cy")


@pytest.fixture
def crise(start):
    return start("hour", "quick", "", "", "", "", players=THREE)


@pytest.fixture
def with_bots(start):
    return start("hour", "quick", "", "", players=("Ana",), bots=3)


def edit_seat(table, name, **changes):
    state = table.world.state
    seats = tuple(replace(seat, **changes) if seat.name == name else seat for seat in state.seats)
    table.sitting.world = replace(table.world, state=replace(state, seats=seats))


def says_one_of(pool, text):
    return any(
        entry.text.split("{")[0][:30] in text and entry.text.split("}")[-1] in text for entry in texts.table(pool)
    )


def test_how_to_play_is_answered_at_every_prompt_and_changes_nothing(start):
    table = start("hour")
    while table.world.timeline.stage == "ready":
        before = table.world
        assert "3 to 6 players" in table.type("how do we play?") and table.world is before
        table.type("")
    assert "the Crise is on" in table.type("comment on joue ?")


def test_each_idea_is_explained_once_when_it_first_matters(start):
    table = start("hour", players=THREE)
    while table.world.state.phase != "crise":
        table.type("")
    told = "\n".join(table.transcript)
    assert [told.count(words) for words in ("A Vignette is", "Each Alerte will call", "show the wrong colour")] == [
        1
    ] * 3


def test_h25_open_questions_get_a_last_vignette_and_come_back_in_the_crise(start):
    table = start("hour", "menace AD", "table", *["1"] * 4, "", "", "", players=THREE)
    assert table.last["view"]["task"] == {"kind": "loose_ends", "seat": None}
    assert "What does the monolith look like?" in table.last["text"]
    assert "Still unanswered: What does the monolith look like?" in table.type("quick", "", "", "", "", "wait 1200")
    answered = start("hour", "menace AD", *["1"] * 5, "", "", "", players=THREE)
    assert answered.last["view"]["task"]["kind"] == "nation"


@pytest.mark.parametrize("seed", range(5))
def test_h2_volunteers_get_fiches_and_great_powers_come_first(start, seed):
    table = start(
        "hour",
        "volunteer Ed",
        "Fa: volunteer",
        "menace AD",
        *["1"] * 5,
        *[""] * 6,
        players=(*THREE, "Di", "Ed", "Fa"),
        seed=seed,
    )
    assert {"Ed", "Fa"} <= {fiche["holder"] for fiche in table.last["view"]["fiches"]}
    offered = {option["label"] for option in table.last["question"]["options"][:5]}
    assert offered == {"United States", "USSR", "United Kingdom", "France", "China"}


def test_prepared_delegates_are_offered_and_their_ties_are_on_hand_in_the_crise(start):
    prep = start("prep", *["1"] * 5, "cast", menace="AD", name="ours")
    name = prep.world.premise.cast[1].partition(" (")[0]
    table = start("hour", "", players=("Ana",), prepared=prepared_in("ours"))
    table.type("2", "", "", "Bravo, we shared a cell", "", "", "I want his job", "", "", "", "")
    assert table.world.timeline.stage == "running"
    told = table.type("what was my motivation?")
    assert name in told and "we shared a cell" in told and "I want his job" in told


@pytest.mark.parametrize(("answer", "seen"), [("yes", 2), ("no", 1), ("", 1)])
def test_h11_a_matching_secondary_expertise_is_offered(crise, answer, seen):
    wanted = ALERT_CARDS[crise.world.state.fiches[0].card][1]
    edit_seat(crise, "Ana", primary="attack" if wanted != "attack" else "protection", secondary=wanted, hand=("2H",))
    assert "Spend it?" in crise.type("Ana: light 1 red") and not crise.events("enquiry")
    crise.type(answer)
    assert crise.events("enquiry")[0]["seen"] == seen and crise.world.state.seat("Ana").secondary_spent == (seen == 2)


def test_h14_a_vote_waits_while_an_objector_picks_a_card_but_not_for_ever(crise):
    edit_seat(crise, "Ana", hand=("2H", "3H"))
    crise.type("wait 1800", "Ana: call 1 red", "Bo: light 1!")
    crise.runner.run(crise.session.elapse(LONGEST_HOLD))
    assert not crise.world.state.vote.is_open
    crise.runner.run(crise.session.elapse(OBJECTION_SECONDS))
    assert crise.world.state.vote.is_open


def test_h1_the_four_answers_change_only_once_alerte_i_is_out(start, crise):
    assert "once Alerte I" in start("hour", "menace AD", players=THREE).refuses("truth A")
    cards, before = [fiche.card for fiche in crise.world.state.fiches], crise.world.premise.truths
    crise.type("truth B")
    assert [a != b for a, b in zip(before, crise.world.premise.truths, strict=True)] == [False, True, False, False]
    assert cards == [fiche.card for fiche in crise.world.state.fiches]


def test_an_enquete_in_plain_words_is_typed_in_the_clear_and_goes_in_the_chronicle(crise):
    line = "Ana: I call my contacts in the harbour police"
    assert hidden_from(crise.sitting, line) is None and hidden_from(crise.sitting, f"{line} with a red card")
    edit_seat(crise, "Ana", secondary_spent=True)
    assert "Which Enquête?" in crise.refuses(line)
    crise.type("1")
    crise.send("1", seat="Ana", origin="private")
    assert "the minute is yours" in crise.last["text"]
    assert "I call my contacts in the harbour police" in "".join(export(crise.sitting, "md"))


@pytest.mark.parametrize(
    ("line", "pool"),
    [
        ("Bravo, what colour did you see?", "bot_keeps_the_rule"),
        ("Bravo, you're a traitor", "bot_accused"),
        ("Kilo, who do you suspect?", "bot_trusts"),
        ("Nice tie, Delta", "bot_aside"),
    ],
)
def test_a_bot_answers_within_the_golden_rule(with_bots, line, pool):
    told = with_bots.type(line)
    assert says_one_of(pool, told) and not {"red", "black"} & set(told.lower().split())


@pytest.mark.parametrize("allegiance", ["2H", min(JOKERS)])
def test_a_bot_says_when_it_is_won_over_whatever_its_allegiance(with_bots, allegiance):
    edit_seat(with_bots, "Bravo", allegiance=allegiance)
    table = Table(replace(with_bots.world, bot_looks={"Bravo": ("JH",)}, arguments=()))
    table.ask("Bravo", 1)
    other = "red" if table.events[-1].colour == "black" else "black"
    table.plead(Argument("Ana", 1, other, firm=True))
    assert (table.events[-1].seat, table.events[-1].colour, table.events[-1].changed) == ("Bravo", other, True)


def test_a_bot_takes_over_a_seat_and_gives_it_back(crise):
    crise.type("wait 3600", "Cy has to go", "")
    assert crise.events("voted")[0]["seat"] == "Cy" and "Cy" not in crise.last["private"]
    crise.type("back Cy")
    assert crise.world.people == THREE


def test_the_story_follows_on_and_its_chronicle_holds_no_prompts(with_bots):
    with_bots.type("fait The tides have stopped")
    while not with_bots.last["over"]:
        with_bots.type("wait" if with_bots.world.timeline.is_ticking else "done")
    world, told = with_bots.world, "\n".join(with_bots.transcript)
    first = alerts.as_written(world.premise, world.state.fiches[0].card, with_bots.sitting.context.picker())
    assert any(
        getattr(first, outcome) in told
        for outcome in ("wary_success", "wary_failure", "aggressive_success", "aggressive_failure", "deadlock")
    )
    assert first.known_as in told and "To work in · The tides have stopped" in told
    ending = told.rpartition("Alertes resolved well")[2]
    assert (
        world.premise.name in ending
        and alerts.ultimatum(world.premise, first.alert, with_bots.sitting.context.picker()).text in ending
    )
    chronicle = "".join(export(with_bots.sitting, "md"))
    assert chronicle.index("## Faits") < chronicle.index("## THE MENACE") and "Played on" in chronicle
    assert not any(
        words in chronicle for words in ("can now be voted", "Decoy", "has voted", "Ballots on", "hourglass")
    )


def test_the_clock_guides_a_table_up_to_the_deal(start):
    clock = start("clock", "guide", "", "")
    assert "Which Menace?" in clock.last["text"]
    assert "What does the monolith look like?" in clock.type("AD") and "Riots" in clock.type("")
    while clock.world.guide_step:
        clock.type("")
    assert "Allegiances and hands" in "".join(clock.transcript) and "The Alerte cards?" in clock.last["text"]
