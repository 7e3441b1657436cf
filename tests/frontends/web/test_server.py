import json
import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from gm.base.errors import UserError
from gm.frontends.web import serving, site
from tests.frontends.web.host import Host, Page
from tests.harness import run_gm


@pytest.fixture
def host():
    with Host("hour", "--players", "Ana,<b>Bo,Cy", "--bots", "1", "--seed", "1", "--port", "0", web=True) as running:
        running.send("quick")
        yield running


@pytest.fixture
def phones(host):
    """Ana and Bo are on phones, Cy is at the keyboard, and the clock is running."""
    ana, bo = Page(host.url, "Ana"), Page(host.url, "<b>Bo")
    assert not ana.type("look 4") and not bo.type("look 1")
    assert ana.post("seen") == bo.post("seen") == {}
    assert host.send("look 2")["error"] is None and host.send("start")["error"] is None
    return ana, bo


def test_joining_takes_the_code_and_a_free_seat(host):
    phone = Page(host.url)
    assert "&lt;b&gt;Bo" in phone.everything() and "Bravo" not in phone.everything()
    assert phone.type("look 1") == "Take a seat first."
    assert phone.post("sit", seat="Bravo")["notice"] and phone.post("sit", seat="Ana") == {}
    assert phone.post("sit", seat="Cy")["notice"] and Page(host.url).post("sit", seat="Ana")["notice"]
    assert "Ana now plays from a phone" in host.send("")["text"]
    assert re.findall(r'data-seat="(.*?)"( disabled)?', Page(host.url).everything())[0] == ("Ana", " disabled")
    assert phone.post("leave") == phone.post("sit", seat="Cy") == {}


def test_a_wrong_code_is_explained_and_the_phones_code_opens_no_table(host):
    phone, table = Page(host.url), Page(host.table)
    assert phone.request("GET", "/export").status == 404 and table.request("GET", "/export").status == 200
    phone.address = table.address._replace(path=phone.address.path)
    for path in ("", "/events", "/static/page.js"):
        with phone.request("GET", path) as response:
            assert response.status == 404 and b"No game is open at this address" in response.read()


@pytest.mark.parametrize("header", [{"Host": "example.org"}, {"Origin": "http://example.org"}, {"Origin": "null"}])
def test_another_site_is_turned_away(host, header):
    body = json.dumps({"id": "1", "does": "type", "line": "quit"})
    assert {Page(url).request("POST", "/act", body, **header).status for url in (host.url, host.table)} == {403}


def test_a_phone_plays_no_card_unasked_and_sees_no_other_hand(host, phones):
    before = host.send("board")["view"]
    hand = host.send("Cy: hand")["private"]["Cy"]["text"].splitlines()[0]
    for line in ("Cy: light 1 red", "<b>Bo: hand", "Cy: hand", "undo", "free Cy", "quit", "light 1", "no", ""):
        assert hand not in phones[0].type(line) + phones[0].everything()
        assert host.send("board")["view"] == before
    assert phones[0].post("whisper", seat="Cy", line="1") == {}


def test_the_table_cannot_use_a_phones_hand(host, phones):
    table = Page(host.table)
    assert table.post("type", line="Ana: hand") == {"moments": []} and "plays from a phone" in table.everything()
    phones[0].type("light 1")
    assert table.post("whisper", seat="Ana", line="1")["notice"] and 'class="card' not in table.everything()


def test_a_card_typed_on_the_table_is_masked_and_its_look_is_in_no_update(host, phones):
    table = Page(host.table)
    assert table.post("mask", line="Cy: light 1 black") == {"shown": "Cy: light 1 ***"}
    (moment,) = table.post("type", line="Cy: light 1 black!")["moments"]
    assert "Cy’s eyes only" in moment["gate"] and "Decoys of Fiche I" in moment["html"] and moment["fleeting"]
    assert "light 1 ***" in table.everything()
    assert not any("Decoys of Fiche" in page.everything() for page in (table, *phones))


def test_a_look_is_kept_until_it_is_seen_and_a_repeated_request_acts_once(host, phones):
    ana, bo = phones
    assert not ana.type("light 1 red", id="same")
    host.send("wait 60")
    assert "Decoys of Fiche I" in ana.everything() and "Decoys of Fiche" not in bo.everything()
    assert not ana.type("light 1 red", id="same") and host.send("board")["view"]["seats"][0]["cards"] == 5
    ana.post("seen")
    assert "Decoys of Fiche" not in ana.everything()
    ana.type("light 1")
    assert "will be discarded" in ana.reloaded()["ask"]


