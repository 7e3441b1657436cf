import re
from itertools import product

from engine.hour.menaces import MENACES
from gm.base.language import set_language
from gm.games.hour.content import texts
from gm.games.hour.prep.printed import LONGEST
from tests.browser import chromium


def document(table):
    return table.sitting.game.display.document(table.sitting.context, "html")


def test_the_fullest_dossiers_print_on_five_pages_of_a4_or_letter(start):
    pages = {}
    for menace, lang, answer in product(MENACES.values(), ("en", "fr"), ("1", "table")):
        set_language(lang)
        table = start("prep", menace=menace)
        while not table.last["over"]:
            table.type(answer)
        if lang == "fr":
            pages[menace, lang, answer, "bare"] = document(table)
        table.type("extras", "", "", "", "cast", "seeds")
        pages[menace, lang, answer] = document(table)
    for menace in MENACES.values():
        table = start("prep", "w" + "ord " * 54, *["table"] * (len(texts.menace(menace).questions) - 1), menace=menace)
        pages[menace, "long answer"] = document(table)
    for card, part in product(range(1, 7), ("text", "aggressive", "wary", "ultimatum")):
        table.type(f"edit {card} {part} " + ("Long words " * 60)[: LONGEST[part]])
    pages["longest cards",] = document(table)
    with chromium() as browser:
        tab, counts = browser.new_page(), {}
        for (name, html), paper in product(pages.items(), ("A4", "Letter")):
            tab.set_content(html)
            counts[(*name, paper)] = len(re.findall(rb"/Type\s*/Page\b", tab.pdf(format=paper)))
    assert {name: count for name, count in counts.items() if count != 5} == {}


def test_the_dossier_reflows_on_a_narrow_phone(start, lang):
    table = start("prep", "1", "cast", "seeds", menace="monolith")
    with chromium() as browser:
        tab = browser.new_page(viewport={"width": 320, "height": 640})
        tab.set_content(document(table))
        assert tab.evaluate("document.documentElement.scrollWidth") == 320
        assert tab.locator(".delegate").count() == 6 and tab.locator(".aid section").count() > 5
