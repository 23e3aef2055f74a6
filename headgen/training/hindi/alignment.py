"""Word alignment: IBM Model 1 with a pull to the diagonal, both directions trained to agree.

After Brown et al. 1993, Dyer et al. 2013 and Liang et al. 2006. A cell is one Hindi word against
one English word of a sentence pair; all cells of the corpus lie in one flat array.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]

ROUNDS = 8
_INDEPENDENT_ROUNDS = 3
_TENSION = 1.0  # weak, because Hindi puts the verb last
_NULL = 0.1  # the chance that a word translates nothing
_SMOOTHING = 0.5  # keeps a rare word from collecting every word that is left over


def align(
    hindi: Sequence[Sequence[str]], english: Sequence[Sequence[str]]
) -> Iterator[tuple[Floats, Floats]]:
    """For each pair, two Hindi-by-English matrices of link probabilities.

    In the first each English word chooses its source, and in the second each Hindi word does.
    """
    heights, widths = (np.array([len(words) for words in side]) for side in (hindi, english))
    sizes = heights * widths
    sentence = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
    row, column = np.divmod(np.arange(sizes.sum()) - _starts(sizes)[sentence], widths[sentence])
    distance = abs((row + 0.5) / heights[sentence] - (column + 0.5) / widths[sentence])
    nearness = np.exp(-_TENSION * distance).astype(np.float32)
    row += _starts(heights)[sentence]
    column += _starts(widths)[sentence]
    hindi_ids, english_ids = _ids(hindi), _ids(english)
    base = english_ids.max() + 1
    pairs, pair = np.unique(hindi_ids[row] * base + english_ids[column], return_inverse=True)
    directions = (
        _Direction(pairs // base, english_ids, column, nearness),
        _Direction(pairs % base, hindi_ids, row, nearness),
    )
    for done in range(ROUNDS):
        links = [direction.expect(pair) for direction in directions]
        if done >= _INDEPENDENT_ROUNDS:
            links = [np.sqrt(links[0] * links[1])] * 2
        for direction, expected in zip(directions, links, strict=True):
            direction.maximise(np.bincount(pair, expected).astype(np.float32))
    forward, backward = (direction.expect(pair) for direction in directions)
    for start, height, width in zip(_starts(sizes), heights, widths, strict=True):
        cells = slice(start, start + height * width)
        yield forward[cells].reshape(height, width), backward[cells].reshape(height, width)


class _Direction:
    """P(target word | source word), for each pair of words that meet."""

    def __init__(self, sources: Ints, targets: Ints, place: Ints, nearness: Floats) -> None:
        self._sources = sources
        self._place = place  # of each cell's target word, in the running text
        self._prior = (nearness * (1 - _NULL) / np.bincount(place, nearness)[place]).astype("f4")
        self._null = _NULL * (np.bincount(targets) / len(targets))[targets]
        self._table: Floats = np.ones(len(sources), dtype=np.float32)

    def expect(self, pair: Ints) -> Floats:
        scores = self._table[pair] * self._prior
        totals = np.bincount(self._place, scores) + self._null
        links: Floats = scores / totals.astype(np.float32)[self._place]
        return links

    def maximise(self, counts: Floats) -> None:
        totals = np.bincount(self._sources, counts) + _SMOOTHING
        self._table = (counts / totals[self._sources]).astype(np.float32)


def _starts(lengths: Ints) -> Ints:
    return np.cumsum(lengths) - lengths


def _ids(texts: Sequence[Sequence[str]]) -> Ints:
    ids: dict[str, int] = {}
    return np.array([ids.setdefault(word, len(ids)) for words in texts for word in words])
