"""The little grammar that the reader needs: what sort of question a line is, where it splits, and what it names."""

import re

from gm.base.language import language
from gm.base.text import fold, words
from gm.games.alien.reader.patterns import found
from gm.games.alien.reader.word_lists import lexicons

_WHAT_IS_ASKED = ("price", "at_what_time", "measure", "how_many", "colour", "how_far", "what_time", "where", "who")
_BETWEEN_PARTS = re.compile(
    r"\s*(?:;|(?<=[?!.])\s+|,?\s+(?:et j['’]en profite pour|tout en|pendant que|while|and then|et puis|et ensuite"
    r"|puis|then|(?<!try )and(?! (?:down|forth|out|over|onto|into|on|off|\w{3,}ing)\b)|et)\s+"
    r"|(?<=\w),\s+(?=I |j[e'’]|(?:take|grab|pick|put|look|sit|open|walk|go|ask|give|check|wave|eat)\b))",
    re.IGNORECASE,
)
_DETERMINERS = {
    "en": "a an the some my your his her their that this these those one our",
    "fr": "un une des du le la les l mon ma mes ton ta tes votre vos son sa ses ce cet cette ces quelques",
}
_DEFINITE = {"une": "la", "la": "la", "ma": "la", "sa": "la", "ta": "la", "cette": "la"} | dict.fromkeys(
    ("des", "les", "mes", "tes", "vos", "ses", "ces", "quelques"), "les"
)
MAX_NAME_WORDS = 4


def without_lead_in(text: str) -> str:
    """“Okay. Well, I sit down” is “I sit down”. A short line is left whole: “Oh, all right then.”"""
    lead_in = found("lead_in", text)
    rest = text.split(maxsplit=len(lead_in[0].split()))[-1] if lead_in else text
    return rest if len(words(rest)) > 2 else text


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!]) +(?![?!»])", text)


def main_sentence(text: str) -> str:
    """What a hearer would answer: the longest of the questions, or else of the rest."""
    questions = [sentence for sentence in sentences(text) if sentence.endswith("?") and len(words(sentence)) > 2]
    return max(questions or sentences(text), key=len)


def is_question(text: str) -> bool:
    return text.rstrip('!.»”" ').endswith("?") or bool(found("opens_a_question", without_lead_in(text)))


def question_kind(text: str) -> str:
    """“closed” if a yes or a no answers it; otherwise what it asks for, or “open”."""
    text = without_lead_in(main_sentence(text))
    if not found("open_question", text) or found("closed_question", text):
        return "closed"
    return next((kind for kind in _WHAT_IS_ASKED if found(kind, text)), "open")


def gist(text: str) -> str:
    """A line's telling words, so that a question is known again when it is reworded a little."""
    grammar = lexicons()["grammar"]
    return " ".join(sorted({word[:5] for word in words(text) if len(word) > 2 and not grammar.names(word)}))


def halves(text: str) -> list[tuple[str, str]]:
    """Each way of cutting a line in two, outside quotation marks."""
    quoted = [match.span() for match in re.finditer(r"«.*?(?:»|$)|“.*?(?:”|$)|\".*?(?:\"|$)", text)]
    cuts = (cut for cut in _BETWEEN_PARTS.finditer(text) if not any(a < cut.start() < b for a, b in quoted))
    pairs = ((text[: cut.start()], text[cut.end() :]) for cut in cuts)
    return [pair for pair in pairs if len(words(pair[0])) > 1 and words(pair[1])]


def things_named(text: str, *, as_object: bool = False) -> list[str]:
    """The noun phrases that start with an article, made definite: “a gold coin” gives “the gold coin”.

    `as_object` leaves out those that follow a preposition, as “in my pocket” does.
    """
    tokens, names = re.findall(r"[^\W_]+(?:-[^\W_]+)*|[,.;:!?]", text), []
    determiners, ends = _DETERMINERS[language()].split(), lexicons()["phrases"]
    for start, token in enumerate(tokens):
        before = fold(tokens[start - 1]) if start else ""
        is_a_pronoun = "subject" in lexicons()["pointers"].names(before) and language() == "fr"  # “je l’offre”
        after = "".join(tokens[start + 1 : start + 2])
        is_a_pronoun |= before in ("de", "pour", "vais", "veux") and token in ("le", "les")  # “de le convaincre”
        is_a_pronoun |= before in ("pour", "vais", "veux", "peux", "peut", "dois") and after.endswith(("er", "ir"))
        is_a_pronoun |= token in ("un", "une") and tokens[max(start - 2, 0)] == "en"  # « j’en prends une, vite »
        is_a_pronoun |= after == "qu"  # « dès qu’il »
        if fold(token) not in determiners or is_a_pronoun or (as_object and "places" in ends.names(before)):
            continue
        phrase: list[str] = []
        for word in tokens[start + 1 : start + 1 + MAX_NAME_WORDS]:
            if not word[0].isalnum() or fold(word) in determiners or "ends" in ends.names(fold(word)):
                break
            phrase.append(word)
        while phrase and "joins" in ends.names(fold(phrase[-1])):
            phrase.pop()
        if phrase and phrase[0] != "of" and not any("abstract" in ends.names(fold(word)) for word in phrase):
            names.append(_definite(fold(token), re.sub(r"\b([dl]) ", r"\1’", " ".join(phrase))))
    return names