def test_the_x_card_on_a_phone_clears_every_page(host, phones):
    idea = host.send("inspire witness")["text"].splitlines()[0][-25:-5]
    pages = (*phones, Page(host.table))
    told = [" ".join(entry["aloud"] for entry in page.reloaded()["entries"]) for page in pages]
    assert all(idea in text for text in told)
    assert not phones[0].type("x") and host.send("board")["view"]["timeline"]["paused"]
    assert not any(idea in entry["aloud"] for page in pages for entry in page.reloaded()["entries"])


def test_a_button_tapped_twice_lays_no_card(host, phones):
    assert not phones[0].type("/light 1!") and not phones[0].type("/light 1!")
    assert host.send("board")["view"]["seats"][0]["cards"] == 6


def test_simultaneous_taps_are_put_in_order(host, phones):
    with ThreadPoolExecutor() as pool:
        refusals = sorted(pool.map(lambda phone: phone.type("light 1 black"), phones))
    assert refusals[0] == "" and "one hourglass" in refusals[1]
    assert sorted(seat["cards"] for seat in host.send("board")["view"]["seats"][:2]) == [5, 6]


def test_a_malformed_request_is_refused(host):
    phone = Page(host.url)
    for body, headers, status in [
        ("{", {}, 400),
        ("[]", {}, 400),
        ('{"id": "1", "does": "type", "line": 5}', {}, 400),
        (b"\xff", {}, 400),
        ("x" * 40_000, {}, 413),
        ("", {"Content-Length": "99999999999"}, 413),
        ('{"id": "1", "does": "seen"}', {"Content-Type": "text/plain"}, 415),
    ]:
        assert phone.request("POST", "/act", body, **headers).status == status


def test_a_freed_seat_is_cut_off_at_once_and_told_why(host, phones):
    updates = phones[0].updates()
    assert "Hold to see your allegiance" in next(updates)["panel"]
    host.send("free ana")
    update = next(updates)
    assert "has taken Ana’s seat back" in update["panel"] and update["afresh"] and not update["entries"]
    assert phones[0].type("light 1 red") and host.send("Ana: hand")["error"] is None


def test_idle_pages_make_way_for_a_seated_player(host, phones):
    seated, stranger = phones[0].updates(), Page(host.url)
    next(seated)
    idle = [stranger.updates() for _page in range(site.MAX_STREAMS)]
    assert all(map(next, idle)) and "Hold to see" in phones[1].everything()
    assert list(idle[0])[-1] == {"gone": "crowded"}
    host.send("pause!")
    assert any("PAUSED" in update.get("panel", "") for update in seated)


def test_a_seat_survives_a_resume_and_its_token_is_kept_nowhere(home):
    with Host("hour", "--players", "Ana", "--port", "0") as first:
        phone = Page(first.url, "Ana")
        first.send("quick")
        updates = phone.updates()
        next(updates)
    assert list(updates)[-1] == {"gone": "closed"}
    with Host("resume") as second:
        assert second.url == first.url and "look 4" in phone.everything()
    assert phone.cookie[5:].encode() not in next(home.rglob("*.gm")).read_bytes()
    assert urlsplit(first.url).path[1:] not in run_gm("export", "--format", "json").stdout


def test_a_port_in_use_gets_a_message(host):
    done = run_gm("hour", "--phones", "--host", "127.0.0.1", "--port", urlsplit(host.url).port)
    assert done.returncode == 1 and "Try another --port" in done.stderr


def test_the_default_route_is_preferred_unless_it_is_a_vpn(monkeypatch):
    def chosen(route, **addresses):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
        monkeypatch.setattr(serving.ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(serving, "default_route", lambda: route)
        return serving.lan_address()

    assert chosen("10.0.0.4", lo="127.0.0.1", Ethernet2="192.168.56.1", wlan0="10.0.0.4") == "10.0.0.4"
    assert chosen("10.8.0.2", tun0="10.8.0.2", docker0="192.168.99.1", wlan0="192.168.1.20") == "192.168.1.20"
    with pytest.raises(UserError, match="no local network"):
        chosen("", lo="127.0.0.1")
