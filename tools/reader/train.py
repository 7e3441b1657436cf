"""`python -m tools.reader.train` replaces the shipped weights. `python -m tools.reader.score` only measures them."""

import zlib

import numpy
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from gm.games.alien.reader import classifier, features
from tools.reader.corpus import training_lines

SHARPNESS = 5  # turns the classifier's margins into something like log odds


def matrix(labelled):
    vectors = [features.vector(text) for _act, _dice, text in labelled]
    starts = numpy.cumsum([0, *map(len, vectors)])
    cells = [value for vector in vectors for value in vector.values()], [key for vector in vectors for key in vector]
    return csr_matrix((*cells, starts), shape=(len(vectors), features.BUCKETS))


def train():
    labelled = training_lines()
    acts = [list(classifier.ACTS).index(act) for act, _dice, _text in labelled]
    model = LinearSVC(C=3, fit_intercept=False, random_state=0).fit(matrix(labelled), acts)
    weights = numpy.rint(model.coef_.T * SHARPNESS * classifier.SCALE).clip(-127, 127).astype("int8")
    classifier.WEIGHTS.write_bytes(zlib.compress(weights.tobytes(order="C"), 9))


if __name__ == "__main__":
    train()
