"""Whether the meaning checks warn about a headline."""

from math import nan

from headgen.article import Article
from headgen.checks import check
from headgen.corpus import Row
from headgen.errors import HeadgenError
from headgen.evaluation.metrics.metric import Statistic
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.headline import Headline

_article = text_cache(Article)  # a row's headlines are measured together


def warned(article: Article | str, headline: Headline | str) -> float:
    """1 or 0, or NaN if there is nothing that can be checked."""
    if not headline:
        return nan
    try:
        return float(
            bool(check(_article(article) if isinstance(article, str) else article, headline))
        )
    except HeadgenError:
        return nan


def _measure(headline: str, row: Row) -> list[float]:
    return [warned(row.text, headline)]


WARNED = Statistic("meaning_warnings", measure=_measure, needs_references=False)
