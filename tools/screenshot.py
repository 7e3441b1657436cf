"""python -m tools.screenshot: plays into a Crise, and saves the table's page and a phone's as docs/browser.png."""

import os
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import chromium
from tests.frontends.web.host import Host

SIZES = ({"width": 1280, "height": 720}, {"width": 360, "height": 720})
GAME = ("hour", "--players", "Ana", "--bots", "3", "--seed", "6", "--lang", "en", "--no-model", "--port", "0")

with TemporaryDirectory() as home:
    os.environ["GM_HOME"] = home
    with Host(*GAME, web=True) as host, chromium() as browser:
        for line in ("quick", "look 4", "start", "wait 21 min", "wait 30"):
            host.send(line)
        table, phone = (browser.new_page(viewport=size) for size in SIZES)
        phone.goto(host.url)
        phone.get_by_role("button", name="Ana").click()
        table.goto(host.table)
        table.locator("#x-card").wait_for()
        table.wait_for_timeout(1000)
        shots = [b64encode(page.screenshot()).decode() for page in (table, phone)]
        both = browser.new_page(viewport={"width": 1660, "height": 720})
        images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
        both.set_content(f'<body style="margin: 0; display: flex; gap: 20px">{images}')
        both.screenshot(path=Path(__file__).parents[1] / "docs" / "browser.png", omit_background=True)
