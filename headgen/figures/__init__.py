"""Figures of each method's trace. Nothing here imports Streamlit.

A method's function lists its figures, the main one first. It is called on every redraw, so the
work of drawing belongs in each figure's `body`.
"""

from collections.abc import Callable, Sequence
from functools import partial

from headgen.figures import (
    hana,
    hmm,
    hybrid,
    lda,
    lead,
    ne,
    neural,
    plain,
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

Draw = Callable[..., Sequence[Figure]]


class _Figures(dict[str, Draw]):
    """A method that is not listed, such as a plug-in, gets the `default` figures."""

    def __init__(self, default: Draw, listed: dict[str, Draw]) -> None:
        super().__init__(listed)
        self._default = default

    def __missing__(self, name: str) -> Draw:
        return partial(self._default, name)


# Called with the article and the selection.
SELECTOR_FIGURES = _Figures(
    plain.selector_figures,
    {
        "lead": lead.figures,
        "ne": ne.figures,
        "lda": lda.figures,
        "tf": tf.figures,
        "tf-isf": tf_isf.figures,
        "plm": plm.figures,
        "salience": salience.figures,
    },
)

# Called with the article, the selection and the headline.
REALIZER_FIGURES = _Figures(
    plain.realizer_figures,
    {
        "prefix": prefix.figures,
        "hmm": hmm.figures,
        "hana": hana.figures,
        "trimmer": trimmer.figures,
        "topics": topics.figures,
        "topiary": topiary.figures,
        "neural": neural.figures,
        "hybrid": hybrid.figures,
        "writer": writer.figures,
    },
)
