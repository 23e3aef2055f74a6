"""The figures and the shading of one pairing's work, in either language."""

from collections.abc import Sequence

from headgen.article import Article
from headgen.figures import REALIZER_FIGURES, SELECTOR_FIGURES, hindi
from headgen.figures.figure import Figure, Shading
from headgen.figures.marked_article import term_shading
from headgen.headline import Headline
from headgen.selectors.selection import Selection
from headgen.settings import Settings


def pairing_figures(
    article: Article, settings: Settings, selection: Selection, headline: Headline
) -> tuple[Sequence[Figure], Sequence[Figure]]:
    """The selector's and the realizer's."""
    of_selector = selector_figures(article, settings.selector, selection)
    return of_selector, realizer_figures(article, settings, selection, headline)


def selector_figures(article: Article, selector: str, selection: Selection) -> Sequence[Figure]:
    if article.language == "hi":
        return hindi.selector_figures(selector, selection)
    return SELECTOR_FIGURES[selector](article, selection)


def realizer_figures(
    article: Article, settings: Settings, selection: Selection, headline: Headline
) -> Sequence[Figure]:
    if article.language == "hi":
        return hindi.route_figures(settings.realizer, article, selection, headline)
    return REALIZER_FIGURES[settings.realizer](article, selection, headline)


def selected_words(article: Article, selection: Selection) -> Shading:
    if article.language == "hi":
        return hindi.selection_shading(selection)
    return term_shading(article, selection)
