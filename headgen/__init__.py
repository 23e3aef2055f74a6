"""Write a headline for a news article and show how."""

from importlib import import_module
from typing import TYPE_CHECKING

from headgen.core.errors import HeadgenError

__version__ = "0.2.0"
__all__ = ["Article", "Finding", "HeadgenError", "Headline", "check", "evaluate", "generate"]

if TYPE_CHECKING:
    from headgen.article import Article
    from headgen.checks import Finding, check
    from headgen.evaluation.evaluating import evaluate
    from headgen.headline import Headline
    from headgen.pipeline import generate
else:
    _HOMES = {
        "Article": "article",
        "Finding": "checks",
        "Headline": "headline",
        "check": "checks",
        "evaluate": "evaluation.evaluating",
        "generate": "pipeline",
    }

    def __getattr__(name: str) -> object:
        """Import on first use, so that `headgen --help` does not load every method."""
        if name not in _HOMES:
            raise AttributeError(f"module 'headgen' has no attribute {name!r}")
        return getattr(import_module(f"headgen.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
