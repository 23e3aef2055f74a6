"""Whether the checker doubts a headline."""

from collections.abc import Sequence
from math import nan

from headgen.article import Article
from headgen.checks import has_judge, review_all
from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.evaluation.metrics.metric import Statistic
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.headline import Headline

UNJUDGED = "|judge:none"  # ends the signature where the rules ran alone

_article = text_cache(Article)  # a row's headlines are measured together


def warned(article: Article | str, headlines: Sequence[Headline | str]) -> list[float]:
    """For each, 1 or 0, or NaN if there is nothing that can be checked."""
    try:
        reviews = review_all(_article(article) if isinstance(article, str) else article, headlines)
    except HeadgenError:
        return [nan] * len(headlines)
    return [float(bool(review.findings)) for review in reviews]


def _measure(headline: str, row: Row) -> list[float]:
    return warned(row.text, [headline]) if headline else [nan]


WARNED = Statistic(
    "doubted",
    measure=_measure,
    needs_references=False,
    variant=lambda: "" if has_judge() else UNJUDGED,
)
