"""The Viterbi algorithm, with n-best back-pointers for each partial headline length."""

from dataclasses import dataclass

import numpy as np

from headgen.language.language_model import Ids, Scores
from headgen.realizers.hmm.model import Hmm


@dataclass(frozen=True)
class Path:
    states: tuple[int, ...]  # indices of its H states
    length: int  # in words
    score: float


def best_paths(hmm: Hmm, longest: int, n_best: int) -> list[Path]:
    """The `n_best` paths of each length up to `longest`: shortest first, then best first."""
    start = len(hmm.states)
    # cells[length, state, rank]; a back-pointer is `state * n_best + rank`.
    cells = np.full((longest + 1, start + 1, n_best), -np.inf)
    back = np.zeros(cells.shape, dtype=np.int64)
    cells[0, start, 0] = hmm.story_score
    for length in range(1, longest + 1):
        states = np.flatnonzero(hmm.sizes <= length)
        cells[length, states], back[length, states] = _best_steps(
            cells, length - hmm.sizes[states], hmm.steps.T[states]
        )
    lengths = np.arange(1, longest + 1)
    scores, pointers = _best_steps(cells, lengths, np.tile(hmm.steps[:, -1], (longest, 1)))

    sizes = hmm.sizes.tolist()

    def backtrace(length: int, pointer: int) -> tuple[int, ...]:
        states = []
        while length:
            state, rank = divmod(pointer, n_best)
            states.append(state)
            pointer, length = back.item(length, state, rank), length - sizes[state]
        return tuple(reversed(states))

    return [
        Path(backtrace(row + 1, pointers.item(row, rank)), row + 1, scores.item(row, rank))
        for row, rank in np.argwhere(np.isfinite(scores)).tolist()
    ]


def _best_steps(cells: Scores, lengths: Ids, steps: Scores) -> tuple[Scores, Ids]:
    """For each row of `steps`, the n best ways to take it from the cells of the given length."""
    n_best = cells.shape[2]
    rows = np.arange(len(lengths))[:, None]
    # The n best paths can only come through the n states whose own best is highest.
    sources = _highest(cells[lengths, :, 0] + steps, n_best)
    scores = cells[lengths[:, None], sources] + steps[rows, sources][:, :, None]
    scores = scores.reshape(len(lengths), sources.shape[1] * n_best)
    best = _highest(scores, n_best)
    return scores[rows, best], sources[rows, best // n_best] * n_best + best % n_best


def _highest(scores: Scores, count: int) -> Ids:
    """A stable sort breaks ties the same way on every machine."""
    return np.argsort(-scores, axis=1, kind="stable")[:, :count]
