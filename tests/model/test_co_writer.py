"""Prep with a model."""

import pytest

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


NOTHING = {"is_an_answer": False, "reply": "", "suggestions": [], "faits": [], "slots": [], "texts": []}
MUSING = "I keep thinking it should be tied to the strikes somehow, what do you think?"


def test_a_remark_at_a_question_gets_a_reply_and_other_suggestions_and_is_remembered(with_model, server):
    table = with_model("prep", "1", menace="monolith", context=32000)
    offered = ["Under a school", "Behind every mirror", "In the flooded crypt"]
    server.decides(**NOTHING | {"reply": "Then let the strikers find it first.", "suggestions": offered})
    text = table.type(MUSING)
    assert "let the strikers find it" in text and table.last["view"]["suggestions"] == offered
    assert len(table.last["view"]["faits"]) == 1
    table.type("and would the police know?")
    assert all(part in server.requests[-1].prompt for part in (MUSING, "let the strikers find it", "2. Behind every"))


def test_an_answer_is_kept_as_typed(with_model, server):
    table = with_model("prep", "1", menace="monolith", context=32000)
    server.decides(**NOTHING | {"is_an_answer": True, "faits": ["Reworded."]})
    table.type("maybe like a turnstile, only bigger?")
    assert table.last["view"]["faits"][-1]["text"] == "maybe like a turnstile, only bigger?"


def test_what_is_agreed_changes_the_dossier_until_undone(with_model, server):
    table = with_model("prep", *["table"] * 5, menace="monolith", context=32000)
    changes = {"slots": ["name", "riots/text"], "texts": ["The Guest", CARD["text"]], "faits": ["It is warm."]}
    server.decides(**NOTHING | changes | {"reply": "Good. It is worse when it is polite."})
    assert "Name: The Guest" in table.type("ok let's go with all that, and say it's warm")
    view = table.last["view"]
    assert (view["name"], view["alerts"][0]["text"], view["faits"][-1]["text"]) == (
        "The Guest",
        CARD["text"],
        "It is warm.",
    )
    table.type("undo")
    assert table.last["view"]["name"] == "Monolith" and not table.last["view"]["faits"]


@pytest.mark.parametrize(
    "change",
    [{"slots": ["colour"], "texts": ["Red"]}, {"slots": ["name"], "texts": ["A long name " * 9]}, {"slots": ["name"]}],
)
def test_a_change_that_the_dossier_cant_take_leaves_the_line_to_the_tables(with_model, server, change):
    table = with_model("prep", *["table"] * 5, menace="monolith", context=32000)
    server.decides(**NOTHING | change | {"reply": "Done."})
    assert "What shall I do with that?" in table.type("it hums at night in the tunnels")
    assert table.last["view"]["name"] == "Monolith"
