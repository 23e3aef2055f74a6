"""An article's text, cleaned, and its analysis."""

from headgen.article.analysis import Article, Sentence
from headgen.article.words import Word

__all__ = ["Article", "Sentence", "Word"]
