"""`python -m tools.reader.train` replaces the shipped weights. `python -m tools.reader.score` only measures them."""

import zlib

import numpy
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from gm.games.alien.reader import classifier, features
from tools.reader.corpus import training_lines

SHARPNESS = 5  # turns the classifier's margins into something like log odds
# Most of the lines are moves, and most of what players say is not.
FREE_WEIGHT = 2.5


def matrix(labelled, buckets):
    vectors = [features.vector(line.text) for line in labelled]
    starts = numpy.cumsum([0, *map(len, vectors)])
    values = [value for vector in vectors for value in vector.values()]
    found = csr_matrix(
        (values, [key % buckets for vector in vectors for key in vector], starts), (len(vectors), buckets)
    )
    found.sum_duplicates()
    return found


def fit(name, labelled, classes, buckets, weights=None):
    model = LinearSVC(C=1.5, fit_intercept=False, random_state=0).fit(matrix(labelled, buckets), classes, weights)
    stored = numpy.rint(model.coef_.T * SHARPNESS * classifier.SCALE).clip(-127, 127).astype("int8")
    (classifier.WEIGHTS / f"{name}.bin").write_bytes(zlib.compress(stored.tobytes(order="C"), 9))


def train():
    labelled, acts = training_lines(), list(classifier.ACTS)
    weights = [FREE_WEIGHT if line.act in classifier.FREE else 1 for line in labelled]
    fit("acts", labelled, [acts.index(line.act) for line in labelled], features.BUCKETS, weights)
    for act, topics in classifier.TOPICS.items():
        own = [line for line in labelled if line.act == act and line.topic]
        fit(act, own, [topics.index(line.topic) for line in own], classifier.TOPIC_BUCKETS)


if __name__ == "__main__":
    train()
