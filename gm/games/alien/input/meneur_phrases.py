"""The forms of a human meneur's words, in both languages. They match the line as typed, so that it can be quoted."""

# ruff: noqa: E501
import re

_NUMBERS = {"un": 1, "une": 1, "one": 1, "a": 1, "an": 1, "deux": 2, "two": 2, "trois": 3, "three": 3, "zero": 0}
_N = rf"(?P<n>\d{{1,3}}|(?:{'|'.join(_NUMBERS)})\b)"
_DICE = r"(?:d[ée]s?|dice|die)(?: (?:de |of )?discr[ée]tion)?"
_TO = r"(?:(?:is|goes|rises|drops|passe|monte|tombe|descend|est) )?(?:(?:to|at|à|a|=) ?)?"
_LESS = r"take|remove|retire|enl[èe]ve|reprends|loses|perd|-|−"
_COMES = (
    r"arrives?|arrivent|appears?|enters?|comes?|shows? up|turns? up|walks? in|bursts? in|blocks?|surgit|surgissent"
    r"|d[ée]barquen?t?|entren?t?|appara[îi]t|d[ée]boulen?t?|barren?t?|bloquen?t?|se pointen?t?"
)
_ARTICLE = r"(?:an?|the|some|une?|des|les?|la) |l['’]"
_FORMS = {
    "crowd": [rf"(?:set |mets )?(?:the |la )?(?:crowd|foule) ?{_TO}(?P<sign>[-+−])? ?{_N}"],
    "alert": [rf"(?:set |mets )?(?:the |l['’])?alerte? ?{_TO}(?P<sign>[-+−])? ?{_N}"],
    "dice": [
        rf"(?P<sign>give|add|donne|ajoute|rends|{_LESS}) {_N} (?:more |discretion )?{_DICE} (?:to|from|off|à|a|au) (?P<who>.+)",
        rf"(?P<sign>give) (?P<who>.+?) {_N} (?:more |discretion )?{_DICE}",
        rf"(?P<who>.+?) (?P<sign>gets|gains|gagne|re[çc]oit|prend|{_LESS}) {_N} (?:more |discretion )?{_DICE}(?: de plus)?",
        rf"(?P<who>[^\W\d]+) (?P<sign>[-+−]) ?{_N}(?: {_DICE})?",
    ],
    "problem_dice": [rf"(?P<who>.+?) (?:goes (?:up |down )?to|now has|passe [àa]|monte [àa]|tombe [àa]) {_N} {_DICE}"],
    "no_request": [
        r"(?:cancel|drop|remove|annule|retire|oublie|enl[èe]ve) .*\b(?:request|demande)\b.*",
        r".+ (?:no longer asks|ne demande plus rien)",
    ],
    "request": [
        r"(?P<who>(?!(?:i|we)\b).+?) asks (?:.{1,30}? )?to (?P<favour>.{2,80})",
        r"(?P<who>(?!(?:je|on)\b).+?) (?:vous )?demande (?:[àa] .{1,30}? )?d(?:e |['’])(?P<favour>.{2,80})",
    ],
    "arrival": [
        rf"(?P<story>(?P<who>(?!(?:i|we|je|j|on)\b).+?),? (?:{_COMES})\b.*?)[ ,(:]+(?:with |avec |[àa] )?{_N} {_DICE}\)?",
        rf"(?:new problem|nouveau probl[èe]me|add|ajoute) ?:? (?P<story>(?P<who>.+?))[ ,(:]+(?:with |avec |[àa] )?{_N} {_DICE}\)?",
    ],
    "departure": [
        r"(?:remove|retire|enl[èe]ve|supprime) (?P<who>.+)",
        r"(?P<who>.+?) (?:leaves|goes away|gives up|is gone|walks off|s['’]en va|part|repart|dispara[îi]t|abandonne)\b[^?]*",
    ],
    "truths_shown": [
        r"(?:truths|secrets|v[ée]rit[ée]s)(?: (?:of |de |d['’]|du )?(?P<who>.+))?",
        r"what (?:does|is) (?P<who>.+?) (?:want|fear|hide|hiding|afraid of) ?\?",
        r"(?:que|qu['’]est.ce que|de quoi) (?:veut|cache|craint|a peur) (?P<who>.+?) ?\?",
        r"(?:de quoi |qu['’]est.ce qu[e'’] ?)(?P<who>.+?) (?:veut|cache|a(?:.t.(?:il|elle))? peur) ?\?",
        r"(?P<who>.+?) (?:veut|cache|a peur de) quoi ?\?",
    ],
    "truth_given": [
        r"(?P<who>.+?) (?:(?P<want>wants|veut|r[êe]ve)|(?P<fear>fears|is afraid|a peur|craint)|(?P<secret>hides|secretly|cache))\b.+"
    ],
    "complication": [
        r"(?:(?:give me|i need|donne.moi|il me faut|trouve.moi) )?(?:an? |une )?(?:complication|twist|rebondissement).{0,12}"
    ],
    "narration": [
        rf"(?:{_ARTICLE}|(?:he|she|they|suddenly|meanwhile|everyone|someone|nobody|ils?|elles?|soudain|quelqu['’]un|personne)\b).+",
        r"(?:you|vous) (?:see|hear|smell|notice|find|voyez|entendez|sentez|remarquez|trouvez) .+",
    ],
    "named": [r"(?P<name>(?-i:[A-ZÀ-Ý])(?!(?:n|he|ne?|es?|a|ome)?\b)[\w-]+)(?:,? (?P<role>.+))?"],
    "with_an_article": [rf"(?:{_ARTICLE})(?P<noun>.+)"],
    "feminine": [r"(?:une|la) .+"],
}


def matched(form: str, text: str) -> re.Match[str] | None:
    matches = (re.fullmatch(pattern, text.rstrip(".! "), re.IGNORECASE) for pattern in _FORMS[form])
    return next(filter(None, matches), None)


def amount(match: re.Match[str]) -> int:
    count = int(match["n"]) if match["n"].isdecimal() else _NUMBERS[match["n"].lower()]
    return -count if re.fullmatch(_LESS, match.groupdict().get("sign") or "", re.IGNORECASE) else count
