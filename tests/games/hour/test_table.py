import json
from dataclasses import replace
from random import Random

import pytest

from engine.hour.cards import JOKERS, face
from engine.hour.state import Seat
from gm.base.errors import Illegal
from gm.games.hour.table import simulate
from gm.model.endpoint import Endpoint
from gm.model.storyteller import ModelStoryteller
from gm.session.chronicle import export
from gm.session.reading import hidden_from
from tests.model.mock_server import MockServer, Reply

THREE = ("Ana", "Bo", "Cy")


@pytest.fixture
def crise(start):
    return start("hour", "quick", "", "", "", "", players=THREE)


def test_the_opening_phases_in_players_own_words(start):
    table = start("hour", "Ana, Bo et Cy", "menace AB", *["table"] * 5)
    speaker = table.last["view"]["task"]["seat"]
    assert f"Vignette: {speaker}, show us the Menace" in table.last["text"]
    assert "turn" in table.refuses(f"{next(name for name in THREE if name != speaker)}: done")
    assert "Fait 1 · It hums" in table.type("It hums") and "Fait 1 · It sings" in table.type("amend 1 It sings")
    table.type("", "", "", "russe", "Poet laureate", "3 1")
    assert "that one is taken" in table.refuses("URSS")
    seat = next(seat for seat in table.last["view"]["seats"] if seat["nation"])
    assert (seat["nation"], seat["role"], seat["primary"], seat["secondary"]) == (
        "ussr",
        "Poet laureate",
        "attack",
        "investigation",
    )


def test_a_card_is_asked_for_in_private(crise):
    assert "Who?" in crise.refuses("light")
    crise.type("Bo")
    assert crise.last["text"] == "" and "Which card" in crise.last["private"]["Bo"]["text"]
    crise.type("Bo: 1")
    assert [event["type"] for event in crise.last["private"]["Bo"]["events"]] == ["looked"]
    assert "'looked'" not in str([crise.last["events"], crise.last["private"]["Ana"]])


def test_a_refusal_that_would_betray_a_hand_is_private(crise):
    name = next(seat.name for seat in crise.world.state.seats if not set(seat.hand) & set(JOKERS))
    assert crise.refuses(f"{name}: light 1 joker") == crise.last["text"] == "Refused, for a secret reason."
    assert "no such card" in crise.last["private"][name]["error"]


def test_asking_for_help_does_not_show_a_private_question(crise):
    crise.type("Bo: light 1")
    assert "Which card" not in crise.type("?")


def test_a_ballot_chosen_too_late_stays_out_of_the_next_vote(crise):
    crise.type("wait 1800", "Bo: call 1 black", "wait 10")
    assert "under way is on Alerte I." in crise.refuses("Cy: vote red 2")
    crise.type("Cy: vote")
    asked = crise.pending
    crise.type("wait 700", "Bo: call 2 red", "wait 10")
    with pytest.raises(Illegal, match="has closed"):
        asked.options[0].act.run(crise.sitting.context)


def test_a_stray_line_does_not_start_the_clock(start):
    table = start("hour", "quick", "", "", "", players=THREE)
    assert "standing for “hang on”?" in table.type("hang on")
    table.type("no", "what is a Decoy?")
    assert table.world.timeline.stage == "ready"
    assert "in the story: three days" in table.type("three days", "")


def test_questions_are_not_reopened_in_the_crise(crise):
    assert "amend" in crise.refuses("revisit 1")


def test_warnings_come_first(crise):
    expertise = crise.last["view"]["fiches"][0]["expertise"]
    name = next(seat["name"] for seat in crise.last["view"]["seats"] if seat["primary"] != expertise)
    assert "nobody sees" in crise.type(f"{name}: deep 1 red") and not crise.last["events"]
    assert "Pause it all the same?" in crise.type("no", "pause")
    assert "ends the Crise at once" in crise.type("no", "wait 3300", "Ana: call 4 red")


def test_undo_stops_at_cards_and_time(start):
    table = start("hour", "quick", "undo", "quick", "", players=THREE)
    assert "can’t be undone" in table.refuses("undo")
    table.type("", "", "", "wait 5", "fait Late news")
    assert "can’t be undone" in table.refuses("undo")


def test_the_journal_and_an_unfinished_export_hold_no_secret(crise):
    crise.type("Ana: light 1 red", "Ana: hand", "wait 1800", "Bo: call 1 black", "wait 10", "Cy: vote red")
    kept = json.dumps([*export(crise.sitting, "json"), *export(crise.sitting, "md")], ensure_ascii=False)
    state = crise.world.state
    assert not any(f'\\"{card}\\"' in kept for card in (*state.fiches[0].decoys, *(s.allegiance for s in state.seats)))
    assert not any(
        word in kept
        for word in ('\\"looked', 'type\\": \\"dealt', "Your hand", "Loyal", "jack of", state.fiches[3].card)
    )
    crise.type("wait 4000", "", "", "")
    assert crise.last["over"] and "The secrets" in "".join(export(crise.sitting, "md"))


