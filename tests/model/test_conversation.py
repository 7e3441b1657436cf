"""Free lines with a model. These replies are scripted, not recorded."""

import pytest

from gm.games.alien.reader.classifier import read
from tools.reader.corpus import lines

TOLD = "A cap hangs from the guard’s belt."


def test_a_free_line_reaches_the_model_with_the_scene_and_no_hidden_truth(shop, server):
    table = shop(context=32000)
    server.says(TOLD)
    for line in ("I take the leek", "Chantal, how are you?", "guys, any ideas?", "does he own a hat?"):
        server.says(
            f"{TOLD[:-1]}, number {len(server.requests)} of its kind."
            if "hat" in line
            else f"Answer {'abc'[len(server.requests)]}."
        )
        table.type(line)
    prompt = server.requests[-1].prompt
    assert len(server.requests) == 4 and "A cap hangs" in table.last["text"]
    assert all(
        part in prompt for part in ("grey moustache", "changing feet", "aisle seven", "carries: the leek", "swing door")
    )
    hidden = [
        table.world.line(p.key, topic) for p in table.world.state.problems for topic in ("want", "fear", "secret")
    ]
    assert not any(truth in prompt for truth in hidden)


def test_a_scenes_prompt_grows_only_at_its_end(shop, server):
    table = shop()
    for line, reply in (("is it raining?", "It drizzles."), ("is it cold?", "It is mild."), ("any flies?", "Two.")):
        server.says(reply)
        table.type(line)
    first, second, third = (request.body["messages"] for request in server.requests)
    assert second[: len(first)] == first and third[: len(second)] == second and third[-1]["content"].count("mild") == 0


def test_what_the_model_invents_is_kept_and_stays_true_without_it(shop, server):
    table = shop()
    server.says("Josiane, a florist, hands you a tulip.\nHEARD: free\nPERSON: Josiane | florist | f\nTHING: the tulip")
    assert "HEARD" not in table.type("Is there a florist?") and table.last["view"]["aliens"][0]["things"] == [
        "the tulip"
    ]
    table.reopen()
    assert "Josiane" in table.type("Josiane, thank you!") and "tulip" in table.type("sheet")
    table.type("undo", "undo")
    assert not table.world.things and not table.world.lore and len(table.world.cast) == 2


@pytest.mark.parametrize(
    "note",
    ["THING: the yeast", "THING: the bazooka", "PERSON: Gérard | twin | m", "PERSON: Zed | ghost | m", "PERSON: x"],
)
def test_an_invention_that_wins_the_goal_or_was_not_told_is_dropped(shop, server, note):
    table = shop()
    server.says(f"Gérard waves the yeast about.\n{note}")
    table.type("Is there a florist?")
    assert not table.world.things and len(table.world.cast) == 2


def test_only_a_model_that_has_read_lines_well_proposes_a_move(shop, server):
    table = shop()
    doubtful = [line.text for line in lines("dev*.tsv") if line.act == "peaceful" and not read(line.text).is_sure]
    server.says("Gérard frowns.\nHEARD: peaceful Chantal")
    for line in doubtful:
        table.sitting.seats.drop()
        if "“try”" in table.send(line)["text"]:
            break
    assert not table.pending
    table = shop()
    for reply in ("It drizzles.", "It is mild."):
        server.says(f"{reply}\nHEARD: free")
        table.type("Is it raining?")
    server.says("Gérard frowns.\nHEARD: peaceful Chantal")
    assert "against Chatty cashier" in table.type(line) and not table.last["events"]


def test_a_failing_model_leaves_the_written_answer(shop):
    assert "grey moustache" in shop().type("What does he look like?")


@pytest.mark.parametrize(("context", "sentences"), [(4096, 4), (32000, 6)])
def test_a_roomy_model_may_answer_at_length(shop, server, context, sentences):
    table = shop(context=context)
    told = ["Rain falls.", "Tills beep.", "Lights hum.", "Trolleys drift.", "Leeks wilt.", "Doors sigh."]
    server.says(" ".join(told))
    assert table.type("What do I see?") == " ".join(told[:sentences])
    assert ("four to seven sentences" in server.requests[-1].prompt) == (sentences > 4)


def test_someone_from_the_prompts_examples_stays_out_of_the_story(shop, server):
    server.says("A till beeps. Odile looks up from her sandwich.")
    assert shop().type("What do I hear?") == "A till beeps." and "Odile" in server.requests[-1].prompt
