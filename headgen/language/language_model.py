"""A bigram model of headlines and a unigram model of stories. Logarithms are natural."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from headgen.core.errors import HeadgenError

Ids = NDArray[np.int64]
Scores = NDArray[np.float64]
Table = Mapping[str, NDArray[Any]]

FORMAT_VERSION = 1
HEADLINE_TABLE = "headline_bigrams.npz"
STORY_TABLE = "story_unigrams.npz"
UNKNOWN, BOUNDARY = 0, 1  # ids; the boundary is both the start and the end of a headline
RESERVED = ("<unknown>", "<boundary>")
# Both models share their unknown class among this many words, so a new name favours neither.
_LOG_UNKNOWN_WORDS = float(np.log(50_000))

DATA = Path(__file__).parents[1] / "data"
_CLITIC = re.compile(r"(?<=\w)(?=(?:n't|'(?:s|re|ve|d|ll|m))\b)")
_TOKEN = re.compile(
    r"(?:n't|(?<!\S)'(?:s|re|ve|d|ll|m))\b|(?:[a-z]\.){2,}(?!-)|[$£€%&]"
    r"|\w+(?:(?:\.?[-/–]|['&.]|(?<=\d)[,:](?=\d))\w+)*"
)
_NUMBER = re.compile(r"\d[\d.,]*")
_YEAR = re.compile(r"(?:19|20)\d\d")
_SPELLED_OUT = {"mln": "million", "bln": "billion", "pct": "percent", "govt": "government"}


def tokenize(text: str) -> list[str]:
    """Lower-case tokens, split as `Word`s are, without punctuation. Numbers become classes."""
    tokens = _TOKEN.findall(_CLITIC.sub(" ", text.lower()))
    return [_number_class(t) if t[0].isdigit() else _SPELLED_OUT.get(t, t) for t in tokens]


def _number_class(token: str) -> str:
    return "<year>" if _YEAR.fullmatch(token) else _NUMBER.sub("<number>", token)


class _Vocabulary:
    def __init__(self, table: Table) -> None:
        words = table["words"].tobytes().decode().split("\n")
        self._ids = {word: index for index, word in enumerate(words)}

    def ids(self, tokens: Iterable[str]) -> Ids:
        return np.array([self._ids.get(token, UNKNOWN) for token in tokens], dtype=np.int64)


class UnigramModel(_Vocabulary):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        counts = np.maximum(table["counts"], 1)
        self._log_probs: Scores = np.log(counts / counts.sum())
        self._log_probs[UNKNOWN] -= _LOG_UNKNOWN_WORDS

    def log_probs(self, tokens: Iterable[str]) -> Scores:
        return self._log_probs[self.ids(tokens)]

    def log_prob(self, tokens: Iterable[str]) -> float:
        return float(self.log_probs(tokens).sum())


class BigramModel(_Vocabulary):
    """Interpolated Kneser-Ney. The mass of pruned bigrams goes to the lower order."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._size = size = len(self._ids)
        previous = np.repeat(np.arange(size), table["row_lengths"])
        self._keys = previous * size + table["following"]  # sorted
        self._discounted = (table["counts"] - table["discount"]) / table["totals"][previous]
        self._back_off = 1 - np.bincount(previous, self._discounted, size)
        contexts = np.maximum(table["contexts"], 1)
        self._continuation = contexts / contexts.sum()
        self._unigrams: Scores = np.log(np.maximum(table["totals"], 1) / table["totals"].sum())
        self._unigrams[UNKNOWN] -= _LOG_UNKNOWN_WORDS

    def unigram_log_probs(self, tokens: Iterable[str]) -> Scores:
        return self._unigrams[self.ids(tokens)]

    def log_probs(self, previous: Ids, following: Ids) -> Scores:
        """log P(following | previous), for id arrays that broadcast together."""
        keys = previous * self._size + following
        found = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        seen = np.where(self._keys[found] == keys, self._discounted[found], 0.0)
        probs = seen + self._back_off[previous] * self._continuation[following]
        scores: Scores = np.log(probs) - _LOG_UNKNOWN_WORDS * (following == UNKNOWN)
        return scores

    def log_prob(self, tokens: Sequence[str]) -> float:
        """log P(H) of a whole headline, with its start and its end."""
        ids = np.concatenate([[BOUNDARY], self.ids(tokens), [BOUNDARY]])
        return float(self.log_probs(ids[:-1], ids[1:]).sum())


@cache
def headline_model() -> BigramModel:
    return BigramModel(read_table(DATA / HEADLINE_TABLE))


@cache
def story_model() -> UnigramModel:
    return UnigramModel(read_table(DATA / STORY_TABLE))


def read_table(path: Path) -> Table:
    with np.load(path) as table:
        if table["version"] != FORMAT_VERSION:
            raise HeadgenError(f"{path.name} has another format. Rebuild it with `headgen train`.")
        return dict(table)