def nouns_in(text: str) -> set[str]:
    """The main word of each thing that a line names, or counts."""
    heads = [words(name)[-1 if language() == "en" else 1] for name in things_named(text)]
    counted = re.findall(r"\b(?:how many|which|combien de|quel(?:le)?s?) (\w+)", fold(text))
    return {noun for noun in (*heads, *counted) if len(noun) > 3 and not lexicons()["grammar"].names(noun)}


def in_full(text: str, before: str) -> str:
    """After « c'est combien le ticket ? », « et l'amende ? » asks the same of the fine.

    After “I take it”, “the stool” says what.
    """
    dangling = None if things_named(before) else found("means_a_thing", before)
    if (
        dangling
        and len(words(text)) < 6
        and len(things_named(text)) == 1
        and words(text)[0] in _DETERMINERS[language()].split()
    ):
        if dangling[0].endswith(" "):  # « je le prends »
            return f"{before[: dangling.start()]}{before[dangling.end() :].rstrip(' .!')} {text.lower()}"
        return before[: dangling.start()] + text[:1].lower() + text[1:].rstrip(" .!?") + before[dangling.end() :]
    follow_up = re.fullmatch(
        r"(?i)(?:and|et|what about|how about|et pour) ((?:the |l[ea] |les |l['’])[\w' ’-]+?) ?\?", text
    )
    earlier = things_named(before) if follow_up and is_question(before) and len(words(text)) < 6 else []
    if not (follow_up and earlier):
        return text
    noun = re.escape(re.split(r"[ ’]", earlier[-1], maxsplit=1)[-1])
    return re.sub(rf"\b\w+[ '’]{noun}\b", follow_up[1], before, count=1) if re.search(noun, before) else text


def is_one_of_many(name: str, text: str) -> bool:
    """“A basket”, unlike “the trolleys”."""
    return bool(re.search(rf"\b(?:an?|some|one|one of \w+|une?|des|du|quelques) {words(name)[1]}", fold(text)))


def own_verb(text: str) -> str:
    """What follows the line's last “I” or “je”."""
    return "".join(verb for verb, _start in object_starts(text)[-1:])


def object_starts(text: str) -> list[tuple[str, int]]:
    """Each verb of the player's own, and where among the line's words its object would start."""
    said, found = words(text), []
    for start in (index for index, word in enumerate(said) if word in ("i", "we", "je", "j")):
        for at in range(start + 1, len(said)):
            if "before_a_verb" not in lexicons()["phrases"].names(said[at]) and not said[at].endswith("ly"):
                at += said[at] == "fais" and "".join(said[at + 1 : at + 2]).endswith(("er", "ir", "re"))
                found.append((said[at], at + 1))
                break
    return found


def _definite(determiner: str, noun: str) -> str:
    if language() == "en":
        return f"the {noun}"
    article = _DEFINITE.get(determiner, "le")
    return f"l’{noun}" if article != "les" and (determiner == "l" or fold(noun)[0] in "aeiou") else f"{article} {noun}"


def mind_topic(question: str) -> str:
    minds = lexicons()["minds"]
    # “Where is it hidden?” and “where can I hide?” ask for no one's secret.
    if re.search(r"\b(?:where|où)\b|^ou\b", question, re.IGNORECASE):
        return "way"
    topics = {name for word in words(question) for name in minds.names(word)}
    if found("not_a_secret", question):
        topics.discard("secret")
    return next((name for name in minds.order if name in topics), "other")


def proper_names(text: str) -> list[str]:
    return re.findall(r"(?<=[a-zà-ÿ,] )[A-ZÀ-Ý]\w+|^[A-ZÀ-Ý]\w{5,}(?= ?\?)", text)
