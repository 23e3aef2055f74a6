from xml.etree import ElementTree

import pytest

from headgen import Article, pipeline
from headgen.figures.figure import Html, Svg
from headgen.figures.hindi import route_figures, selector_figures
from headgen.figures.hindi_headline import marked_headline, transliteration_note
from headgen.headline import Headline, Piece
from headgen.realizers import REALIZERS
from headgen.samples import load_samples
from headgen.selectors import SELECTORS
from headgen.settings import Settings

ARTICLE = Article(load_samples("hi")["rains"].text.replace("भारी", "<b> & भारी"))
PAIRS = [(selector, "hybrid") for selector in SELECTORS]
PAIRS += [("tf", name) for name, method in REALIZERS.items() if not method.slow]


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_every_figure_is_well_formed_and_shades_the_hindi(pair):
    settings = Settings.of(*pair)
    selection = pipeline.select(ARTICLE, settings, trace=True)
    headline = pipeline.realize(ARTICLE, selection, settings, trace=True)
    figures = route_figures(pair[1], ARTICLE, selection, headline)
    assert "बाढ़" in figures[0].body().markup or "लोग" in figures[0].body().markup
    for figure in figures + selector_figures(pair[0], selection):
        body = figure.body() if callable(figure.body) else figure.body[-1].draw()
        if isinstance(body, Svg | Html):
            ElementTree.fromstring(f"<all>{body.markup}</all>")
        if figure.shading:
            assert all(end <= len(ARTICLE.text) for _, end in figure.shading().strengths)


def test_only_transliterated_words_are_marked():
    pieces = Piece("<b>", None), Piece("Sonpura", (0, 7), rewrite="transliterated")
    marked = marked_headline(Headline(pieces))
    assert marked.startswith('&lt;b&gt; <span class="hg-spelled"')
    assert "Sonpura" in transliteration_note([Headline(pieces)])
    assert not transliteration_note([Headline(pieces[:1])])
