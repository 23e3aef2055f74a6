"""Methods from other packages: all that their authors import."""

from headgen.core.limit import Limit
from headgen.core.method import Method
from headgen.core.params import Params, param
from headgen.headline import Headline, Piece, pieces_of
from headgen.plugins.loading import add_realizer, add_selector, load_plugins
from headgen.selectors.selection import RankingParams, Selection, content_terms, rank_sentences

__all__ = [
    "Headline",
    "Limit",
    "Method",
    "Params",
    "Piece",
    "RankingParams",
    "Selection",
    "add_realizer",
    "add_selector",
    "content_terms",
    "load_plugins",
    "param",
    "pieces_of",
    "rank_sentences",
]
