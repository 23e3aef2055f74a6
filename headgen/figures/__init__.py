"""Figures of each method's trace. Nothing here imports Streamlit.

A method's function lists its figures, the main one first. It is called on every redraw, so the
work of drawing belongs in each figure's `body`.
"""

from collections.abc import Callable, Sequence

from headgen.article import Article
from headgen.figures import (
    hana,
    hmm,
    hybrid,
    lda,
    lead,
    ne,
    neural,
    plm,
    prefix,
    salience,
    tf,
    tf_isf,
    topiary,
    topics,
    trimmer,
    writer,
)
from headgen.figures.figure import Figure
from headgen.headline import Headline
from headgen.selectors.selection import Selection

SELECTOR_FIGURES: dict[str, Callable[[Article, Selection], Sequence[Figure]]] = {
    "lead": lead.figures,
    "ne": ne.figures,
    "lda": lda.figures,
    "tf": tf.figures,
    "tf-isf": tf_isf.figures,
    "plm": plm.figures,
    "salience": salience.figures,
}

REALIZER_FIGURES: dict[str, Callable[[Article, Selection, Headline], Sequence[Figure]]] = {
    "prefix": prefix.figures,
    "hmm": hmm.figures,
    "hana": hana.figures,
    "trimmer": trimmer.figures,
    "topics": topics.figures,
    "topiary": topiary.figures,
    "neural": neural.figures,
    "hybrid": hybrid.figures,
    "writer": writer.figures,
}
