"""Free lines with a model. These replies are scripted, not recorded."""

import pytest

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
    server.says("Josiane, a florist, hands you a tulip.\nPERSON: Josiane | florist | f\nTHING: the tulip")
    assert "PERSON" not in table.type("Is there a florist?") and table.last["view"]["aliens"][0]["things"] == [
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


def test_a_failing_model_leaves_the_written_answer(shop):
    assert "grey moustache" in shop().type("What does he look like?")


@pytest.mark.parametrize(("context", "sentences"), [(4096, 4), (32000, 6)])
def test_a_roomy_model_may_answer_at_length(shop, server, context, sentences):
    table = shop(context=context)
    told = ["Rain falls.", "Tills beep.", "Lights hum.", "Trolleys drift.", "Leeks wilt.", "Doors sigh."]
    server.says(" ".join(told))
    assert table.type("What do I see?") == " ".join(told[:sentences])
    assert ("four short paragraphs" in server.requests[-1].prompt) == (sentences > 4)


def test_someone_from_the_prompts_examples_stays_out_of_the_story(shop, server):
    server.says("A till beeps. Odile looks up from her sandwich.")
    assert shop().type("What do I hear?") == "A till beeps." and "Odile" in server.requests[-1].prompt


def test_a_long_answer_keeps_its_paragraphs_on_screen_and_in_the_save(shop, server):
    table = shop(context=32000)
    server.says("KIND: free\nRain falls. Tills beep.\n\n“Evening,” says Gérard.")
    assert table.type("What do I see?") == "Rain falls. Tills beep.\n\n“Evening,” says Gérard."
    assert [block["text"] for block in table.last["blocks"] if block["kind"] == "prose"] == [table.last["text"]]
    table.type("x")
    assert "Tills beep" not in str(table.save.latest_blocks(10)) + str(table.world.lore)


NEARLY = "Gérard is convinced, and lets you through."


@pytest.mark.parametrize(
    ("context", "after", "is_shown"),
    [
        (32000, "Then his radio crackles. His arm comes down again like a barrier.", True),
        (32000, "He steps aside and waves you through. Then his radio crackles. His arm comes down again.", True),
        (32000, "The aisles gleam.", False),
        (32000, "The aisles gleam. He steps aside and waves you through. Tills beep.", False),
        (4096, "Then his radio crackles. His arm comes down again like a barrier.", False),
    ],
)
def test_a_long_telling_of_a_miss_may_be_a_near_thing(shop, server, context, after, is_shown):
    server.says(f"You smile. {NEARLY} {after}")
    assert (NEARLY in shop(context=context).type("peaceful 1 = 2")) == is_shown


def test_a_paragraph_that_ends_in_italics_is_still_a_paragraph(shop, server):
    server.says("KIND: free\nRain falls. *“Evening, all.”*\n\nGérard yawns.")
    assert shop(context=32000).type("What do I see?") == "Rain falls. “Evening, all.”\n\nGérard yawns."


SLIP = "Roll two dice and add 3 to your purity."


def test_one_slip_costs_a_long_reply_only_that_sentence(shop, server):
    table = shop(context=32000)
    server.says(f"KIND: free\nYou pocket a torch. {SLIP} Gérard yawns at length.\nTHING: the torch")
    assert table.type("Is there anything useful?").startswith("You pocket a torch. Gérard yawns at length.")
    assert "the torch" in [thing.name for thing in table.world.carried_by("Zorg").values()]
    server.says(f"KIND: free\nA till beeps. {SLIP} As an AI, I cannot go on with this story. Rain falls on the roof.")
    assert table.type("What do I hear?") == "A till beeps."


def test_a_long_reply_may_read_off_a_form_and_is_not_sent_back_as_news(with_model, server):
    table = with_model("alien", "1", "", players=("Zorg",), context=32000)
    reply = "There is a form on the counter. Name: Earthling. Occupation: human.\n\nGérard has read it twice."
    server.says(f"KIND: free\n{reply}")
    assert table.type("Is there any paperwork lying about?") == reply
    table.type("What do I hear?")
    assert server.requests[-1].prompt.count("Gérard has read it twice") == 1
