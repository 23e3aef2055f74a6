"""Tell a page's story from its old headline, bylines, captions and furniture, line by line.

A regression reads each line's wording. One hidden layer then weighs that with the lines around it.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from headgen.article.cleaning.lines.context_features import context_of
from headgen.article.cleaning.lines.labels import KINDS, MENU, OUTSIDE, Label
from headgen.article.cleaning.lines.word_features import wording_of
from headgen.article.cleaning.typography import ends_sentence
from headgen.core.hashed_regression import Floats, HashedRegression, softmax
from headgen.language.language_model import DATA, Table, read_table

TABLE = "page_lines.npz"
_STORY = [Label.LEAD, Label.STORY]
# The least probability of story that a line needs.
_LEADS_AT_TOP = 0.7  # to open the story, with nothing above it to show that the text is a page
_LEADS = 0.9  # to open it below other lines
_STAYS = 0.15  # once it has opened
_OPENS = 0.25  # the least probability of lead for a line that needs none above it
_APART, _LONGEST_APART = 0.9, 8  # probability, words


class LineModel:
    def __init__(self, table: Table) -> None:
        self._wording = HashedRegression(table["wording"])
        self._hidden, self._output = table["hidden"], table["output"]

    def kinds(self, lines: Sequence[str], headline: str = "") -> list[str]:
        """The kind of `SetAside` of each line, or "" for the story, which has a line at least.

        `headline` is the line that markup names as such.
        """
        odds = self.probabilities(lines)
        is_named = np.array([line == headline for line in lines])
        story = np.where(is_named, -1, odds[:, _STORY].sum(axis=1))
        places = np.arange(len(lines))
        lead = _lead(story, odds[:, Label.LEAD] * ~is_named)
        is_story = (places == lead) | ((places > lead) & (story >= _STAYS))
        odds[:, _STORY] = 0
        if not headline:  # the likeliest of the lines above the story that read as one
            heads = (odds.argmax(axis=1) == Label.HEADLINE) & (places < lead)
            best = lines[(odds[:, Label.HEADLINE] * heads).argmax()]
            is_named = np.array([heads.any() and line == best for line in lines])
        odds[:, Label.HEADLINE] = 2 * is_named
        return [
            KINDS[Label(label)] for label in np.where(is_story, Label.STORY, odds.argmax(axis=1))
        ]

    def probabilities(self, lines: Sequence[str]) -> Floats:
        rows = context_of(lines, self._by_wording(lines)).astype(np.float32)
        # A matrix product would wake every thread of the BLAS for so little.
        hidden = np.maximum(np.einsum("ij,jk->ik", rows, self._hidden), 0)
        return softmax(np.einsum("ij,jk->ik", hidden, self._output))

    def kinds_outside(self, lines: Sequence[str]) -> list[str]:
        """Of lines that are known to be no part of the story."""
        labels = map(Label, self._by_wording(lines).argmax(axis=1))
        return [_kind_outside(line, label) for line, label in zip(lines, labels, strict=True)]

    def stands_apart(self, line: str) -> bool:
        """Whether a line in lower case, as "by Ana Reyes" is, continues no sentence."""
        if line.count(" ") >= _LONGEST_APART or not line.partition(" ")[0].islower():
            return False
        odds = self._by_wording([line])[0]
        return bool(odds[[Label.BYLINE, Label.FURNITURE, Label.CONTACT]].sum() > _APART)

    def _by_wording(self, lines: Sequence[str]) -> Floats:
        return self._wording.probabilities([wording_of(line) for line in lines])


def _lead(story: Floats, opens: Floats) -> int:
    """The first line that is surely story. If that seems to carry on, the likeliest one above."""
    needed = np.where(np.arange(len(story)) == 0, _LEADS_AT_TOP, _LEADS)
    first = int((story >= np.minimum(needed, story.max())).argmax())
    return first if opens[first] >= _OPENS else int(opens[: first + 1].argmax())


@cache
def line_model() -> LineModel:
    return LineModel(read_table(DATA / TABLE))


def _kind_outside(line: str, label: Label) -> str:
    if label > Label.HEADING:
        return KINDS[label]
    return OUTSIDE if ends_sentence(line) else MENU
