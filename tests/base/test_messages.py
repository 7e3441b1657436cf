import ast
import re
from pathlib import Path

import engine
from gm.base.language import set_language, system_language
from gm.base.text import fill
from gm.games.alien.present.vocabulary import REFUSALS as ALIEN_REFUSALS
from gm.games.hour.vocabulary import REFUSALS as HOUR_REFUSALS
from tools import catalog


def forms(value):
    return value if isinstance(value, tuple | list) else [value]


def test_every_message_has_its_french_with_the_same_slots():
    french = {message.id: message.string for message in catalog.french() if message.id}
    assert french.keys() == {message.id for message in catalog.messages_in_code() if message.id}, "see CONTRIBUTING"
    for english, translated in french.items():
        for one, other in zip(forms(english), forms(translated), strict=True):
            assert other and sorted(set(re.findall(r"\{.*?\}", one))) == sorted(set(re.findall(r"\{.*?\}", other))), one


def test_the_compiled_catalogue_is_current():
    assert catalog.SOURCE.with_suffix(".mo").read_bytes() == catalog.compiled(catalog.french())


def test_every_refusal_has_its_wording():
    for game, worded in (("alien", ALIEN_REFUSALS), ("hour", HOUR_REFUSALS)):
        trees = [ast.parse(path.read_bytes()) for path in (Path(engine.__file__).parent / game).glob("*.py")]
        calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
        named = [call.args[-1] for call in calls if getattr(call.func, "id", "") in ("require", "Refusal")]
        rules = {node.value for rule in named for node in ast.walk(rule) if isinstance(node, ast.Constant)}
        assert len(rules) > 25 and rules - worded.keys() == set()


def test_french_elides_before_a_name_and_values_stay_text():
    set_language("fr")
    assert (
        fill("le chien de {human}, lorsque {human} dort", {"human": "Émile"}) == "le chien d’Émile, lorsqu’Émile dort"
    )
    assert fill("de {human} à {other}", {"human": "{other}", "other": "Bo"}) == "de {other} à Bo"


def test_the_locale_sets_the_default_language(monkeypatch):
    assert system_language() == "en"
    monkeypatch.setenv("LANG", "fr_CA.UTF-8")
    assert system_language() == "fr"
