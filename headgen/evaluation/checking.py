"""What the checker said of a headline, as plain text that a saved run can hold."""

from collections.abc import Sequence
from dataclasses import dataclass

from headgen.article import Article
from headgen.checks import review_all
from headgen.core.errors import HeadgenError
from headgen.headline import Headline


@dataclass(frozen=True)
class Check:
    reasons: tuple[str, ...] = ()  # of its verdict; with none, it is ready
    doubts: tuple[str, ...] = ()  # what may change the meaning

    @property
    def label(self) -> str:
        return "Check" if self.reasons else "Ready"

    @property
    def why(self) -> str:
        reasons = "; ".join(self.reasons)
        return reasons and " ".join([f"{reasons[0].upper()}{reasons[1:]}.", *self.doubts])


def checked(article: Article, headlines: Sequence[Headline | str]) -> list[Check | None]:
    """None for each if there is nothing that can be checked."""
    try:
        reviews = review_all(article, headlines)
    except HeadgenError:
        return [None] * len(headlines)
    return [
        Check(tuple(map(str, one.verdict.reasons)), tuple(found.message for found in one.findings))
        for one in reviews
    ]
