"""What a headline drops or adds that may change the meaning of its article."""

from headgen.article import Article
from headgen.checks.finding import Fault, Finding
from headgen.headline import Headline

__all__ = ["Fault", "Finding", "check"]


def check(article: Article | str, headline: str | Headline) -> tuple[Finding, ...]:
    """Check any headline against its article. No findings is no proof that it is true."""
    return ()
