import pytest

from engine.alien.flow import end_mission
from engine.alien.inquisition import Denounce, Divide, FaceViper
from engine.alien.legal import legal
from engine.alien.numbers import PROFILES, Profile
from engine.alien.rewards import Choose
from engine.alien.squad import Enlist, Launch
from engine.core import Draft
from tests.engine.alien_table import Position, plan


def ended(*scores, outcome="success", alert=2, **first):
    """Each alien is given as (doubt, discretion, purity)."""
    game = Position(*["rookie"] * len(scores)).set(alert=alert).edit(**first)
    for name, (doubt, discretion, purity) in zip("ABCDE", scores, strict=False):
        game.edit(name, doubt=doubt, discretion=discretion, purity=purity)
    draft = Draft(game.state)
    end_mission(draft, outcome)
    game.state = draft.state
    return game


def options(game, name="A"):
    return {move.option for move in legal(game.state, name) if isinstance(move, Choose)}


def at_bonus(scores=(2, 0, 3), **first):
    game = ended(scores, (5, 3, 3), alert=0, **first)
    return game.do(Divide((0,)), FaceViper("B"), Choose("B", "add_benign"))


def test_a14_order_of_the_ending():
    game, order = ended((3, 1, 3), (2, 0, 3), (1, 0, 3), alert=2).edit("C", benign=1), []
    for move in (
        Denounce("C", "B"), Divide((1, 1)), FaceViper("A", (6,)), FaceViper("B", (6,)), Choose("C", "erase_benign"),
        Choose("A", "add_benign"), Choose("B", "purity_down"), *(Choose(name, "nothing") for name in "ABC"),
    ):  # fmt: skip
        order.append(game.awaited)
        game.do(move)
    assert order == ["denounce", "divide", *["interrogation"] * 2, "reward", *["price"] * 2, *["bonus"] * 3]
    assert game.state.phase == "arche"


def test_a14_gear_returns_and_the_body_is_reset():
    game = at_bonus((2, 2, 3), gear=("mule", "notary"), wounds=3, charge=4, envelope="torn", grave=("pity",))
    alien = game.do(Choose("A", "keep", "mule"), Choose("B", "nothing")).a
    assert (alien.gear, alien.wounds, alien.discretion, alien.charge, alien.envelope) == (("mule",), 0, 0, 1, "intact")
    assert (alien.grave, alien.doubt) == (("pity",), 2)
    game.do(Launch(plan()))
    assert "mule" not in (*game.state.deck, *game.state.awaiting.cards)


def test_a14_abandoning_loses_only_the_success_options():
    game = ended((2, 0, 3), outcome="abandoned").do(Divide((2,)), FaceViper("A", (5, 6)))
    assert game.awaited == "price"
    assert game.do(Choose("A", "purity_down")).state.phase == "arche"


def test_a14_the_dead_are_not_questioned():
    assert ended((5, 3, 3), (0, 0, 3), status="dead").state.suspects == ("B",)


@pytest.mark.parametrize(
    ("scores", "suspects"),
    [
        ([(1, 3, 3), (3, 0, 3)], ("A",)),
        ([(2, 1, 3), (1, 2, 2)], ("B",)),
        ([(2, 1, 3), (1, 2, 3), (0, 0, 1)], ("A", "B")),
        ([(0, 0, 5)], ("A",)),
    ],
)
def test_a15_who_is_questioned(scores, suspects):
    assert ended(*scores).state.suspects == suspects


@pytest.mark.parametrize(
    ("scores", "denouncer"),
    [
        ([(4, 0, 3), (2, 0, 3), (1, 0, 3)], "C"),
        ([(4, 0, 3), (1, 1, 3), (2, 0, 3)], "B"),
        ([(4, 0, 3), (1, 0, 3), (1, 0, 2)], None),
        ([(4, 0, 3), (1, 0, 3)], None),
        ([(0, 2, 2), (1, 1, 3), (1, 1, 3)], None),
    ],
)
def test_a16_who_may_denounce(scores, denouncer):
    assert ended(*scores).state.awaiting.alien == denouncer


def test_a16_the_reward_comes_whatever_the_verdict():
    game = ended((4, 0, 3), (3, 0, 3), (2, 0, 3)).edit("C", grave=("pity",))
    assert game.refusal(Denounce("C", "A")) == game.refusal(Denounce("C", "C")) == "cannot_denounce"
    game.do(Denounce("C", "B"), Divide((1, 1)), FaceViper("A", (1,)), FaceViper("B", (6,)))
    assert options(game, "C") == {"doubt_down", "erase_grave"}
    denouncer = game.do(Choose("C", "erase_grave", "pity")).state.alien("C")
    assert (denouncer.grave, denouncer.purity, denouncer.doubt) == ((), 4, 2)


@pytest.mark.parametrize(
    ("doubt", "faces", "eliminated"), [(3, (3, 6), False), (3, (6, 2), True), (1, (1, 1), False), (0, (1, 1), False)]
)
def test_a17_a_die_strictly_below_doubt_eliminates(doubt, faces, eliminated):
    game = ended((doubt, 0, 3)).do(Divide((2,)), FaceViper("A", faces))
    assert (game.a.status == "eliminated") is eliminated


def test_a17_no_die_counts_as_surviving():
    assert ended((5, 0, 3), alert=0).do(Divide((0,)), FaceViper("A")).awaited == "price"


def test_a18_bounds():
    assert options(at_bonus((0, 0, 5))) == {"nothing", "doubt_up", "purity_down", "add_benign"}
    assert options(at_bonus((1, 0, 1), benign=1)) == {"nothing", "doubt_up", "purity_up", "add_benign", "erase_benign"}
    assert "doubt_up" not in options(at_bonus((5, 0, 3)))
    assert options(ended((1, 0, 1), alert=0).do(Divide((0,)), FaceViper("A"))) == {"add_benign"}


@pytest.mark.parametrize(
    ("option", "after"),
    [
        ("add_benign", (3, 2, 2)), ("erase_benign", (3, 2, 0)), ("purity_up", (4, 2, 1)), ("purity_down", (2, 2, 1)),
        ("doubt_up", (3, 3, 1)), ("doubt_down", (3, 1, 1)), ("nothing", (3, 2, 1)),
    ],
)  # fmt: skip
def test_a18_each_option_moves_one_thing(option, after):
    alien = at_bonus(benign=1).do(Choose("A", option)).a
    assert (alien.purity, alien.doubt, alien.benign) == after


def test_a19_no_special_powers_and_a_replacement_waits_for_the_arche():
    assert (PROFILES["mole"], PROFILES["veteran"]) == (Profile(4, 0), Profile(4, 2))
    assert Position().refusal(Enlist("B", "rookie")) == "only_on_arche"
    game = ended((5, 0, 3)).do(Divide((2,)), FaceViper("A", (1, 1)), Enlist("B", "mole"), Launch(plan()))
    assert [alien.name for alien in game.state.aliens] == ["B"]


def test_m4_all_the_dice_are_divided_one_each_while_they_last():
    game = ended((2, 0, 3), (2, 0, 3), alert=4)
    assert {game.refusal(Divide(shares)) for shares in ((4, 0), (1, 2), (5, -1), (4,), ())} == {"unfair_division"}
    assert game.do(Divide((3, 1))).state.awaiting.dice == 3
    assert ended((2, 0, 3), (2, 0, 3), alert=1).do(Divide((0, 1))).state.awaiting.dice == 0
