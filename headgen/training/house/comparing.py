"""Before and after: the shipped writer and the house model, on stories that neither learned."""

from collections.abc import Sequence
from functools import partial
from math import nan
from statistics import fmean
from typing import TypedDict

from headgen.article import Article
from headgen.checks import review
from headgen.corpus import Row
from headgen.evaluation import statistics
from headgen.evaluation.export import Table, Value
from headgen.evaluation.metrics import HEADLINE_METRICS, METRICS
from headgen.evaluation.scorecard import score
from headgen.grid import attempt
from headgen.models.house import HOUSE, SHIPPED
from headgen.pipeline import write
from headgen.realizers.writer.second_opinion import STOOD_IN
from headgen.settings import Settings
from headgen.training.house.archive import Story

_METRICS = (*HEADLINE_METRICS, "rouge1_f", "characters")
_CHECKS = {
    "No doubt from the checks (%)": "undoubted",
    "Verdict is Ready (%)": "ready",
    "The shipped writer stood in (%)": "stood_in",
}


class Written(TypedDict):
    headline: str  # "" where it failed
    undoubted: bool
    ready: bool
    stood_in: bool  # the shipped writer did, for a house headline that was doubted


Trial = dict[str, Written]  # by model


def trial_of(story: Story, max_chars: int, case: str) -> Trial:
    article = Article(story.text)
    return {
        model: _written(article, Settings.of(max_chars=max_chars, case=case, model=model))
        for model in (SHIPPED, HOUSE)
    }


def scores_table(stories: Sequence[Story], trials: Sequence[Trial], max_chars: int) -> Table:
    rows = [Row(story.id, story.text, (story.headline,)) for story in stories]
    outputs = {model: [one[model]["headline"] for one in trials] for model in (SHIPPED, HOUSE)}
    card = score(rows, outputs, _METRICS)
    lines: list[list[Value]] = []
    for key in _METRICS:
        means, test = statistics.means(card, key), statistics.compare(card, key, SHIPPED)[HOUSE]
        lines.append([METRICS[key].label, *means.values(), test.difference, test.p_value])
    for label, check in _CHECKS.items():
        before, after = (100 * fmean(bool(dict(t[m])[check]) for t in trials) for m in outputs)
        lines.append([label, before, after, after - before, nan])
    return Table(
        f"Before and after, on {len(stories):,} held-out stories at {max_chars} characters",
        ["Measure", "Shipped", "House", "Change", "p"],
        lines,
        "Where p is over 0.05, the change may be chance (paired bootstrap). The judge that checks "
        "these headlines also chose them, so read some before you trust them.",
        {"p": 3},
    )


def headlines_table(stories: Sequence[Story], trials: Sequence[Trial]) -> Table:
    rows = [
        [story.id, story.headline, one[SHIPPED]["headline"], one[HOUSE]["headline"]]
        for story, one in zip(stories, trials, strict=True)
    ]
    return Table("Held-out stories", ["id", "Yours", "Shipped", "House"], rows)


def _written(article: Article, settings: Settings) -> Written:
    headline, _ = attempt(partial(write, article, settings))
    if headline is None:
        return Written(headline="", undoubted=False, ready=False, stood_in=False)
    checked = review(article, headline)
    return Written(
        headline=headline.text,
        undoubted=not checked.findings,
        ready=not checked.verdict.reasons,
        stood_in=STOOD_IN in headline.warnings,
    )
