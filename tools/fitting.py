"""Fitting a classifier that gm/base/linear.py can read."""

import zlib

import numpy
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from gm.base.linear import SCALE

SHARPNESS = 5  # turns the classifier's margins into something like log odds


def matrix(vectors, buckets):
    starts = numpy.cumsum([0, *map(len, vectors)])
    values = [value for vector in vectors for value in vector.values()]
    found = csr_matrix(
        (values, [key % buckets for vector in vectors for key in vector], starts), (len(vectors), buckets)
    )
    found.sum_duplicates()
    return found


def fit(file, vectors, classes, buckets, weights=None):
    model = LinearSVC(C=1.5, fit_intercept=False, random_state=0).fit(matrix(vectors, buckets), classes, weights)
    stored = numpy.rint(model.coef_.T * SHARPNESS * SCALE).clip(-127, 127).astype("int8")
    file.write_bytes(zlib.compress(stored.tobytes(order="C"), 9))
