"""Reading someone's idea: « un monolithe dans le métro en mai 68 » has a Menace, a site and an era."""

import re
from dataclasses import replace

from engine.hour.menaces import MENACES
from gm.base.text import capitalised, fold, words
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace import setting
from gm.games.hour.menace.premise import Sketch
from gm.games.hour.menace.remarks import MAX_NAME, Remark, remark_in

MAX_NAME_WORDS = 3
_OPENING = re.compile(
    r"^(?:(?:non|no|nope|oui|yes|yep|yeah|ouais|ok|mais|but|plutôt"
    r"|rather|actually|et si|what if|what about|how about|imagine|alors"
    r"|so|presque|almost|not quite|pas tout à fait|en gros|en fait|basically)\b\W*"
    r"|(?:j['’]ai une idée|i(?:['’]ve got| have| had) an idea|(?:mon idée|my idea)(?: is|,? c['’]est)?)\b\W*"
    r"|(?:i(?:['’]d like| want) to|je (?:veux|voudrais)|j['’]aimerais) (?:run|play|do|use|jouer|faire(?: jouer)?) "
    r"|(?:je (?:veux|voudrais|pense à|pensais à)|j['’]aimerais|i(?: want|['’]d like|['’]m thinking(?: of| about)?)"
    r"|on (?:fait|dirait)|let['’]s (?:do|say|have|go with)"
    r"|c['’]est|ce sont|they['’]re|it['’]s|il y a|there(?:['’]s| is| are)) )+",
    re.IGNORECASE,
)
_BEFORE_A_DATE = re.compile(
    r"(?:\b(?:set |ça se passe )?(?:en|au|à|dans|pendant|durant|sous|vers|in|during|around|circa|of) (?:les |le |la "
    r"|l['’]|the )?)$",
    re.IGNORECASE,
)
_SITE = re.compile(
    r"(?<!taking )(?<!takes )(?<!took )\b(?!(?i:on|à|at) (?:New Year|Christmas|Noël|\w+day\b))"
    r"(?:(?i:au[- ]dessus|au large|au milieu|au fond|au cœur|au bord|près|in the middle|at the bottom) (?:de|du"
    r"|des|d['’]|of)"
    r"|(?i:dans|sous|sur|under|beneath|over|above|inside|below|near|off) (?=[A-ZÉ]|(?:the|an?|le|la|les|une?|des) "
    r"|l['’])"
    r"|(?i:in|on|at) (?=[A-ZÉ]|the |an? |central |downtown |orbit)"
    r"|(?i:à|au|aux|en) (?=[A-ZÉÎ]|(?:plein\w*|mer|orbite|pôle|la campagne|la montagne)\b))"
    r".+?(?= (?:qui|que|dont|où|et|avec|that|which|who|where|and|with) |$)"
)
_ROUGHLY = r"\b(?:(?:juste? )?(?:after|before|après|avant)(?: la| the)?|near|far|late|early|(?:fin|début)(?: du)?) $"
_CLAUSES = re.compile(r"\s*(?:[,;]|\.(?= [A-ZÉ]|$)|(?<=\?)(?= ))\s*")
_AFTER_THE_NAME = re.compile(
    r" (?:qui|que|dont|avec|that|which|who|with|is|are|has|have|est|sont|a|ont|\w+ing|and|et|se|ne|up|over|toward|to"
    r"|the|une?|les?|\w{4,}[^m]ent) | [sn]['’]"
)
_A_PROPER_PLACE = re.compile(
    r"\b(?:de|du|of|towards?|to|vers|ancient) (?:la |l['’])?([A-ZÉ][a-zé][\w-]+(?: [A-Z][\w-]+)*)"
)
_SCRAP = re.compile(
    r"(?:on est|ca (?:a commence|se passe)|it'?s set|set|we'?re|it (?:started|began)|.* vibes?|but|mais|and|et|.*\?)\W*"
)
_ARTICLE = re.compile(r"^(?:(?:an?|the|some|une?|des|le|la|les) |l['’])", re.IGNORECASE)


def sketched(text: str) -> Sketch:
    text = _OPENING.sub("", text.strip()) or text
    era, rest = _without_its_era(text)
    site, clauses = _without_its_site([clause for clause in _CLAUSES.split(rest) if words(clause)])
    clauses = [clause for clause in clauses if words(clause) and not _SCRAP.fullmatch(fold(clause))]
    first = clauses[0] if clauses else ""
    head = _ARTICLE.sub("", _AFTER_THE_NAME.split(f"{first} ")[0].strip())
    menace, cue = _named_in(head) or _named_in(first if len(words(head)) < 2 else "") or ("", "")
    beyond_its_name = len(words(_ARTICLE.sub("", first))) - len(words(head))
    says_more = beyond_its_name > 1 or len(words(head)) > len(words(cue or head))  # one word is its verb
    name = _name(head, first)
    faits = tuple(map(capitalised, clauses if says_more or not (menace or name) else clauses[1:]))
    return Sketch(text, menace, name, capitalised(site), era, faits)


