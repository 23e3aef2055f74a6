"""The HMM of one story, in any language.

A G state can only wait for the next H state, so each run of G states is folded into the step
between two H states. Every path starts from the score of G emitting the whole story, and an H
state takes its own word's share back. The scores are those of the paper's cell-by-cell table.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from headgen.headline import Piece, capitalised, spell
from headgen.language.language_model import BOUNDARY, BigramModel, Scores, tokenize
from headgen.realizers.hmm.params import HmmParams


@dataclass(frozen=True)
class StoryWord:
    text: str
    log_prob: float  # of a G state emitting it, by the story's unigram model
    needs: frozenset[int] = frozenset()  # positions that a headline with this word should keep
    comma: Piece | None = None  # after it; written if the next story word is kept too


@dataclass(frozen=True)
class HState:
    """A headline word or phrase that can emit a story word. One story word may have several."""

    position: int  # of the story word, from 0
    pieces: tuple[Piece, ...]
    emission: float = 0.0  # log P(story word | headline word)
    bonus: float = 0.0

    @property
    def text(self) -> str:
        return spell(self.pieces)


@dataclass(frozen=True)
class WordScore:
    """What one step adds to a path's score."""

    text: str  # empty for the step to the end state
    parts: dict[str, float]


class Hmm:
    """`steps[i, j]` scores going from H state i to j. Row -1 is the start, column -1 the end."""

    def __init__(
        self,
        story: Sequence[StoryWord],
        states: Sequence[HState],
        headlines: BigramModel,
        params: HmmParams,
    ) -> None:
        self.story, self.states = tuple(story), tuple(states)
        self.sizes = np.array([state.text.count(" ") + 1 for state in states], dtype=int)
        self.story_score = sum(word.log_prob for word in story)

        positions = [state.position for state in states]
        gaps = np.array([*positions, len(story)]) - np.array([*positions, -1])[:, None] - 1
        skipped = gaps.clip(min=0)
        skipped[-1] = 0  # the wait in the start state's G is free
        ends_string = skipped > 0
        skipped[:, -1] = 0  # and no gap is closed by the end state

        def on_entering(values: Sequence[float]) -> Scores:
            return np.broadcast_to(np.array([*values, 0.0]), gaps.shape)

        self._parts: dict[str, Scores] = {
            "bigram": _bigram_scores(states, headlines),
            "story": on_entering([-story[position].log_prob for position in positions]),
            "emission": on_entering([state.emission for state in states]),
            "bonus": on_entering([state.bonus for state in states]),
            "position": on_entering([-params.position_penalty * (n + 1) for n in positions]),
            "string": -params.string_penalty * ends_string.astype(float),
            "gap": -params.gap_penalty * skipped.astype(float),
            "parse": -params.parse_penalty * _needs_skipped(story, positions),
        }
        self.steps: Scores = np.where(gaps >= 0, sum(self._parts.values()), -np.inf)

    def pieces(self, path: Sequence[int]) -> tuple[Piece, ...]:
        """The headline of a path: what its H states stand for."""
        pieces: list[Piece] = []
        last = None
        for state in (self.states[index] for index in path):
            if last == state.position - 1 and (comma := self.story[state.position - 1].comma):
                pieces.append(comma)
            pieces += state.pieces
            last = state.position
        return capitalised(pieces)

    def explain(self, path: Sequence[int]) -> tuple[WordScore, ...]:
        """The parts of each step. With `story_score` they add up to the path's score."""
        texts = [*(self.states[state].text for state in path), ""]
        return tuple(
            WordScore(text, {name: float(part[i, j]) for name, part in self._parts.items()})
            for text, i, j in zip(texts, [-1, *path], [*path, -1], strict=True)
        )


def _needs_skipped(story: Sequence[StoryWord], positions: Sequence[int]) -> Scores:
    """How many of the words that a step skips are needed by the word on either side of it."""
    needs = np.zeros((len(story) + 1, len(story) + 1))  # the last row, for start and end, is empty
    for position, word in enumerate(story):
        needs[position, [needed + 1 for needed in word.needs]] = 1
    before = needs.cumsum(axis=1)  # [i, j]: how many words before position j word i needs
    left, right = np.array([*positions, -1])[:, None], np.array([*positions, len(story)])
    skipped: Scores = before[left, right] - before[left, left + 1]
    skipped += before[right, right] - before[right, left + 1]
    return skipped


def _bigram_scores(states: Sequence[HState], model: BigramModel) -> Scores:
    """P(H), step by step. A state of several tokens also pays for the bigrams inside it."""
    ids = [model.ids(tokenize(state.text) or [state.text]) for state in states]
    first = np.array([*(tokens[0] for tokens in ids), BOUNDARY])
    last = np.array([*(tokens[-1] for tokens in ids), BOUNDARY])
    inside = [model.log_probs(t[:-1], t[1:]).sum() if len(t) > 1 else 0.0 for t in ids]
    scores: Scores = model.log_probs(last[:, None], first) + np.array([*inside, 0.0])
    return scores