def disguised(state, reader, chance):
    """A state that differs in all that `reader` may not know. Their own cards, and the looks they will get, stay."""
    others = [seat for seat in state.seats if seat.name != reader]
    cards = [*state.stock, *(card for seat in others for card in (*seat.hand, seat.allegiance))]
    chance.shuffle(cards)

    def redealt(seat: Seat):
        return (
            replace(seat, allegiance=cards.pop(), hand=tuple(cards.pop() for _card in seat.hand))
            if seat in others
            else seat
        )

    def swapped(fiche):
        other = next(card for card in fiche.decoys if face(card) != face(fiche.resolution))
        return replace(
            fiche, resolution=other, decoys=tuple(fiche.resolution if card == other else card for card in fiche.decoys)
        )

    seats = tuple(map(redealt, state.seats))
    first, second, third, fourth = state.fiches
    hidden = (swapped(second), replace(swapped(third), card=fourth.card), replace(swapped(fourth), card=third.card))
    return replace(state, seats=seats, stock=tuple(cards), fiches=(first, *hidden))


@pytest.mark.parametrize("seed", range(6))
def test_games_that_differ_only_in_secrets_look_the_same(start, seed):
    """To Ana, to the table and to the model, until a Vote is counted or Alerte III is turned up."""
    names, chance = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")[: 3 + seed % 4], Random(seed)
    with MockServer(lambda request: Reply("A courier brings word.")) as one, MockServer(one.answer) as two:
        tables = [start("hour", "quick", *[""] * (len(names) + 1), players=names, seed=seed) for _table in range(2)]
        tables[1].sitting.world = replace(tables[1].world, state=disguised(tables[1].world.state, "Ana", chance))
        assert tables[0].world != tables[1].world
        for table, server in zip(tables, (one, two), strict=True):
            table.save.overwrite_snapshot(table.world, "")
            table.reopen(ModelStoryteller(Endpoint("mock", server.url)))
            table.runner.run(table.sitting.teller.settle())

        def both(*lines):
            for table, line in zip(tables, lines * 2, strict=False):
                table.send(line)
            seen = [{**table.last, "private": table.last["private"]["Ana"]} for table in tables]
            assert seen[0] == seen[1], lines

        def own_move(table, name, verb):
            """The same move in public, with whichever card that seat has."""
            return next(
                (line for line in table.last["private"][name]["choices"] if line.startswith(f"{name}: {verb}")), "board"
            )

        probes = [
            "board",
            "?",
            "inspire",
            "inspire a free request",
            "faits",
            "undo",
            "Ana: hand",
            "Ana: light 3 red",
            "Ana: light 1 joker",
        ]
        probes += [
            "Bo: deep 4 red",
            "Ana: vote red",
            "Ana: light 1 black secondary",
            "Ana: call 2 red",
            "Bo: light",
            "Ana: abstain",
        ]
        while tables[0].world.timeline.now < 1800:
            both(chance.choice(probes))
            name, verb = chance.choice(names), chance.choice(["light 1", "deep 1", "light 2"])
            both(*(own_move(table, name, "light 1" if name == "Ana" else verb) for table in tables))
            both(f"wait {chance.randrange(30, 200)}")
        both(*(own_move(table, "Bo", "call 1") for table in tables))
        both("wait 10")
        both(*(own_move(table, "Cy", "vote") for table in tables))
        assert [request.body for request in one.requests] == [request.body for request in two.requests] != []


def test_bots_argue_without_naming_a_colour(start):
    table = start("hour", "start", "wait 4000", bots=6)
    lines = [
        line.text
        for _events, lines in table.save.journal()
        for line in lines
        if line.text.split(":")[0] in table.world.bots
    ]
    spoken = [line for line in lines if "“" in line]
    assert table.last["over"] and len(spoken) > 5
    assert not any(word in line.lower().split() for line in spoken for word in ("red", "black", "decoy", "card"))


def test_careful_bots_beat_random_ones_and_a_traitor_hurts():
    def games(style, count):
        return [simulate.play(seed, 3 + seed % 2, style) for seed in range(count)]

    def wins(states):
        return sum(bool(state.timeline.results[-1]) for state in states) / len(states)

    careful = games("careful", 360)
    betrayed = [state for state in careful if any(seat.allegiance in JOKERS for seat in state.seats)]
    assert wins(careful) > wins(games("random", 60)) + 0.3 and wins(betrayed) < wins(careful) - 0.1


@pytest.mark.parametrize("typed", ["{}: vote red", "{} vote red"])
@pytest.mark.parametrize("name", ["Note", "Deep", "Light", "Pass", "Undo"])
def test_a_player_named_like_a_command_is_a_player(start, name, typed):
    table = start(
        "hour", "quick", "", "", "", "", "wait 1800", "Ana: call 1 red", "wait 10", players=("Ana", name, "Cy")
    )
    assert f"{name} has voted" in table.type(typed.format(name))
    assert "vote red" not in "".join(export(table.sitting, "md"))


@pytest.mark.parametrize(
    ("public", "secret"),
    [
        ("Ana: ligth ", "1 b"),
        ("Ana: dep ", "1 r"),
        ("Ana: I vote ", "wary"),
        ("Ana: je vote ", "pour le couvre-feu"),
        ("Zed: vtoe ", "aggressive"),
        ("Ana: I play ", "my early one"),
    ],
)
def test_a_card_is_hidden_after_a_slip_and_in_a_sentence(crise, public, secret):
    assert hidden_from(crise.sitting, public + secret) == len(public)
    assert secret not in crise.send(public + secret)["text"] and hidden_from(crise.sitting, "Ana: argue 1 wary") is None


def test_a_vote_typed_before_the_crise_is_hidden_too(start):
    assert hidden_from(start("hour", "Ana, Bo, Cy", "quick").sitting, "Ana: vote red") == len("Ana: vote ")
