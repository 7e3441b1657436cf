"""Reading someone's idea: « un monolithe dans le métro en mai 68 » has a Menace, a site and an era."""

import re
from dataclasses import replace

from engine.hour.menaces import MENACES
from gm.base.text import capitalised, fold, words
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace import setting
from gm.games.hour.menace.premise import Sketch

MAX_NAME = 40
_OPENING = re.compile(
    r"^(?:(?:non|no|nope|oui|yes|ok|mais|but|plutôt|rather|actually|et si|what if|what about|how about|imagine|alors"
    r"|so)\b\W*"
    r"|(?:je (?:veux|voudrais|pense à|pensais à)|j['’]aimerais|i(?: want|['’]d like|['’]m thinking(?: of| about)?)"
    r"|on (?:fait|dirait)|let['’]s (?:do|say|have)|c['’]est|it['’]s|il y a|there(?:['’]s| is| are)) )+",
    re.IGNORECASE,
)
_BEFORE_A_DATE = re.compile(
    r"(?:\b(?:set |ça se passe )?(?:en|au|à|dans|pendant|durant|sous|vers|in|during|around|circa|of) (?:les |le |la "
    r"|l['’]|the )?)$",
    re.IGNORECASE,
)
_SITE = re.compile(
    r"\b(?:(?i:au[- ]dessus|au large|au milieu|au fond|au cœur|au bord|près|in the middle|at the bottom) (?:de|du"
    r"|des|d['’]|of)"
    r"|(?i:dans|sous|sur|under|beneath|over|above|inside|below|near|off) (?=[A-ZÉ]|(?:the|an?|le|la|les|une?|des) "
    r"|l['’])"
    r"|(?i:in|on|at) (?=[A-ZÉ]|the |an? |central |downtown |orbit)"
    r"|(?i:à|au|aux|en) (?=[A-ZÉÎ]|(?:plein\w*|mer|orbite|pôle|la campagne|la montagne)\b))"
    r".+?(?= (?:qui|que|dont|où|et|avec|that|which|who|where|and|with) |$)"
)
_CLAUSES = re.compile(r"\s*(?:[,;]|\.(?= [A-ZÉ]|$))\s*")
_AFTER_THE_NAME = re.compile(r" (?:qui|que|dont|avec|that|which|who|with|is|are|has|have|est|sont|a|ont|\w+ing) ")
_ARTICLE = re.compile(r"^(?:(?:an?|the|some|une?|des|le|la|les) |l['’])", re.IGNORECASE)


def sketched(text: str) -> Sketch:
    era, rest = _without_its_era(_OPENING.sub("", text.strip()))
    clauses = [clause for clause in _CLAUSES.split(rest) if words(clause)]
    site = ""
    for index, clause in enumerate(clauses):
        if found := _SITE.search(clause):
            site, clauses[index] = found[0].strip(), " ".join(clause.replace(found[0], "").split())
            break
    clauses = [clause for clause in clauses if words(clause)]
    head = _ARTICLE.sub("", _AFTER_THE_NAME.split(f"{clauses[0]} ")[0].strip()) if clauses else ""
    menace, cue = _named_in(head) or _named_in(clauses[0] if clauses and len(words(head)) < 2 else "") or ("", "")
    beyond_its_name = len(words(_ARTICLE.sub("", clauses[0]))) - len(words(head)) if clauses else 0
    says_more = beyond_its_name > 1 or len(words(head)) > len(words(cue or head))  # one word is its verb
    faits = tuple(map(capitalised, clauses if says_more else clauses[1:]))
    name = capitalised(head) if len(head) <= MAX_NAME else ""
    return Sketch(text, menace, name, capitalised(site), era, faits)


def corrected(sketch: Sketch, text: str) -> Sketch:
    """“No, in 1970” changes the era alone. Anything that names no Menace, site or era is one more Fait."""
    new = sketched(text)
    if new.menace or (new.name and _ARTICLE.match(_OPENING.sub("", text)) and not new.faits):
        return replace(new, site=new.site or sketch.site, era=new.era or sketch.era)
    more = () if new.site or new.era else (capitalised(_OPENING.sub("", text)),)
    site, era, told = new.site or sketch.site, new.era or sketch.era, sketch.text
    for old, now in ((sketch.site, site[:1].lower() + site[1:]), (sketch.era, era)):
        told = now.join(re.split(re.escape(old), told, maxsplit=1, flags=re.IGNORECASE)) if old else told
    return replace(sketch, text=told, site=site, era=era, faits=(*sketch.faits, *more))


def _without_its_era(text: str) -> tuple[str, str]:
    same_length = "".join(fold(letter)[:1] or " " for letter in text)
    if (found := setting.dated(same_length)) is None:
        return "", text
    start, end = found[1]
    end += len(rest[0]) if (rest := re.match(r" (?:era|period|times)\b", text[end:])) else 0
    era = re.sub(r"^(?:en|in) ", "", text[start:end], flags=re.IGNORECASE)
    before = text[:start]
    if re.match(r" [A-Z]", text[end:]):  # “in Victorian London”
        return era, before + text[end + 1 :]
    return era, " ".join(f"{_BEFORE_A_DATE.sub('', before)} {text[end:]}".split())


def _named_in(text: str) -> tuple[str, str] | None:
    """The Menace with the earliest cue in the text, and that cue."""
    said = f" {' '.join(words(text))} "
    found = [
        (said.index(spelt), -len(spelt), menace, cue)
        for menace in MENACES.values()
        for cue in (*vocabulary.MENACE_NAMES[menace][1:], *texts.menace(menace).cues)
        if (spelt := f" {' '.join(words(cue))} ") in said
    ]
    return min(found)[2:] if found else None
