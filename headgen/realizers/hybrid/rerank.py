"""A linear model of how well a whole candidate tells the story, less the risks that it runs."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from headgen.article.census import census, stems
from headgen.core.errors import HeadgenError
from headgen.language.language_model import BOUNDARY, Scores, headline_model, tokenize
from headgen.realizers.hybrid.candidates import Candidate
from headgen.realizers.hybrid.grammar import Grammar
from headgen.realizers.hybrid.risk import lead_strength, risk

WEIGHTS_FILE = "reranker.json"
FORMAT_VERSION = 1
# The columns, by the group under which the figure shows them.
GROUPS = {
    "Content": ("salience", "top_words", "names"),
    "Fluency": ("headline_model", "ending", "runs", "article_pairs"),
    "Form": ("lead", "main_clause", "two_clauses", "label"),
}
NAMES = [name for names in GROUPS.values() for name in names]
_TOP_WORDS = 3
_RAREST_STEP = -12.0


@dataclass(frozen=True)
class Ranked:
    candidate: Candidate
    score: float  # the sum of the parts, less caution times the risk
    parts: dict[str, float]  # by group, relative to the mean candidate
    risk: float


def ranked(
    candidates: Sequence[Candidate], grammar: Grammar, caution: float, steered: bool
) -> list[Ranked]:
    """Best first. A `steered` headline is free to leave the lead."""
    leaving = 0.0 if steered else lead_strength(grammar.article.sentences[0])
    rows = describe(candidates, grammar)
    starts = np.cumsum([0, *map(len, GROUPS.values())])[:-1]
    groups = np.add.reduceat((rows - rows.mean(axis=0)) * _weights(), starts, axis=1).tolist()
    scored = []
    for candidate, parts in zip(candidates, groups, strict=True):
        risked = risk(candidate, leaving)
        named = dict(zip(GROUPS, parts, strict=True))
        scored.append(Ranked(candidate, sum(parts) - caution * risked, named, risked))
    return sorted(scored, key=lambda one: -round(one.score, 9))


def describe(candidates: Sequence[Candidate], grammar: Grammar) -> Scores:
    """A row for each candidate, with the columns of `NAMES`."""
    worth, repeated = grammar.worth, census(grammar.article).pairs
    keys = {word: "".join(stems(word.text)) for word in worth}
    best = {keys[word]: worth[word] for word in sorted(worth, key=worth.__getitem__)}
    top = sorted(best, key=best.__getitem__, reverse=True)[:_TOP_WORDS]
    rows = []
    for candidate, fluency in zip(candidates, _fluency(candidates), strict=True):
        words, first = candidate.words, candidate.statements[0]
        held = {keys[word]: worth[word] for word in sorted(words, key=worth.__getitem__)}
        pairs = [(a, b, min(worth[a], worth[b])) for a, b in pairwise(words)]
        rows.append(
            [
                sum(held.values()),
                sum(best[key] for key in top if key in held),
                len({keys[word] for word in words if word.is_name}),
                *fluency,
                sum(value for a, b, value in pairs if a.end + 1 == b.start),
                sum(value for a, b, value in pairs if repeated[keys[a], keys[b]] > 1),
                first.sentence.index == 0,
                first.is_main,
                len(candidate.statements) > 1,
                candidate.has_label,
            ]
        )
    return np.array(rows)


def _fluency(candidates: Sequence[Candidate]) -> list[tuple[float, float]]:
    """The headline model's mean log probability for a word, and that of ending there."""
    model = headline_model()
    texts = [[BOUNDARY, *model.ids(tokenize(c.text)).tolist()] for c in candidates]
    ids = np.array([*(token for text in texts for token in text), BOUNDARY])
    steps = model.log_probs(ids[:-1], ids[1:]).clip(min=_RAREST_STEP)
    sizes = np.array([len(text) for text in texts])
    ends = sizes.cumsum()
    means = np.add.reduceat(steps, ends - sizes) / sizes
    return list(zip(means.tolist(), steps[ends - 1].tolist(), strict=True))


@cache
def _weights() -> Scores:
    stored = json.loads((Path(__file__).parents[2] / "data" / WEIGHTS_FILE).read_text("utf-8"))
    if stored["version"] != FORMAT_VERSION:
        raise HeadgenError(f"{WEIGHTS_FILE} has another format. Rebuild it with `headgen train`.")
    return np.array([stored["weights"][name] for name in NAMES])
