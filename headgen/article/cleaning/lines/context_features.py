"""The features of a line's place: how it and the lines around it read, and the words they share."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from headgen.article.cleaning.datelines import dateline_of
from headgen.article.cleaning.lines.labels import Label
from headgen.article.cleaning.typography import BULLET, ends_sentence
from headgen.core.hashed_regression import Floats
from headgen.language.common_words import ENGLISH, HINDI

_WORD = re.compile(r"[\w\u0900-\u0963]{3,}")
_COMMON = ENGLISH | HINDI
_READ = 400  # characters of a line
_NEAR = 5  # lines
_MOST = 30  # lines; more tell nothing more


def context_of(lines: Sequence[str], wording: Floats) -> Floats:
    """A row for each line. `wording` has the probability of each label by wording alone."""
    shapes = np.array([_shape(line) for line in lines])
    own = np.hstack([wording, shapes, _shared_words(lines, wording)])
    prose = (wording[:, Label.LEAD] + wording[:, Label.STORY]) * shapes[:, 0]
    # A byline with more prose below it than above opens a story, and any other closes one.
    progress = (prose.cumsum() / (prose.sum() + 0.01))[:, None]
    counted = np.column_stack([wording, prose])
    return np.hstack(
        [
            own,
            np.log(wording + 1e-4) / 4 + 1,
            progress,
            *(_moved(own, by) for by in (-2, -1, 1, 2)),
            *(_above(counted, reach) for reach in (_NEAR, len(lines))),
            *(_above(counted[::-1], reach)[::-1] for reach in (_NEAR, len(lines))),
            _above(counted * progress, len(lines)),
        ]
    )


def _shape(line: str) -> list[float]:
    words = line[:_READ].split()
    return [
        ends_sentence(line),
        1,  # 0 where a neighbour is beyond the page
        line[-1] == "?",
        line[-1] == ":",
        line[0] == '"',
        min(len(words), 50) / 25,
        min(len(words), 8) / 8,
        sum(word[0].isupper() for word in words) / len(words),
        bool(BULLET.match(line)),
        bool(dateline_of(line, "en")),
        "\u0900" <= line[0] <= "\u097f",
    ]


def _shared_words(lines: Sequence[str], wording: Floats) -> Floats:
    """A story repeats its headline's words and its own, and a teaser's are found nowhere else."""
    stems = [
        {w[:4] for w in _WORD.findall(line[:_READ].lower()) if w not in _COMMON} for line in lines
    ]
    counts, copies = Counter(stem for own in stems for stem in own), Counter(lines)
    repeated = {stem for stem, count in counts.items() if count > 1}
    shared = np.array([len(own & repeated) for own in stems])
    title = int((wording[:, Label.HEADLINE] * (shared + 0.1)).argmax())
    sure = wording[title, Label.HEADLINE]
    rows = []
    for index, own in enumerate(stems):
        size = len(own) + 1
        before, after = stems[max(0, index - _NEAR) : index], stems[index + 1 : index + 1 + _NEAR]
        rows.append(
            [
                shared[index] / size,
                len(own & set().union(*before)) / size,
                len(own & set().union(*after)) / size,
                sure * len(own & stems[title]) / (len(stems[title]) + 1),
                sure * (index == title),
                sure * (index < title),
                copies[lines[index]] > 1,
            ]
        )
    return np.array(rows)


def _moved(rows: Floats, by: int) -> Floats:
    """Each line gets the row of the line `by` places below it."""
    margin = np.zeros((abs(by), rows.shape[1]))
    return np.vstack([margin, rows, margin])[abs(by) + by :][: len(rows)]


def _above(rows: Floats, reach: int) -> Floats:
    """For each line, the damped sum of the rows of the `reach` lines above it."""
    sums = rows.cumsum(axis=0) - rows
    within = sums - sums[np.maximum(np.arange(len(rows)) - reach, 0)]
    damped: Floats = np.log1p(within.clip(0, _MOST))
    return damped
