import json
import re
import socket
import subprocess
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import expect

from engine.hour.cards import face
from engine.hour.menaces import alert_pool
from gm.games.hour.content import texts
from tests.browser import PHONE, chromium
from tests.frontends.web.host import Host, Page
from tests.harness import GM

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed")
SUITS = {"H": "♥", "D": "♦", "S": "♠", "C": "♣"}
expect.set_options(timeout=20_000)


class Wiretap:
    """A loopback relay that keeps every byte the server sends to one phone, and can drop its connections."""

    def __init__(self, url):
        self._target, self._listener, self._open = urlsplit(url), socket.create_server(("127.0.0.1", 0)), []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{self._target.path}"
        self._received = []
        threading.Thread(target=self._accept, daemon=True).start()

    def take(self):
        """What has come since last time."""
        taken, self._received = b"".join(self._received).decode(errors="replace"), []
        return re.sub(r'"(?:[^"\\]|\\.)*\\[un](?:[^"\\]|\\.)*"', lambda quoted: _unquoted(quoted[0]), taken)

    def drop(self):
        for connection in self._open:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        while True:
            phone, _address = self._listener.accept()
            server = socket.create_connection((self._target.hostname, self._target.port))
            self._open += [phone, server]
            threading.Thread(target=self._relay, args=(phone, server, False), daemon=True).start()
            threading.Thread(target=self._relay, args=(server, phone, True), daemon=True).start()

    def _relay(self, source, sink, kept):
        with suppress(OSError):
            while chunk := source.recv(65536):
                self._received += [chunk] * kept
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_WR)


def _unquoted(text):
    with suppress(ValueError):
        return json.loads(text)
    return text


def keep_the_secondary(page):
    expect(page.locator("#ask button").first).to_be_visible()
    if not page.locator("#ask :is(.red, .black)").count():
        page.locator("#ask button.first").tap()


def drawn(card):
    return f"{card[:-1]}<b>{SUITS[card[-1]]}" if face(card) != "joker" else "<b>★"


