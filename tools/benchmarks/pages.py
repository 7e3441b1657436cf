"""The browser, in headless Chromium on loopback. It shares the machine's cores with the game."""

import time

from tests.browser import PHONE, chromium
from tests.frontends.web.host import Host
from tools.benchmarks.interfaces import SIX, show, timed

WATCH = """() => {
  const observer = new MutationObserver(() => (window.updatedAt ||= Date.now()));
  observer.observe(document.getElementById("feed"), { childList: true });
  document.addEventListener("click", () => (window.tappedAt = Date.now()), true);
}"""
A_CARD = "#ask :is(.red, .black, .joker)"


def phones():
    seconds = []
    with Host("hour", "--players", SIX, "--port", "0") as host, chromium() as browser:
        host.send("quick")
        pages = [browser.new_context(**PHONE).new_page() for _name in SIX.split(",")]
        for page, name in zip(pages, SIX.split(","), strict=True):
            page.goto(host.url)
            page.get_by_role("button", name=name, exact=True).tap()
            page.get_by_role("button", name="Fiche IV").tap()
            page.get_by_role("button", name="Hide").tap()
            page.evaluate(WATCH)
        host.send("start")
        for page in pages * 3:
            page.get_by_role("button", name="Light Enquête").first.tap()
            time.sleep(0.6)
            if not page.locator(A_CARD).count():
                page.locator("#ask button.first").tap()  # keep the secondary Expertise
                time.sleep(0.6)
            for other in pages:
                other.evaluate("window.updatedAt = 0")
            page.locator(A_CARD).first.tap()
            time.sleep(0.7)
            latest = max(other.evaluate("window.updatedAt") for other in pages)
            seconds.append((latest - page.evaluate("window.tappedAt")) / 1000)
            page.get_by_role("button", name="Hide").tap()
            host.send("wait 60")
    show("a tap, to the update of all six phones", seconds)
    print(f"  the slowest took {max(seconds) * 1000:.0f} ms")


def reloads(name):
    """Of that save, until its board and conversation are drawn."""
    with Host("resume", name, "--port", "0", phones=False, web=True) as host, chromium() as browser:
        page = browser.new_page()

        def load():
            page.goto(host.table)
            page.wait_for_function("() => document.querySelector('#feed .entry')")

        load()
        show(f"{name}: a reload of the table's page", [timed(load) for _load in range(15)])
