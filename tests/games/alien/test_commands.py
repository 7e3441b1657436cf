from dataclasses import replace

import pytest

from gm.base.errors import Ambiguous, Illegal, Unreadable
from gm.session.completion import completions


def give(table, name="Zorg", **changes):
    state = table.world.state
    aliens = tuple(replace(alien, **changes) if alien.name == name else alien for alien in state.aliens)
    table.sitting.world = replace(table.world, state=replace(state, aliens=aliens))
    return table


@pytest.mark.parametrize(
    "line",
    [
        "peaceful 1 +1",
        "PACIFIQUE 1 1 dé",
        "p guard 1d",
        "  Zorg :  peaceful  [1]  + 1 ",
        "/peaceful gerard 1 die",
        "peaceful the gaurd +1!",
    ],
)
def test_a_short_command_however_it_is_typed(shop, line):
    give(shop, discretion=2).type(line)
    (roll,) = shop.events("roll")
    assert (roll["approach"], roll["target"], roll["spent"]) == ("peaceful", "supermarket/guard", 1)


@pytest.mark.parametrize(
    ("line", "kind", "says"),
    [
        ("qsdfgh", Unreadable, "You can type “peaceful 1”"),
        ("peacful 1", Ambiguous, "Did you mean “peaceful 1”"),
        ("peaceful 1 -1", Unreadable, "negative"),
        ("Krii: peaceful 1", Unreadable, "Nobody plays Krii"),
        ("peaceful", Ambiguous, "2  Chatty cashier"),
        ("peaceful 7", Illegal, "no problem 7"),
        ("peaceful 1 +3", Illegal, "discretion dice you have: 0"),
        ("deny", Illegal, "you have none. You can type"),
        ("peaceful 1 = 3 4", Illegal, "Faces given: 2"),
    ],
)
def test_three_kinds_of_refusal(shop, line, kind, says):
    assert says in shop.refuses(line) and isinstance(shop.outcome.error, kind)


@pytest.mark.parametrize(("line", "answer"), [("peacful 2", ""), ("peaceful", "2"), ("peaceful", "cashier")])
def test_a_slip_or_an_ambiguity_is_settled_by_the_next_line(shop, line, answer):
    shop.refuses(line)
    shop.type(answer)
    assert shop.events("roll")[0]["target"] == "supermarket/cashier"


def test_the_best_gun_without_a_drawback_is_the_default(shop):
    guns = []
    for line in ("violent 1", "violent 1 foghorn", "violent 1 unarmed"):
        give(shop, gear=("stapler", "harpoon", "foghorn")).type(line)
        guns.append(shop.events("roll")[0]["gun"])
        shop.type("undo")
    assert guns == ["harpoon", "foghorn", None]


def test_a_warning_comes_before_a_sentiment(shop):
    assert "Discretion 2 → 4" in give(shop, discretion=2).type("sensorezo") and not shop.last["events"]
    assert "sensorezo!" in shop.last["choices"]
    shop.type("no", "sensorezo", "odds", "oui")
    assert shop.events("sentiment_caught")


def test_odds_are_exact(shop):
    text = give(shop, discretion=2).type("odds peaceful 1 +1")
    assert "Solved at once: 25%" in text and "1+ 75% (3/4)" in text
    assert "Suspicious guard: +0 0% · +1 25% · +2 50%" in shop.type("odds")


def test_undo_takes_back_the_roll_and_its_coup_and_cannot_reroll(shop):
    before, first = shop.world, shop.send("peaceful 1")
    assert shop.events("coup")
    shop.type("undo")
    assert shop.world == before and shop.send("peaceful 1") == first


def test_a_verdict_cannot_be_undone(shop):
    shop.type("abandon!", "roll")
    assert "can’t be undone" in shop.refuses("undo")


def test_completion_offers_what_is_legal_now(shop):
    assert [word for word, _meaning in completions(shop.sitting, "pe")] == ["peaceful"]
    assert [word for word, _meaning in completions(shop.sitting, "peaceful ")] == ["1", "2"]
    shop.type("violent 1 = 6")
    assert completions(shop.sitting, "pe") == [] and "peaceful" not in shop.type("?")


def test_sensorezo_answers_truly_and_is_free_when_it_does_not_know(shop):
    fear = shop.world.line("supermarket/cashier", "fear")
    assert fear not in str(shop.last) and "no question left" in shop.refuses("ask what does 2 fear?")
    assert "costs no question" in shop.type("sensorezo", "ask is it raining in Lima?")
    assert fear in shop.type("what is she afraid of") and fear in shop.type("ask what does 2 fear?")
    assert shop.last["view"]["aliens"][0]["questions"] == 1


def test_a_secret_that_was_learnt_shapes_the_ending(shop):
    assert shop.world.line("supermarket/cashier", "secret_end") in shop.type(
        "sensorezo", "ask what does 2 hide?", "p 2 = 6"
    )


def test_an_accepted_sentiment_is_named_by_the_player_or_after_its_cause(shop):
    give(shop, discretion=3).type("peaceful 2 = 6", "accept 1")
    assert shop.events("sentiment_accepted")[0]["nature"] == shop.world.line("supermarket/cashier", "sentiment")
    assert "♠ grave sentiment: Love of trolleys" in shop.type("undo", "accept 1 Love of trolleys", "sheet")


def test_a_denunciation_in_a_sentence(start):
    table = start(
        "alien", "2", "1", "8", "", "", "", "Zorg: abandon!", "Krii: abandon!", players=("Zorg", "Blip", "Krii")
    )
    assert "Denounce nobody?" in table.type("surtout pas Blip")
    table.type("non", "blip, désolé vieux", "")
    assert table.events("denounced") == [{"type": "denounced", "alien": "Krii", "target": "Blip"}]


def test_a_line_belongs_to_whoever_spoke_last(start):
    table = start("alien", "", "", "take nothing", "take nothing", players=("Zorg", "Élise"))
    for line in ("elise: sensorezo", "tear"):
        table.type(line)
        assert table.last["events"][0]["alien"] == "Élise"


def test_x_withdraws_a_passage_for_good(shop):
    from gm.session.chronicle import export

    passage = shop.world.line("supermarket/cashier", "peaceful_end")
    assert passage in shop.type("peaceful 2 = 6") and passage not in shop.type("x")
    assert passage not in "".join(export(shop.sitting, "json"))
    shop.reopen()
    assert passage not in shop.type("undo", "peaceful 2 = 6")


@pytest.mark.parametrize(
    "question",
    ["does anyone suspect us?", "ask what is he thinking?", "ask where is it hidden?", "ask where can I hide?"],
)
def test_only_a_question_about_a_secret_tells_it(shop, question):
    shop.type("sensorezo!", question)
    assert shop.last["text"] and not any(
        shop.world.line(p.key, "secret") in shop.last["text"] for p in shop.world.state.problems
    )


def test_faces_typed_after_a_sentence_are_rolled_and_never_dropped(shop):
    shop.type("I tell the guard I'm from head office = 6", "")
    assert shop.events("roll")[0]["faces"] == [6] and shop.refuses("peaceful 1 = 2 peaceful 2 = 6")


def test_every_choice_is_accepted_while_a_plan_is_being_written(start):
    table = start("alien", "plan Cows", meneur="human")
    assert table.last["choices"][0].startswith("join") and "profile?" in table.type(table.last["choices"][0])