def _name(head: str, clause: str) -> str:
    """Better none than the first words of a sentence."""
    if not (_ARTICLE.match(clause) or head == clause):
        return ""
    if re.match(r"an? \w+ ", clause, re.IGNORECASE) and " " in head:
        head = re.sub(r" \w+[^su]s$", "", head)  # “a second sun rises”
    return capitalised(head) if len(head) <= MAX_NAME and len(head.split()) <= MAX_NAME_WORDS else ""


def _without_its_site(clauses: list[str]) -> tuple[str, list[str]]:
    for index, clause in enumerate(clauses):
        if found := _SITE.search(clause):
            return found[0].strip(), [
                *clauses[:index],
                " ".join(clause.replace(found[0], "").split()),
                *clauses[index + 1 :],
            ]
        if len(clauses) > 1 and clause.istitle() and not _named_in(clause):  # “London, everyone’s shadow…”
            return clause, [*clauses[:index], *clauses[index + 1 :]]
    return next((found[1] for clause in clauses if (found := _A_PROPER_PLACE.search(clause))), ""), clauses


def corrected(sketch: Sketch, text: str) -> Sketch:
    """“No, in 1970” changes the era alone. Anything that names no Menace, site or era is one more Fait."""
    *others, last = _CLAUSES.split(text.strip(), maxsplit=1)
    if others and vocabulary.PHRASES.found("approves", others[0]):
        text = re.sub(r"^(?:et|and) ", "", last)
    text = _OPENING.sub("", text.strip())
    clauses = [clause for clause in _CLAUSES.split(text) if words(clause)]
    if remarks := [remark for clause in clauses if (remark := remark_in(clause))]:
        for remark in remarks:
            sketch = _remarked(sketch, remark)
        return sketch
    new = sketched(text)
    sketch = _moved(sketch, new.site, new.era)
    if new.menace or (new.name and _ARTICLE.match(text) and not new.faits):
        return replace(sketch, menace=new.menace, name=new.name, faits=(*sketch.faits, *new.faits))
    return sketch if new.site or new.era else replace(sketch, faits=(*sketch.faits, capitalised(text)))


def _remarked(sketch: Sketch, remark: Remark) -> Sketch:
    if remark.about == "strike":
        struck = (remark.words, fold(remark.words))
        return replace(
            sketch, faits=tuple(f for n, f in enumerate(sketch.faits, 1) if not {str(n), fold(f)} & set(struck))
        )
    if remark.about == "setting":
        era, site = _without_its_era(remark.words)
        return _moved(sketch, capitalised(site) if words(site) else "", era)
    if remark.about == "name":
        return replace(sketch, name=capitalised(remark.words[:MAX_NAME]), is_named=True)
    named, name = _named_in(remark.words), _ARTICLE.sub("", remark.words)
    return replace(sketch, menace=named[0] if named else "", name=capitalised(name[:MAX_NAME]), is_named=False)


def _moved(sketch: Sketch, site: str, era: str) -> Sketch:
    """Its text becomes the pitch, so that changes too."""
    site, era, told = site or sketch.site, era or sketch.era, sketch.text
    for old, now in ((sketch.site, site[:1].lower() + site[1:]), (sketch.era, era)):
        if old and old not in (site, era):
            told = now.join(re.split(re.escape(old), told, maxsplit=1, flags=re.IGNORECASE))
    return replace(sketch, text=told, site=site, era=era)


def akin(sketch: Sketch) -> str:
    """The built-in Menace that an idea of someone's own reminds one of, if any."""
    return (_named_in(sketch.text) or ("",))[0]


def _without_its_era(text: str) -> tuple[str, str]:
    same_length = "".join(fold(letter)[:1] or " " for letter in text)
    if (found := setting.dated(same_length)) is None:
        return "", text
    start, end = found[1]
    end += len(rest[0]) if (rest := re.match(r" (?:era|period|times)\b", text[end:])) else 0
    start -= len(near[0]) if (near := re.search(_ROUGHLY, text[:start], re.IGNORECASE)) else 0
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
