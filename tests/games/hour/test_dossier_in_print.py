import re
from itertools import product

from engine.hour.menaces import MENACES
from gm.base.language import set_language
from tests.browser import chromium


def test_the_fullest_dossiers_print_on_three_pages_of_a4_or_letter(start):
    pages = {}
    for menace, lang, answer in product(MENACES.values(), ("en", "fr"), ("1", "table")):
        set_language(lang)
        table = start("prep", menace=menace)
        while not table.last["over"]:
            table.type(answer)
        if lang == "fr":
            pages[menace, lang, answer, "bare"] = table.sitting.game.display.document(table.sitting.context, "html")
        table.type("extras", "", "", "", "cast", "seeds")
        pages[menace, lang, answer] = table.sitting.game.display.document(table.sitting.context, "html")
    with chromium() as browser:
        tab, counts = browser.new_page(), {}
        for (name, html), paper in product(pages.items(), ("A4", "Letter")):
            tab.set_content(html)
            counts[(*name, paper)] = len(re.findall(rb"/Type\s*/Page\b", tab.pdf(format=paper)))
    assert {name: count for name, count in counts.items() if count != 3} == {}
