"""From an HMM to a headline: Viterbi, the length adjustment and the limit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from headgen.core.limit import Limit
from headgen.headline import Headline, spell
from headgen.realizers.hmm.model import Hmm, HState, StoryWord, WordScore
from headgen.realizers.hmm.params import HmmParams
from headgen.realizers.hmm.viterbi import Path, best_paths

ALTERNATIVES = 5
_SHORT_WORD = 5  # characters with the space; lengths that need shorter words are not searched


@dataclass(frozen=True)
class Candidate:
    text: str
    path: Path
    adjusted: float  # the score after the length adjustment and the length bias
    fits: bool


@dataclass(frozen=True)
class HmmTrace:
    story: tuple[StoryWord, ...]
    states: tuple[HState, ...]
    ranked: tuple[Candidate, ...]  # the headline, then its runners-up
    word_scores: tuple[WordScore, ...]  # of the headline
    candidates: tuple[Candidate, ...]  # the n best at each length
    slope: float  # of the least-squares line through the best score at each length
    intercept: float


def decode(hmm: Hmm, limit: Limit, params: HmmParams, trace: bool) -> Headline | None:
    """The best headline within the limit, or None if no path fits."""
    longest = min(limit.words, limit.chars // _SHORT_WORD, int(hmm.sizes.sum()))
    if not longest:
        return None
    paths = best_paths(hmm, longest, params.n_best)
    slope, intercept = fit_line(paths)
    per_word = params.length_bias - (slope if params.length_adjustment else 0.0)

    def adjusted(path: Path) -> float:
        return path.score + per_word * path.length

    def candidate(path: Path) -> Candidate:
        text = spell(hmm.pieces(path.states))
        return Candidate(text, path, adjusted(path), limit.fits(text))

    candidates = map(candidate, sorted(paths, key=adjusted, reverse=True))
    ranked = tuple(islice(_distinct_fitting(candidates), 1 + ALTERNATIVES))
    if not ranked:
        return None
    best, record = ranked[0].path, None
    if trace:
        everything = tuple(map(candidate, paths))
        words = hmm.explain(best.states)
        record = HmmTrace(hmm.story, hmm.states, ranked, words, everything, slope, intercept)
    return Headline(hmm.pieces(best.states), tuple(c.text for c in ranked[1:]), trace=record)


def fit_line(paths: Sequence[Path]) -> tuple[float, float]:
    """Slope and intercept of the least-squares line through the best score at each length."""
    best = {path.length: path.score for path in reversed(paths)}
    if len(best) < 2:
        return 0.0, max(best.values(), default=0.0)
    slope, intercept = np.polyfit(list(best), list(best.values()), 1)
    return float(slope), float(intercept)


def _distinct_fitting(candidates: Iterator[Candidate]) -> Iterator[Candidate]:
    seen = set()
    for candidate in candidates:
        if candidate.fits and candidate.text not in seen:
            seen.add(candidate.text)
            yield candidate
