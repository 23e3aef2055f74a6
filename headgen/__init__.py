"""Write a headline for a news article and show how."""

from headgen.article import Article
from headgen.checks import Finding, check
from headgen.errors import HeadgenError
from headgen.headline import Headline
from headgen.pipeline import generate

__all__ = ["Article", "Finding", "HeadgenError", "Headline", "check", "generate"]
