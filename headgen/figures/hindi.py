"""The figures of a Hindi story's headline, by its route. Shading is of the Hindi text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from headgen.article import Article
from headgen.article.versions import EnglishVersion
from headgen.figures import REALIZER_FIGURES, SELECTOR_FIGURES
from headgen.figures.figure import Figure, Shading
from headgen.figures.hindi_trellis import trellis_figure
from headgen.figures.hindi_words import sources_figure
from headgen.figures.marked_article import term_shading
from headgen.figures.theme import METHOD_COLOURS
from headgen.headline import Headline
from headgen.hindi.routes import Route, RouteTrace, TranslatedSelection
from headgen.realizers.hmm import HmmTrace
from headgen.selectors.selection import Selection


def selector_figures(selector: str, selection: Selection) -> list[Figure]:
    assert isinstance(selection, TranslatedSelection)
    version = selection.version
    return _shaded_in_hindi(SELECTOR_FIGURES[selector](version.article, selection), version)


def route_figures(
    realizer: str, article: Article, selection: Selection, headline: Headline
) -> list[Figure]:
    trace, colour = headline.trace, METHOD_COLOURS[realizer]
    assert isinstance(trace, RouteTrace)
    draw, inner = REALIZER_FIGURES[realizer], trace.inner
    sources = sources_figure(article.text, trace.words, colour)
    if trace.route in (Route.DEFAULT, Route.TRANSLATE):
        assert isinstance(selection, TranslatedSelection)
        version = selection.version
        return [sources, *_shaded_in_hindi(draw(version.article, selection, inner), version)]
    own = list(draw(article, selection, inner))
    if isinstance(inner.trace, HmmTrace):
        own[0] = trellis_figure(inner.trace)
    return [sources, *own]


def selection_shading(selection: Selection) -> Shading:
    assert isinstance(selection, TranslatedSelection)
    return _in_hindi(term_shading(selection.version.article, selection), selection.version)


def _shaded_in_hindi(figures: Sequence[Figure], version: EnglishVersion) -> list[Figure]:
    def shading(figure: Figure) -> Shading:
        assert figure.shading
        return _in_hindi(figure.shading(), version)

    return [replace(f, shading=partial(shading, f)) if f.shading else f for f in figures]


def _in_hindi(shading: Shading, version: EnglishVersion) -> Shading:
    sources = ((version.source(span), value) for span, value in shading.strengths.items())
    return replace(shading, strengths={span: value for span, value in sources if span})
