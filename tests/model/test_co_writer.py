"""Prep with a model."""

from gm.session.chronicle import export

FOG = {
    "code": "D, C",
    "name": "The Remembering Fog",
    "pitch": "A fog sits on the marsh and gives back what was lost in it. It has started to ask for things in return.",
    "questions": ["What has it given back?"],
    "labels": ["Gifts"],
    "ultimatums": ["The fog will reach the capital in nine days."],
    "times_left": ["nine days"],
}
CARD = {
    "text": "The students are tearing up the cobbles of the Latin Quarter.",
    "aggressive": "Send in the guard before dawn, and count the injured.",
    "wary": "Call a curfew, and leave them the barricades tonight.",
}


def test_a_model_gives_an_invented_menace_all_its_own_text(with_model, server):
    table = with_model("prep", "a fog that remembers, in the Fens")
    server.decides(**FOG)
    assert "What has it given back?" in table.type("yes") and table.last["view"]["menace"] == "maelstrom"
    server.decides(**CARD)
    table.type("table", "print md")
    printed = "".join(export(table.sitting, "md"))
    assert "The Remembering Fog" in printed and printed.count(CARD["text"]) == printed.count("reach the capital") == 6
    assert "maelstrom" not in server.requests[-1].prompt.lower()


def test_with_an_impossible_code_the_four_questions_decide(with_model, server):
    server.decides(**FOG | {"code": "ABC"})
    assert "Does the public know about it?" in with_model("prep", "a fog that remembers").type("yes")


def test_a_card_is_steered_and_stays_so(with_model, server):
    table = with_model("prep", *["table"] * 5, menace="monolith")
    server.decides(**CARD)
    assert CARD["text"] in table.type("la 1, au Quartier latin") and "au Quartier latin" in server.requests[-1].prompt
    table.type("fait It hums", "amend 1 It sings")
    assert table.last["view"]["alerts"][0]["text"] == CARD["text"]


def test_suggestions_are_steered(with_model, server):
    table = with_model("prep", "1", menace="monolith")
    server.decides(answers=["Under a school", "Behind every mirror", "In the flooded crypt"])
    assert "Behind every mirror" in table.type("meh, creepier") and "creepier" in server.requests[-1].prompt


def test_the_models_idea_is_the_one_that_is_kept(with_model, server):
    table = with_model("prep", *["table"] * 5, menace="monolith")
    server.says("A night porter swears that it wiped its feet.")
    table.type("who saw it first?", "keep")
    assert table.world.premise.faits[-1].text == "A night porter swears that it wiped its feet."
