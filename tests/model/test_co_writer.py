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


NOTHING = {"is_an_answer": False, "reply": ""} | {
    name: [] for name in ("suggestions", "faits", "struck", "slots", "texts", "commands")
}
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


@pytest.mark.parametrize(("slot", "text"), [("colour", "Red"), ("name", "A long name " * 9), ("code", "ABC")])
def test_a_change_that_the_dossier_cant_take_is_reported_and_the_others_stand(with_model, server, slot, text):
    table = with_model("prep", *["table"] * 5, menace="monolith", context=32000)
    server.decides(**NOTHING | {"reply": "Done.", "slots": [slot, "era"], "texts": [text, "Venice, 1576"]})
    assert f"doesn’t fit: {slot}" in table.type("let's change a couple of things then")
    assert (table.last["view"]["name"], table.last["view"]["era"]) == ("Monolith", "Venice, 1576")


def test_when_the_model_fails_a_remark_becomes_no_answer_unasked(with_model, server):
    table = with_model("prep", "1", menace="monolith", context=32000)
    server.decides(**NOTHING | {"reply": "Done.", "slots": ["name"]})
    assert "Keep that as your answer?" in table.type("Hang on, those are just bits of my chatter, please drop them")
    assert len(table.world.premise.faits) == 1
    table.type("")
    assert len(table.world.premise.faits) == 2


def test_the_co_writer_may_speak_as_itself(with_model, server):
    table = with_model("prep", *["table"] * 5, menace="monolith", context=32000)
    reply = "Yes, a little. I would keep the doctors for the cult. Shall I write that?"
    server.decides(**NOTHING | {"reply": reply})
    assert reply in table.type("Is Alerte 6 too close to 2? Both lean on the doctors.")
    server.decides(**NOTHING | {"reply": "There.", "slots": ["riots/text"], "texts": [CARD["text"]]})
    assert CARD["text"] in table.type("Yes please")


def test_talk_closes_a_question_strikes_a_fait_and_is_undone_in_words(with_model, server):
    table = with_model("prep", "1", menace="monolith", context=32000)
    asked, before = table.world.queue[0], table.world.premise
    server.decides(**NOTHING | {"reply": "Cold it is.", "answer": "White, and very cold", "struck": [1]})
    table.type("ok, go with the quicklime, but cold, and can you drop the site?")
    assert [(fait.question, fait.text) for fait in table.world.premise.faits] == [(asked, "White, and very cold")]
    server.decides(**NOTHING | {"reply": "It is frightening enough."})
    table.type("is that scary enough?")
    server.decides(**NOTHING | {"commands": ["undo"]})
    table.type("actually could you put it back as it was?")
    assert table.world.premise == before and table.world.queue[0] == asked


def test_a_command_is_run_after_the_changes_and_never_over_the_hosts_own_words(
    with_model, server, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    table = with_model("prep", *["table"] * 5, menace="monolith", context=32000)
    rector = "Yann Le Goff (France), Rector. Smells of wax."
    changes = {"slots": ["name", "cast/1"], "texts": ["The Guest", rector], "commands": ["print"]}
    server.decides(**NOTHING | changes | {"reply": "There."})
    table.type("Great, add my rector, go with that name and get it on paper")
    assert "Yann Le Goff" in (tmp_path / "the-guest.html").read_text("utf-8")
    server.decides(**NOTHING | {"reply": "Here are six.", "commands": ["cast"]})
    assert "type “cast”" in table.type("could you draw me some delegates?") and table.world.premise.cast == (rector,)


def test_a_new_code_keeps_the_name_and_the_faits(with_model, server):
    table = with_model("prep", "1", *["table"] * 4, menace="monolith", context=32000)
    server.decides(**NOTHING | {"reply": "Hushed up, then.", "slots": ["code"], "texts": ["CD"]})
    assert "MONOLITH · kept secret" in table.type("I've changed my mind, the state should be hushing it all up")
    assert len(table.last["view"]["faits"]) == 1 and len(table.last["view"]["alerts"]) == 6


def test_an_idea_is_noted_down_by_the_model_without_its_chatter(with_model, server):
    table = with_model("prep", context=32000)
    noted = {"built_in": "AD", "idea": "A monolith in the lagoon.", "site": "In the lagoon", "era": "1630", "faits": []}
    server.decides(**noted, reply="I like the quarantine.")
    text = table.type("So hear me out, the big slab but in plague Venice, in the lagoon. Any good?")
    assert "I like the quarantine." in text and "MONOLITH (AD) · Site: In the lagoon · Era: 1630\n" in text
    server.decides(**noted | {"era": "1576"}, reply="")
    assert "Era: 1576" in table.type("hmm, rather the plague that killed Titian, whenever that was")
    assert "A monolith in the lagoon." in server.requests[-1].prompt


def test_striking_a_fait_redoes_only_the_alertes_that_drew_on_it(with_model, server):
    table = with_model("prep", *["table"] * 5, "fait A newborn hears it", menace="monolith")
    server.decides(**CARD)
    table.type("alerts 1")
    server.decides(**CARD | {"text": "A newborn will not stop humming, and the ward has been sealed."})
    table.type("alerts 2")
    assert "to be written again" in table.type("amend 1")
    first, second = (alert["text"] for alert in table.last["view"]["alerts"][:2])
    assert first == CARD["text"] and "newborn" not in second


def test_talk_that_starts_with_a_number_reaches_the_co_writer_which_may_run_two_commands(with_model, server):
    table = with_model("prep", "1", menace="monolith", context=32000)
    asked = table.world.queue[0]
    server.decides(**NOTHING | {"reply": "Theirs to find.", "commands": ["table", "faits"]})
    shown = table.type("2 is horrible, so leave that to the players, and what have we got so far?")
    assert "Left for the table" in shown and table.world.premise.faits[0].text in shown
    assert asked not in table.world.queue and len(table.world.premise.faits) == 1


def test_a_telex_in_capitals_is_kept(with_model, server):
    table = with_model("prep", *["table"] * 5, menace="monolith", context=32000)
    telex = "ATTEND VIENNA AT ONCE STOP TRAVEL BY NIGHT STOP"
    server.decides(**NOTHING | {"reply": "Here.", "slots": ["telex"], "texts": [telex]})
    table.type("Could you give me something to summon them with?")
    assert table.world.premise.extras["telex"] == telex
