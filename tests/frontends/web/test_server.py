from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from gm.base.errors import UserError
from gm.frontends.web import server
from tests.frontends.web.host import Host, Phone
from tests.harness import run_gm


@pytest.fixture
def host():
    with Host("hour", "--players", "Ana,<b>Bo,Cy", "--bots", "1", "--seed", "1", "--port", "0") as running:
        running.send("quick")
        yield running


@pytest.fixture
def phones(host):
    """Ana and Bo are on phones, Cy is at the keyboard, and the clock is running."""
    ana, bo = Phone(host.url), Phone(host.url)
    assert ana.post("/claim", seat="Ana") == bo.post("/claim", seat="<b>Bo") == {}
    assert "Decoys of Fiche IV" in ana.tap("look 4")["look"] and bo.tap("look 1")["look"]
    assert host.send("look 2")["error"] is None and host.send("start")["error"] is None
    return ana, bo


def test_joining_takes_the_code_and_a_free_seat(host):
    phone = Phone(host.url)
    assert "&lt;b&gt;Bo" in phone.page() and "Bravo" not in phone.page()
    assert phone.tap("look 1") == {"error": "Take a seat first."}
    assert phone.post("/claim", seat="Bravo")["error"] and phone.post("/claim", seat="Ana") == {}
    assert phone.post("/claim", seat="Cy")["error"] and Phone(host.url).post("/claim", seat="Ana")["error"]
    assert "Ana now plays from a phone" in host.send("")["text"]
    phone.address = urlsplit(host.url[:-1] + "0")
    assert {phone.request("GET", path).status for path in ("", "/events", "/static/phone.js")} == {404}


@pytest.mark.parametrize(
    "line", ["Cy: light 1 red", "<b>Bo: hand", "Cy: hand", "undo", "free Cy", "quit", "light 1", ""]
)
def test_a_phone_plays_no_card_unasked_and_sees_no_other_hand(host, phones, line):
    before = host.send("board")
    reply = phones[0].tap(line)
    assert (reply["error"] or reply["text"]) and host.send("board")["view"] == before["view"]
    assert not any(row in reply["text"] for row in host.send("Cy: hand")["private"]["Cy"]["text"].splitlines()[:1])


def test_a_phone_has_the_x_card(host, phones):
    assert phones[0].tap("x")["error"] is None and host.send("board")["view"]["timeline"]["paused"]


def test_the_keyboard_cannot_use_a_phones_hand(host, phones):
    assert "plays from a phone" in host.send("Ana: hand")["error"]


def test_a_repeated_request_acts_once_and_a_look_is_in_no_update(host, phones):
    ana, _bo = phones
    first = ana.tap("light 1 red", id="same")
    host.send("wait 60")
    assert "Decoys of Fiche I" in first["look"] and ana.tap("light 1 red", id="same")["error"] is None
    assert host.send("board")["view"]["seats"][0]["cards"] == 5 and "Decoys of Fiche" not in ana.page()


def test_simultaneous_taps_are_put_in_order(host, phones):
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda phone: phone.tap("light 1 black"), phones))
    assert sorted(bool(reply["look"]) for reply in replies) == [False, True]
    assert "one hourglass" in str(replies) and sorted(
        seat["cards"] for seat in host.send("board")["view"]["seats"][:2]
    ) == [5, 6]


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        ("{", {}, 400),
        ("[]", {}, 400),
        ('{"id": "1", "line": 5}', {}, 400),
        (b"\xff", {}, 400),
        ("x" * 5000, {}, 413),
        ("", {"Content-Length": "99999999999"}, 413),
        ('{"id": "1", "line": "abstain"}', {"Content-Type": "text/plain"}, 415),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_request_is_refused(host, body, headers, status):
    assert Phone(host.url).request("POST", "/act", body, **headers).status == status


def test_a_freed_seat_is_cut_off_at_once(host, phones):
    updates = phones[0].updates()
    assert "Hold to see your allegiance" in next(updates)["html"]
    host.send("free ana")
    assert "Who are you?" in next(updates)["html"] and phones[0].tap("light 1 red")["error"]
    assert host.send("Ana: hand")["error"] is None


def test_a_seat_survives_a_resume_and_its_token_is_kept_nowhere(home):
    with Host("hour", "--players", "Ana", "--port", "0") as first:
        phone = Phone(first.url)
        phone.post("/claim", seat="Ana")
        first.send("quick")
    with Host("resume") as second:
        assert second.url == first.url and "look 4" in phone.lines()
    assert phone.cookie[5:].encode() not in next(home.rglob("*.gm")).read_bytes()
    assert urlsplit(first.url).path[1:] not in run_gm("export", "--format", "json").stdout


def test_a_port_in_use_gets_a_message(host):
    done = run_gm("hour", "--phones", "--host", "127.0.0.1", "--port", urlsplit(host.url).port)
    assert done.returncode == 1 and "Try another --port" in done.stderr


def test_the_home_network_is_preferred(monkeypatch):
    def adapters(**addresses):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
        monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: found)

    adapters(lo="127.0.0.1", docker0="192.168.99.1", eth0="10.0.0.4", wlan0="192.168.1.20")
    assert server.lan_address() == "192.168.1.20"
    adapters(lo="127.0.0.1")
    with pytest.raises(UserError, match="no local network"):
        server.lan_address()
