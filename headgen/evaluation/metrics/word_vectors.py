"""Embedding Average, Vector Extrema and Greedy Matching, as nlg-eval defines them."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from headgen.corpus import Row
from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.evaluation.metrics.tokens import barros_tokens
from headgen.models.spacy_packages import ensure_package, read_package

PACKAGE = "en_core_web_lg"  # the smaller pipelines give many words one vector


def similarities(headline: str, row: Row) -> list[float]:
    """The three, each with its best reference. NaN if no reference has a word with a vector."""
    references = [vectors for vectors in map(_embedded, row.references) if len(vectors)]
    own = _embedded(headline)
    if not references or not len(own):
        return [0.0 if references else np.nan] * 3
    measures = (embedding_average, vector_extrema, greedy_matching)
    return [max(measure(own, other) for other in references) for measure in measures]


def embedding_average(one: Array, other: Array) -> float:
    return float(unit(one.mean(axis=0)) @ unit(other.mean(axis=0)))


def vector_extrema(one: Array, other: Array) -> float:
    """Forgues et al. 2014: in each dimension, the value furthest from 0."""
    return float(unit(_extrema(one)) @ unit(_extrema(other)))


def greedy_matching(one: Array, other: Array) -> float:
    """Rus and Lintean 2012: each word's cosine with its nearest, averaged in both directions."""
    cosines = unit(one) @ unit(other).T
    return float(cosines.max(axis=0).mean() + cosines.max(axis=1).mean()) / 2


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def _extrema(vectors: Array) -> Array:
    high, low = vectors.max(axis=0), vectors.min(axis=0)
    return np.asarray(np.where(high >= -low, high, low))


@text_cache
def _embedded(text: str) -> Array:
    """A row for each word that has a vector."""
    table = _vectors()
    rows = [table.find(key=word) for word in barros_tokens(text)]
    return np.asarray(table.data[[row for row in rows if row >= 0]])


@cache
def _vectors() -> Any:
    from spacy.vectors import Vectors  # type: ignore[import-not-found]

    def read(folder: Path) -> Any:
        vectors = Vectors().from_disk(folder / "vocab", exclude=["strings"])
        if not (vectors.size and vectors.n_keys):  # spaCy passes over a missing file
            raise ValueError("it has no vectors")
        return vectors

    return read_package(ensure_package(PACKAGE), read)
