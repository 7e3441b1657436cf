"""Train the sentence classifier and compare methods: `python -m tests.intent.train`. Needs scikit-learn.

Choices are made on dev*.tsv. held-out.tsv is only ever scored, with --held-out.
"""

import sys
import zlib
from collections import Counter

import numpy
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from gm.alien.intent import features, reader
from gm.alien.intent.patterns import committed
from gm.alien.intent.vocabulary import Lexicon, lexicons
from tests.intent.corpus import lines, score, training_lines

SHARPNESS = 5  # turns the classifier's margins into something like log odds
CUE_INTENTS = {"deny": "deny_feeling", "accept": "accept_feeling", "rules": "rules_question", "chatter": "talk"}


def matrix(labelled):
    vectors = [features.vector(text) for _act, _dice, text in labelled]
    starts = numpy.cumsum([0, *map(len, vectors)])
    cells = [value for vector in vectors for value in vector.values()], [key for vector in vectors for key in vector]
    return csr_matrix((*cells, starts), shape=(len(vectors), features.BUCKETS))


def train():
    labelled = training_lines()
    acts = [list(reader.ACTS).index(act) for act, _dice, _text in labelled]
    model = LinearSVC(C=3, fit_intercept=False, random_state=0).fit(matrix(labelled), acts)
    weights = numpy.rint(model.coef_.T * SHARPNESS * reader.SCALE).clip(-127, 127).astype("int8")
    reader.WEIGHTS.write_bytes(zlib.compress(weights.tobytes(order="C"), 9))
    reader._weights.cache_clear()


def by_lexicon(text):
    cues = (name.removeprefix("cue=") for name, _weight in features.features(text) if name.startswith("cue="))
    votes = Counter(CUE_INTENTS.get(cue) or reader.ACTS.get(cue) for cue in cues)
    del votes[None]
    return "rules_question" if "?" in text else votes.most_common(1)[0][0] if votes else "unclear"


def main():
    labelled = lines("held-out.tsv" if "--held-out" in sys.argv else "dev*.tsv")

    def show(method, intent_of):
        print(f"{method:12}", *(f"{name} {value:.1%};" for name, value in score(labelled, intent_of).items()))

    show("lexicon", by_lexicon)
    cues, lexicons()["cues"] = lexicons()["cues"], Lexicon({})
    train()
    show("classifier", lambda text: reader.read(text).intent)
    lexicons()["cues"] = cues
    train()
    show("both", lambda text: reader.read(text).intent)
    rolls = [(dice, committed(text)) for act, dice, text in labelled if act in reader.ROLLS]
    named = [(dice, read) for dice, read in rolls if dice is not None or read is not None]
    print(f"dice right on {sum(dice == read for dice, read in named)} of {len(named)} lines that name any")


if __name__ == "__main__":
    main()
