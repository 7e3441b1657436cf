import pytest

from tests.harness import run_gm
from tests.terminal import Terminal

IN_SHOP = ("Zorg", "profile rookie", "take nothing")


def test_an_edited_answer_is_the_one_that_is_saved_and_stays_true(start):
    table = start("alien", *IN_SHOP, "Is there a florist?", "edit Yes, and she sells only cacti.")
    table.reopen()
    assert table.type("Is there a florist?") == "Yes, and she sells only cacti."


@pytest.mark.parametrize("lines", [["edit grey moustache -> red beard"], ["corriger", "Grey Moustache→red beard"]])
def test_a_few_words_can_be_changed(start, lines):
    table = start("alien", *IN_SHOP, "What does he look like?")
    assert "with a red beard and a black blazer" in table.type(*lines)
    assert any("red beard" in block.text for block in table.save.latest_blocks(1)[0][1])


def test_words_that_are_not_there_change_nothing(start):
    table = start("alien", *IN_SHOP, "What does he look like?")
    assert "has no “monocle”" in table.refuses("edit monocle -> hat")
    assert "Nothing done" in table.type("edit", "no")


def test_the_terminal_opens_the_passage_in_the_line_editor():
    run_gm("alien", "--seed", "1", lines=IN_SHOP)
    with Terminal("resume") as terminal:
        terminal.type("What does he look like?", "moustache")
        terminal.type("edit", "as it should read")
        terminal.shows("> Gérard is fifty-eight")
        terminal.press(" He hums.\r", "He hums.")
        terminal.type("quit", "gm resume")
    assert "at the sides. He hums." in run_gm("export").stdout


def test_a_command_is_no_new_wording(start):
    table = start("alien", *IN_SHOP, "What does he look like?", "edit", "avoid spiders")
    assert table.world.avoid == ("spiders",) and "grey moustache" in table.type("edit")
