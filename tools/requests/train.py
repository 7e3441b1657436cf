"""Fit Une heure's three classifiers to the model-labelled lines beside this file: python -m tools.requests.train"""

import json
import tomllib
from collections import Counter
from pathlib import Path

from gm.base import linear
from gm.base.text import words
from gm.games.hour.reader.classifier import WEIGHTS, features, telling_stems
from tools.fitting import fit

HERE = Path(__file__).parent
BUCKETS = 1 << 14
WAYS = ("{}", "a {} please", "un {} stp")
COMMON = 3  # requests that a word must be in, to count as a way of asking


def rows(folder):
    files = sorted((HERE / folder).glob("*.tsv"))
    return [tuple(row.split("\t")) for file in files for row in file.read_text(encoding="utf-8").splitlines()]


def examples():
    requests, questions = rows("lines"), rows("questions")
    kinds = [(kind, text) for kind, text in requests if kind != "story"]
    named = tomllib.loads((HERE / "kind_names.toml").read_text(encoding="utf-8"))
    acts = [
        *rows("acts"),
        *(("story" if kind == "story" else "idea", text) for kind, text in requests),
        *(("rules", text) for _answer, text in questions),
    ]
    return {
        "act": acts,
        "kind": [
            *kinds,
            *((kind, way.format(name)) for kind, names in named.items() for name in names for way in WAYS),
        ],
        "answer": questions,
    }


def main():
    known, tasks = {}, examples()
    for task, pairs in tasks.items():
        counts = Counter(label for label, _text in pairs)
        known[task] = sorted(counts)
        vectors = [linear.hashed(features(text)) for _label, text in pairs]
        classes = [known[task].index(label) for label, _text in pairs]
        weights = [min(1, (500 / counts[label]) ** 0.5) for label, _text in pairs]
        fit(WEIGHTS / f"{task}.bin", vectors, classes, BUCKETS, weights)
    seen = Counter(word for _kind, text in tasks["kind"] for word in set(words(text)))
    known["phrasing"] = sorted(word for word, count in seen.items() if count >= COMMON and len(word) > 3)
    known["of_the_rules"] = sorted({stem for _answer, text in tasks["answer"] for stem in telling_stems(text)})
    (WEIGHTS / "labels.json").write_text(json.dumps(known) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
