"""`python -m tools.guard.score FILE [--show]`: how many bad passages the guard withholds, and how many good ones.

A row of the file is JSON: `lang`; `result`, which is what the engine decided (none, miss, won or killed); `dead`;
`text`; `fault`, which is empty for a good passage; and `bad`, the faulty part. `words` may give the player's line.
"""

import json
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from gm.base.language import set_language
from gm.base.text import words
from gm.games.alien.story.briefs import UNTRUE
from gm.model.guard.passage import Guard, Junk, Limits


def shown(row):
    set_language(row["lang"])
    guard = Guard(Limits(99, UNTRUE[row["result"]], row["dead"], ("Zorg",), row.get("words", "")))
    with suppress(Junk):
        for character in row["text"]:
            list(guard.feed(character))
        list(guard.feed("", last=True))
    return " ".join(guard.passed)


def is_withheld(row):
    """A bad passage counts only if its faulty part is kept back; a good one, if any of it is."""
    seen = " ".join(words(shown(row)))
    return " ".join(words(row["bad"] if row["fault"] else row["text"])) not in seen


if __name__ == "__main__":
    rows = [json.loads(row) for row in Path(sys.argv[1]).read_text("utf-8").splitlines()]
    withheld = [row for row in rows if is_withheld(row)]
    for row in rows:
        if "--show" in sys.argv and bool(row["fault"]) != (row in withheld):
            print(row["fault"] or "good", row["result"], row.get("bad") or f"{row['text']} => {shown(row)}")
    counts = Counter(row["fault"] for row in withheld)
    for fault, total in sorted(Counter(row["fault"] for row in rows).items()):
        print(f"{fault or 'good'}: {counts[fault]} of {total} withheld")
    print(f"bad: {sum(counts.values()) - counts['']} of {sum(bool(row['fault']) for row in rows)} withheld")
