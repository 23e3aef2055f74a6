"""text -> Article -> selector -> Selection -> realizer -> Headline."""

from dataclasses import replace

from headgen.article import Article
from headgen.headline import Headline
from headgen.hindi import routes
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.selectors.selection import Selection
from headgen.settings import DEFAULT_TRANSLATOR, Settings


def generate(
    text: str | Article,
    selector: str = DEFAULT_SELECTOR,
    realizer: str = DEFAULT_REALIZER,
    max_chars: int | None = None,
    max_words: int | None = None,
    *,
    preset: str | None = None,
    translator: str = DEFAULT_TRANSLATOR,
    trace: bool = False,
    **params: object,
) -> Headline:
    """Write an English headline for an English or Hindi article: by default, of 75 characters.

    `params` are the selector's and the realizer's parameters, by name. Pass an `Article` in place
    of text to analyse it once for many calls. Bad input raises `HeadgenError`.
    """
    settings = Settings.of(selector, realizer, max_chars, max_words, preset, translator, **params)
    return write(text if isinstance(text, Article) else Article(text), settings, trace)


def write(article: Article, settings: Settings, trace: bool = False) -> Headline:
    return realize(article, select(article, settings), settings, trace)


def select(article: Article, settings: Settings, trace: bool = False) -> Selection:
    if article.language == "hi":
        return routes.select(article, settings, trace)
    return SELECTORS[settings.selector].run(article, settings.selector_params, trace)


def realize(
    article: Article, selection: Selection, settings: Settings, trace: bool = False
) -> Headline:
    if article.language == "hi":
        headline = routes.realize(article, selection, settings, trace)
    else:
        run = REALIZERS[settings.realizer].run
        headline = run(article, selection, settings.limit, settings.realizer_params, trace)
    return replace(headline, warnings=selection.warnings + headline.warnings)