def test_five_phones_play_a_whole_crise_and_see_only_their_own():
    with Host("hour", "--players", ",".join(NAMES), "--seed", "4", "--port", "0") as host, chromium() as browser:
        taps, pages, errors = {name: Wiretap(host.url) for name in NAMES}, {}, []
        held, looks = {name: set() for name in NAMES}, dict.fromkeys(NAMES, 0)

        def audit(line="board"):
            """Everything sent to each phone so far is about cards that it has held, or looks that it has taken."""
            shown = host.send(line)
            assert shown["error"] is None
            for name in NAMES:
                own, sent = shown["private"][name]["view"]["own"], taps[name].take()
                held[name] |= set(map(drawn, own["hand"]))
                cards = set(re.findall(r'class="card \w+">(\w*<b>.)', sent))
                assert {card for card in cards if not card[0].isalpha()} <= held[name]
                looks[name] -= sent.count("Decoys of Fiche")
                assert looks[name] >= 0 and ("Decoys of Fiche" in sent or not any(card[0].isalpha() for card in cards))
                assert not re.search(r"""["'](10|[2-9JQKA])[HDSC]["']|["']X[12]["']""", sent)
                assert "you are a TRAITOR" not in sent or own["allegiance"].startswith("X")
                assert "Loyal." not in sent or f"card is {face(own['allegiance'])}" in sent
                known = {fiche["card"] for fiche in shown["view"]["fiches"]}
                assert not any(texts.alert_card(card).name in sent for card in pool - known)
            return shown["view"]

        def look(name, *buttons):
            looks[name] += 1
            for button in buttons:
                pages[name].locator(button).first.tap()
                if "Enquête" in button:
                    keep_the_secondary(pages[name])
            expect(pages[name].locator("dialog .card").first).to_be_visible()

        def vote(name):
            pages[name].locator("#urgent button").first.tap()
            expect(pages[name].locator("#urgent .red, #urgent .black")).to_have_count(0)

        pool = set(alert_pool(host.send("quick")["view"]["menace"]))
        for name in NAMES:
            page = pages[name] = browser.new_context(**PHONE).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.on("request", lambda request: request.url.startswith("http://127.0.0.1") or errors.append(request.url))
            page.goto(taps[name].url)
            page.get_by_role("button", name=name, exact=True).tap()
            look(name, "button:text('Fiche IV')")
            page.get_by_role("button", name="Hide").tap()
        table, ana = audit(), pages["Ana"]
        assert all(len(cards) >= 4 for cards in held.values())
        expect(pages[table["fiches"][0]["holder"]].locator("#panel").get_by_text("Ultimatum:")).to_be_visible()

        expect(ana.locator(".secret")).to_be_hidden()
        ana.locator("[data-hold]").dispatch_event("pointerdown")
        expect(ana.locator(".secret")).to_be_visible()
        ana.locator("[data-hold]").dispatch_event("pointerup")
        expect(ana.locator(".secret")).to_be_hidden()

        audit("start")
        look("Ana", "button:text('Light Enquête')", "#ask :is(.red, .black)")
        ana.reload()
        expect(ana.locator("#own").get_by_text("Early Vote:")).to_be_visible()
        expect(ana.locator("dialog")).to_be_hidden()
        audit("wait 60")
        look("Bo", "button:text('Light Enquête')", "#ask :is(.red, .black)")
        expect(pages["Bo"].locator("dialog")).to_be_hidden()  # by itself, after a few seconds

        for caller, minute in zip(NAMES, (30, 40, 50), strict=False):
            audit(f"wait {minute * 60 - audit()['timeline']['now']}")
            pages[caller].get_by_role("button", name="Call the Vote").tap()
            pages[caller].locator("#ask :is(.red, .black)").first.tap()
            expect(pages[caller].get_by_text("Your ballot is in")).to_be_visible()
            audit("wait 10")
            pages["Di"].reload()
            taps["Ed"].drop()
            for name in NAMES:
                if name != caller:
                    vote(name)
            assert len(audit()["vote"]["answered"]) == len(NAMES)
            if tie := audit("wait 60")["tie"]:
                pages[tie["judge"]].locator("#ask").get_by_role("button", name=tie["between"][0]).tap()
                expect(pages[tie["judge"]].get_by_text(f"{tie['between'][0]} gets a card back").first).to_be_attached()

        audit(f"wait {3600 - audit()['timeline']['now']}")
        for name in NAMES:
            expect(pages[name].locator("#urgent").get_by_text("jokers count against")).to_be_visible()
            vote(name)
        table = audit()
        assert table["phase"] == "conclusion" and None not in table["timeline"]["results"]
        pages["Ed"].reload()
        expect(pages["Ed"].locator("#verdict")).to_contain_text("Alertes resolved well")
        expect(pages["Ed"].locator("[id^=result-]")).to_have_count(4)
        assert errors == [] and set(looks.values()) == {0}


def test_from_the_first_page_to_a_dossier_edited_in_place_and_on_to_its_clock():
    command = [*GM, "--web", "--port", "0"]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as gm,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1600, "height": 900})
        page.goto(re.search(r"http\S+", gm.stdout.readline())[0])
        page.locator("#new-hour [name=players]").fill("Ana, Ana")
        page.locator("#new-hour button").click()
        expect(page.locator("#notice")).to_contain_text("Ana")

        page.locator("#new-prep button").click()
        page.get_by_role("button", name="Monolith").click()
        name = page.get_by_role("textbox", name="Name", exact=True)
        name.fill("The <i>Guest")
        name.press("Enter")
        expect(page.locator("#feed")).to_contain_text("Name: The <i>Guest")
        page.get_by_role("button", name="Leave").click()

        page.locator("#new-clock select").select_option(index=1)
        page.locator("#new-clock button").click()
        expect(page.locator("#menace")).to_contain_text("The <i>Guest")
        gm.stdin.write("card 1 riots\nstart\n")  # the terminal works beside it
        gm.stdin.flush()
        page.get_by_role("button", name="Turn the hourglass").click()
        expect(page.locator("#seconds")).to_have_text("60 s")
        gm.stdin.close()
        expect(page.get_by_text("The game is closed")).to_be_visible()
        assert gm.wait(20) == 0


