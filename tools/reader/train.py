"""`python -m tools.reader.train` replaces the shipped weights. `python -m tools.reader.score` only measures them."""

from gm.base.linear import BUCKETS
from gm.games.alien.reader import classifier, features
from tools import fitting
from tools.reader.corpus import lines, training_lines

# Most of the lines are moves, and most of what players say is not.
FREE_WEIGHT = 2.5


def fit(name, labelled, classes, buckets, weights=None):
    vectors = [features.vector(line.text) for line in labelled]
    fitting.fit(classifier.WEIGHTS / f"{name}.bin", vectors, classes, buckets, weights)


def train():
    labelled, acts = training_lines(), list(classifier.ACTS)
    weights = [FREE_WEIGHT if line.act in classifier.FREE else 1 for line in labelled]
    fit("acts", labelled, [acts.index(line.act) for line in labelled], BUCKETS, weights)
    for act, topics in classifier.TOPICS.items():
        own = [line for line in (*labelled, *lines("testimony.tsv")) if line.act == act and line.topic]
        fit(act, own, [topics.index(line.topic) for line in own], classifier.TOPIC_BUCKETS)


if __name__ == "__main__":
    train()
