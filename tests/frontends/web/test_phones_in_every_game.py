from tests.frontends.web.host import Host, Page
from tests.model.mock_server import MockServer


def test_aliens_pick_their_cards_at_the_same_time_and_have_their_own_read_backs():
    with Host("alien", "--players", "Zorg", "--seed", "3", "--port", "0", web=True) as host:
        zorg, blip, table = Page(host.url, "Zorg"), Page(host.url), Page(host.table)
        assert blip.post("join", form={"name": "A, B"})["notice"] and blip.post("join", form={"name": "Blip"}) == {}
        assert not zorg.type("1") and not blip.type("2")
        assert "deals Zorg" in zorg.reloaded()["ask"] and "deals Blip" in blip.reloaded()["ask"]
        assert not blip.type("take 1") and "deals" not in blip.reloaded()["ask"] and not zorg.type("take 1 2")
        assert [len(alien["gear"]) for alien in host.send("board")["view"]["aliens"]] == [2, 1]

        assert not blip.type("I charm the cashier <script>")
        question = blip.reloaded()
        assert "Blip · Peacefully" in question["ask"] and "Peacefully" not in zorg.everything() + table.everything()
        assert zorg.post("tap", answers=question["question"])["notice"] == "That question is no longer open."
        assert not blip.post("tap", answers=question["question"])["notice"]
        assert all('class="die' in page.everything() for page in (zorg, blip, table))
        assert "&lt;script&gt;" in table.everything() and "<script>" not in table.everything() + blip.everything()
        assert "I charm the cashier" in host.send("board")["text"]


def test_only_a_human_meneurs_phone_has_the_hidden_truths():
    with Host("alien", "--players", "Zorg", "--meneur", "human", "--seed", "3", "--port", "0", web=True) as host:
        meneur, zorg, table = Page(host.url, ":meneur"), Page(host.url, "Zorg"), Page(host.table)
        while host.last["view"]["phase"] != "mission":
            host.send("")
        assert 'class="truth"' in meneur.everything()
        assert 'class="truth"' not in zorg.everything() + table.everything()


def test_any_phone_turns_the_hourglass_of_a_real_deck():
    with Host("clock", "monolith", "--port", "0") as host:
        host.send("card 1 riots")
        host.send("start")
        one, other = Page(host.url), Page(host.url)
        assert not one.type("/glass") and other.reloaded()["clock"]["glass_left"] == 60
        assert not other.type("a witness") and "entry idea" in one.everything()
        assert "host’s keyboard" in one.type("quit")


def test_a_human_meneur_sees_the_question_and_keeps_their_ideas_to_themselves():
    with Host("alien", "--players", "Zorg", "--meneur", "human", "--seed", "3", "--port", "0") as host:
        meneur, zorg = Page(host.url, ":meneur"), Page(host.url, "Zorg")
        while host.last["view"]["phase"] != "mission":
            host.send("")
        for line in ("inspire", "give me a complication"):
            meneur.type(line)
            idea = meneur.reloaded()["entries"][-1]["aloud"]
            assert idea and idea not in [entry["aloud"] for entry in zorg.reloaded()["entries"]]
        zorg.type("is there another way out?")
        assert "another way out" in meneur.reloaded()["ask"] and "Suggested" in meneur.reloaded()["ask"]
        assert "Suggested" not in zorg.everything() and "The meneur is thinking" in zorg.everything()


def test_a_models_passage_grows_on_the_page_and_stays_text():
    with MockServer() as server:
        arguments = (
            "alien",
            "--players",
            "Zorg",
            "--seed",
            "3",
            "--port",
            "0",
            "--model",
            "m",
            "--base-url",
            server.url,
        )
        with Host(*arguments, phones=False, web=True) as host:
            while host.last["view"]["phase"] != "mission":
                host.send("")
            server.says("The shelves run a long way back & up. A trolley squeaks somewhere behind them.", pause=0.05)
            table = Page(host.table)
            updates = table.updates()
            next(updates)
            host.send("what do the shelves look like?")
            told = []
            while not (told and "squeaks" in told[-1]["aloud"]):
                told += [entry for entry in next(updates).get("entries", ()) if "shelves run" in entry["aloud"]]
    assert len(told) > 1 and len({entry["id"] for entry in told}) == 1 and "back &amp; up" in told[0]["html"]
