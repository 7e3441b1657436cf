"""A remark that names what it changes: “call it The Drain”, « ça se passe en 2031 », “drop fait 4”."""

import re

from engine.core import Record

MAX_NAME = 40
_IS = r"(?:,? c['’]est| est|,? it['’]s| is| should be|:)"
_ORDINALS = {"first": "1", "premier": "1", "second": "2", "deuxième": "2", "third": "3", "troisième": "3"}
_REMARKS = {
    "name": rf"(?:(?:let['’]s )?(?:call|rename|name) it(?: to)?|(?:re)?(?:appelle|nomme|baptise)[zs]?[- ]l[ae]"
    rf"|on l['’]appelle(?:ra|rait)?|(?:the name|le nom){_IS}) (.+)",
    "menace": rf"(?:the|la) menace{_IS} (.+)",
    "setting": rf"(?:(?:ça|ca|cela) se passe|it['’]s set|set it|it takes place|we['’]re|on est"
    rf"|(?:the (?:era|year|site|place)|l['’][ée]poque|le lieu){_IS}) (.+)|(.+) is the (?:place|site)",
    "strike": r"(?:enl[èe]ve[rz]?|supprime[rz]?|retire[rz]?|remove|drop|delete|strike) (?:le |the )?"
    r"(?:(?:fait|fact) (.+)|(\w+) (?:fait|fact))",
}


class Remark(Record):
    about: str
    words: str


def remark_in(text: str) -> Remark | None:
    for about, pattern in _REMARKS.items():
        if match := re.fullmatch(pattern, text.strip(" .!"), re.IGNORECASE):
            named = match[1] or match[2]
            return Remark(about, _ORDINALS.get(named, named).strip(' «»“”"\N{NO-BREAK SPACE}'))
    return None
