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
    """The selector's and the realizer's. The default Hindi headline has no selector."""
    selector, realizer, made = settings.selector, settings.realizer, (article, selection, headline)
    if article.language == "hi":
        of_route = hindi.route_figures(settings.without_writer().realizer, *made)
        return hindi.selector_figures(selector, selection), of_route
    return SELECTOR_FIGURES[selector](article, selection), REALIZER_FIGURES[realizer](*made)


def selected_words(article: Article, selection: Selection) -> Shading:
    if article.language == "hi":
        return hindi.selection_shading(selection)
    return term_shading(article, selection)
