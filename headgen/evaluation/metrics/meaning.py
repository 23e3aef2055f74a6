"""Whether the checker doubts a headline."""

from math import nan

from headgen.article import Article
from headgen.checks import has_judge
from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.evaluation.checking import Check, checked
from headgen.evaluation.metrics.metric import Statistic
from headgen.evaluation.metrics.text_cache import text_cache

UNJUDGED = "|judge:none"  # ends the signature where the rules ran alone

_article = text_cache(Article)  # a row's headlines are measured together


def warned(check: Check | None) -> float:
    """1 or 0, or NaN if there was nothing that could be checked."""
    return float(bool(check.doubts)) if check else nan


def _measure(headline: str, row: Row) -> list[float]:
    try:
        return [warned(checked(_article(row.text), [headline])[0]) if headline else nan]
    except HeadgenError:
        return [nan]


WARNED = Statistic(
    "doubted",
    measure=_measure,
    needs_references=False,
    variant=lambda: "" if has_judge() else UNJUDGED,
)
