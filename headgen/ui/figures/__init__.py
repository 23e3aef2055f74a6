"""Figures of each method's trace. Nothing here imports Streamlit.

A method's function lists its figures, the main one first. It is called on every redraw, so the
work of drawing belongs in each figure's `body`.
"""

from collections.abc import Callable, Sequence

from headgen.article import Article
from headgen.headline import Headline
from headgen.selectors.selection import Selection
from headgen.ui.figures.figure import Figure

SELECTOR_FIGURES: dict[str, Callable[[Article, Selection], Sequence[Figure]]] = {}

REALIZER_FIGURES: dict[str, Callable[[Article, Selection, Headline], Sequence[Figure]]] = {}
