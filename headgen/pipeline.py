"""text -> Article -> selector -> Selection -> realizer -> Headline."""

from dataclasses import replace

from headgen.article import Article
from headgen.checks import review
from headgen.core.drawn import Origin
from headgen.headline import Headline
from headgen.hindi import routes
from headgen.models.availability import why_missing
from headgen.models.store import prepare
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.selectors.selection import Selection
from headgen.settings import DEFAULT_TRANSLATOR, Settings


def generate(
    text: str | Article,
    selector: str = DEFAULT_SELECTOR,
    realizer: str | None = None,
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
    of text to analyse it once for many calls. Bad input raises `HeadgenError`. With no `realizer`
    it is `writer` or, where its model cannot be had, a stand-in with a warning: see `settle`.
    """
    name = DEFAULT_REALIZER if realizer is None else realizer
    settings = Settings.of(selector, name, max_chars, max_words, preset, translator, **params)
    article = text if isinstance(text, Article) else Article(text)
    return settle_and_write(article, settings, realizer is not None, trace)[1]


def settle_and_write(
    article: Article, settings: Settings, is_named: bool, trace: bool = False
) -> tuple[Settings, Headline]:
    """The settings that really ran, and their headline, which warns of any stand-in."""
    settings, warnings = settle(settings, is_named, article.language)
    headline = write(article, settings, trace)
    return settings, replace(headline, warnings=warnings + headline.warnings)


def settle(
    settings: Settings, is_named: bool, language: str = "en"
) -> tuple[Settings, tuple[str, ...]]:
    """Get the writer's models if they are needed, and give the settings to run with any warning.

    Where they cannot be had, a writer that `is_named` raises. Otherwise `hybrid` stands in or, for
    Hindi, cross-language HMM Hedge.
    """
    is_writer = settings.realizer == DEFAULT_REALIZER
    is_hindi = language == "hi" and routes.needs_model(settings)
    if is_writer and is_named:
        prepare()
    elif is_hindi and (reason := why_missing()):
        return routes.without_model(settings), (f"{routes.STANDING_IN} {reason}",)
    elif is_writer and (reason := why_missing()):
        return settings.without_writer(), (f"Hybrid stands in for the writer. {reason}",)
    return settings, ()


def write(article: Article, settings: Settings, trace: bool = False) -> Headline:
    return realize(article, select(article, settings), settings, trace)


def select(article: Article, settings: Settings, trace: bool = False) -> Selection:
    if article.language == "hi":
        selection = routes.select(article, settings, trace)
    else:
        selection = SELECTORS[settings.selector].run(article, settings.selector_params, trace)
    return replace(selection, _origin=Origin(article, settings, None, trace))


def realize(
    article: Article, selection: Selection, settings: Settings, trace: bool = False
) -> Headline:
    if article.language == "hi":
        headline = routes.realize(article, selection, settings, trace)
    else:
        run = REALIZERS[settings.realizer].run
        headline = run(article, selection, settings.limit, settings.realizer_params, trace)
    origin = Origin(article, settings, selection, trace)
    warned = replace(headline, warnings=selection.warnings + headline.warnings, _origin=origin)
    return warned.with_verdict(lambda: review(article, headline).verdict)
