"""Positional language models (Barros et al., equations 4 and 5).

Equation 5 sums P(w | i) of equation 4 over the seed's words. Both are linear in the counts, so the
score at every position is one convolution over seed words divided by one over all content words.
The Gaussian is cut off at four widths, which makes the cost linear in the article's length.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from headgen import wordnet
from headgen.article import Article, Sentence, Word
from headgen.core.params import param
from headgen.selectors.selection import RankingParams, Selection, rank_sentences

Floats = NDArray[np.float64]

# f(i, j) as a function of |i - j| / width.
KERNELS: dict[str, Callable[[Floats], Floats]] = {
    "gaussian": lambda d: np.exp(-(d**2) / 2),
    "triangle": lambda d: np.maximum(0.0, 1 - d),
    "cosine": lambda d: (1 + np.cos(np.pi * np.minimum(d, 1))) / 2,
    "circle": lambda d: np.sqrt(np.maximum(0.0, 1 - d**2)),
}
_REACH = 4
_TOP_TERMS = 8


@dataclass(frozen=True)
class PlmParams(RankingParams):
    seed: str = param(
        "first sentence",
        "Seed",
        "Where the words to look for come from. The first sentence nearly always peaks on itself.",
        choices=("first sentence", "top terms", "own words"),
    )
    seed_words: str = param("", "Your seed words", "Used when the seed is your own words.")
    synonyms: bool = param(True, "Add synonyms", "Widen the seed with WordNet's synonyms.")
    kernel: str = param(
        "gaussian", "Kernel", "How a word's influence fades with distance.", choices=tuple(KERNELS)
    )
    width: int = param(
        10, "Kernel width", "How far a word's influence reaches, in words.", low=1, high=100
    )
    peaks: int = param(8, "Peaks", "How many of the best positions are chosen.", low=1, high=20)
    window: int = param(
        10,
        "Window",
        "Content words this near to a peak, within its sentence, are selected.",
        low=1,
        high=30,
    )


@dataclass(frozen=True)
class Position:
    text: str
    span: tuple[int, int]
    sentence: int
    score: float  # equation 5
    in_seed: bool
    selected: bool


@dataclass(frozen=True)
class PlmTrace:
    positions: tuple[Position, ...]
    peaks: tuple[int, ...]  # indices into `positions`, best first
    seed: tuple[str, ...]  # the lemmas of the widened seed that the article has


def select(article: Article, params: PlmParams, trace: bool) -> Selection:
    sentences = article.parsed()
    placed = [(word, s.index) for s in sentences for word in s.words if not word.is_punct]
    words = [word for word, _ in placed]
    seed = _seed(sentences[0], words, params)
    in_seed = [word.is_content and word.lemma in seed for word in words]
    is_content = [word.is_content for word in words]
    scores = position_scores(in_seed, is_content, params.kernel, params.width)
    peaks = _peaks(scores, params)

    selected = sorted(
        {
            i
            for peak in peaks
            for i in range(max(0, peak - params.window), min(len(words), peak + params.window + 1))
            if is_content[i] and placed[i][1] == placed[peak][1]
        }
    )
    weights: dict[str, float] = {}
    for i in selected:
        weights[words[i].lemma] = weights.get(words[i].lemma, 0.0) + float(scores[i])

    record = None
    if trace:
        chosen = set(selected)
        positions = tuple(
            Position(w.text, (w.start, w.end), sentence, float(scores[i]), in_seed[i], i in chosen)
            for i, (w, sentence) in enumerate(placed)
        )
        found = dict.fromkeys(w.lemma for w, hit in zip(words, in_seed, strict=True) if hit)
        record = PlmTrace(positions, tuple(peaks), tuple(found))
    return rank_sentences(weights, sentences, params, record)


def position_scores(
    in_seed: Sequence[bool], is_content: Sequence[bool], kernel: str, width: int
) -> Floats:
    """SC[i] of equation 5: the share of the content near position i that is in the seed."""
    reach = _REACH * width
    f = KERNELS[kernel](np.abs(np.arange(-reach, reach + 1)) / width)

    def spread(counts: Sequence[bool]) -> Floats:
        return np.convolve(np.asarray(counts, dtype=float), f)[reach:-reach]

    return spread(in_seed) / np.maximum(spread(is_content), np.finfo(float).tiny)


def _seed(first: Sentence, words: Sequence[Word], params: PlmParams) -> set[str]:
    """V' of the paper: the seed's content words as lemmas, with their synonyms."""
    content = [word for word in words if word.is_content]
    if params.seed == "own words":
        typed = set(re.findall(r"\w+(?:[.-]\w+)*", params.seed_words.lower()))
        sources = [w for w in content if not typed.isdisjoint((w.lower.rstrip("."), w.lemma))]
        entries = {(text, pos) for text in typed for pos in ("NOUN", "VERB", "ADJ")}
    elif params.seed == "top terms":
        top = dict(Counter(word.lemma for word in content).most_common(_TOP_TERMS))
        sources, entries = [word for word in content if word.lemma in top], set()
    else:
        sources, entries = [word for word in first.words if word.is_content], set()
    entries |= {(word.lemma, word.pos) for word in sources}
    seed = {lemma for lemma, _ in entries}
    if params.synonyms:
        seed.update(*(wordnet.synonyms(lemma, pos) for lemma, pos in entries))
    return seed


def _peaks(scores: Floats, params: PlmParams) -> list[int]:
    """The best positions. Each rules out its window, or all would sit on one hill."""
    remaining = scores.round(9)  # rounding noise must not break the ties on a plateau
    peaks: list[int] = []
    while len(peaks) < params.peaks and remaining.max() > 0:
        peak = int(remaining.argmax())
        peaks.append(peak)
        remaining[max(0, peak - params.window) : peak + params.window + 1] = 0
    return peaks
