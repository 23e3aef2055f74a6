"""What a headline drops or adds that may change the meaning of its article."""

import warnings

from headgen.article import Article
from headgen.checks.finding import Fault, Finding
from headgen.checks.reviewing import Review, has_judge, judge_of, review, review_all
from headgen.headline import Headline
from headgen.models.availability import why_missing

__all__ = [
    "Fault",
    "Finding",
    "Review",
    "check",
    "fetch_judge",
    "has_judge",
    "review",
    "review_all",
]


def check(article: Article | str, headline: str | Headline) -> tuple[Finding, ...]:
    """Check any headline against its article. No findings is no proof that it is true."""
    article = article if isinstance(article, Article) else Article(article)
    if warning := fetch_judge(article):
        warnings.warn(warning, stacklevel=2)
    return review(article, headline).findings


def fetch_judge(article: Article) -> str:
    """Get the judge if it can be had. Otherwise give a warning that says so."""
    reason = why_missing([judge_of(article)])
    return reason and f"The rules ran without the judge, and catch far less. {reason}"