def test_a_mission_is_played_to_its_end_with_buttons_alone_at_320_pixels():
    arguments = ("alien", "--players", "Zorg", "--seed", "2", "--port", "0", "--lang", "fr")
    with Host(*arguments, phones=False, web=True) as host, chromium() as browser:
        page, errors = browser.new_page(viewport={"width": 320, "height": 600}), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(host.table)
        for _tap in range(200):
            if page.locator(".entry.ending").count():
                break
            with page.expect_response("**/act"):
                page.locator("#ask button.first, #ask button.short").first.click()
            assert page.evaluate(
                "[...document.querySelectorAll('body, #panel, #feed')].every(e => e.scrollWidth <= 320)"
            )
        expect(page.locator(".entry.ending")).to_have_count(1)
        assert errors == [] and page.locator(".die").count() > 3


def test_a_denunciation_is_chosen_on_a_phone_and_out_of_everyone_elses_sight():
    arguments = ("alien", "--players", "Zorg,Blip,Krii", "--seed", "1", "--port", "0")
    with Host(*arguments, web=True) as host, chromium() as browser:
        for line in ("2", "1", "8", "", "", "", "Krii: abandon!"):
            assert host.send(line)["error"] is None
        krii, table = browser.new_context(**PHONE).new_page(), browser.new_page()
        blip = Page(host.url, "Blip")
        table.goto(host.table)
        krii.goto(host.url)
        krii.get_by_role("button", name="Krii", exact=True).tap()
        expect(krii.locator("#own, .sheet").first).to_be_visible()
        host.send("Zorg: abandon!")
        expect(krii.locator("#ask")).to_contain_text("a comrade to denounce?")
        expect(table.locator("#ask")).to_contain_text("Krii is deciding, out of sight")
        krii.get_by_role("textbox").fill("Blip, I saw him stroke a dog")
        krii.get_by_role("textbox").press("Enter")
        expect(krii.locator("#ask")).to_contain_text("Denounce Blip?")
        seen = blip.everything() + table.content() + host.send("board")["text"]
        assert not any(secret in seen for secret in ("a comrade to denounce", "Denounce Blip", "stroke a dog"))
        krii.locator("#ask button.first").tap()
        expect(table.locator("#feed")).to_contain_text("Krii denounced Blip")


# A headless browser has no voice and no speaker, so these note what it was asked to play.
EARS = """
window.heard = { tones: 0, said: [] };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.tones++; start.call(this, at); };
speechSynthesis.getVoices = () => [
  { lang: "en-US", name: "remote" },
  { lang: "en-GB", name: "local", localService: true },
];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text, voice }) => heard.said.push([voice.name, text]);
"""


def test_an_alert_chimes_and_is_read_aloud_once_by_a_local_voice():
    with Host("clock", "monolith", "--port", "0", phones=False, web=True) as host, chromium() as browser:
        host.send("card 1 riots")
        host.send("start")
        page = browser.new_page()
        page.add_init_script(EARS)
        page.goto(host.table)
        page.get_by_role("button", name="Read aloud").click()
        expect(page.locator("#sound")).to_be_hidden()
        host.send("wait 1200")
        page.wait_for_function("() => heard.tones == 3")
        told = [block["text"] for block in host.send("card 2 cult")["blocks"] if block["kind"] == "prose"]
        page.wait_for_function(f"() => heard.said.length >= {len(told)}")
        assert told and page.evaluate("heard.said")[-len(told) :] == [["local", text] for text in told]

        page.get_by_role("textbox").fill("how much time is left?")
        page.get_by_role("textbox").press("Enter")
        expect(page.locator("#feed .entry").filter(has_text="next: Vote on I")).to_be_visible()
        page.get_by_role("button", name="Help").click()
        expect(page.locator("#feed")).to_contain_text("Right now:")
        page.reload()
        expect(page.locator("#feed")).to_contain_text("Right now:")
        assert page.evaluate("heard") == {"tones": 0, "said": []}
