"""`python -m tools.reader.train` replaces the shipped weights. `python -m tools.reader.score` only measures them."""

from itertools import filterfalse

from gm.games.alien.reader import classifier, features
from tools import fitting
from tools.reader.corpus import is_kept_back, lines, training_lines

# With a quarter as many, features collide enough to cost two points on real lines.
ACT_BUCKETS = 1 << 18
TOPIC_BUCKETS = 1 << 16
# Moves are a larger share of these lines than of what players say.
TALK_WEIGHT = 1.5


def fit(name, labelled, classes, buckets, weights=None):
    vectors = [features.vector(line.text) for line in labelled]
    fitting.fit(classifier.WEIGHTS / f"{name}.bin", vectors, classes, buckets, weights)


def train():
    labelled, acts = training_lines(), list(classifier.ACTS)
    weights = [TALK_WEIGHT if line.act in (*classifier.FREE, "rules_question") else 1 for line in labelled]
    fit("acts", labelled, [acts.index(line.act) for line in labelled], ACT_BUCKETS, weights)
    tones = [line._replace(act="tone", topic=line.tone) for line in labelled]
    others = [line._replace(act="reply", topic="neither") for line in labelled[::20] if len(line.text.split()) > 4]
    replies = [*filterfalse(is_kept_back, lines("replies.tsv")), *others]
    topical = [*labelled, *lines("testimony.tsv"), *tones, *replies]
    for act, topics in classifier.TOPICS.items():
        own = [line for line in topical if line.act == act and line.topic]
        fit(act, own, [topics.index(line.topic) for line in own], TOPIC_BUCKETS)


if __name__ == "__main__":
    train()
