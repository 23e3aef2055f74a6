"""Choose the route by the pairing. Every route gives spans of the Hindi text."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from headgen.article import Article
from headgen.article.versions import EnglishVersion, gloss_version
from headgen.headline import Headline
from headgen.hindi.english_version import english_version
from headgen.hindi.routes.headline_words import traced_back
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.selectors import SELECTORS
from headgen.selectors.selection import Selection
from headgen.settings import DEFAULT_TRANSLATOR, Settings

if TYPE_CHECKING:  # English articles do not pay for importing the lexicon
    from headgen.language.hindi.units import EnglishWord

STANDING_IN = "Cross-language HMM Hedge stands in, since Hindi needs the writer's model."


class Route(StrEnum):
    DEFAULT = "Default"
    HMM = "Cross-language HMM Hedge"
    TRANSLATE = "Translate, then shorten"
    TOPICS = "Topic list"


@dataclass(frozen=True, kw_only=True, repr=False)
class TranslatedSelection(Selection):
    """Selectors read English, so this is a selection from the gloss or from a translation."""

    version: EnglishVersion


@dataclass(frozen=True)
class RouteTrace:
    route: Route
    words: tuple[EnglishWord, ...]  # one for each piece of the headline
    inner: Headline  # with the method's own trace; if it read English, with the English spans


def route_of(settings: Settings) -> Route:
    if (settings.realizer, settings.translator) == (DEFAULT_REALIZER, DEFAULT_TRANSLATOR):
        return Route.DEFAULT
    return {"hmm": Route.HMM, "topics": Route.TOPICS}.get(settings.realizer, Route.TRANSLATE)


def reads_gloss(settings: Settings) -> bool:
    """Whether the selector reads the gloss. Otherwise it reads the translator's English."""
    return settings.translator == DEFAULT_TRANSLATOR and route_of(settings) is not Route.TRANSLATE


def needs_model(settings: Settings) -> bool:
    is_built_in = settings.translator == DEFAULT_TRANSLATOR
    return is_built_in and route_of(settings) in (Route.DEFAULT, Route.TRANSLATE)


def without_model(settings: Settings) -> Settings:
    """Cross-language HMM Hedge, in place of a pairing that needs the Hindi writer's model."""
    return replace(Settings.of("lead", "hmm"), limit=settings.limit)


def select(article: Article, settings: Settings, trace: bool) -> Selection:
    is_gloss = reads_gloss(settings)
    version = gloss_version(article) if is_gloss else english_version(article, settings.translator)
    found = SELECTORS[settings.selector].run(version.article, settings.selector_params, trace)
    return TranslatedSelection(**vars(found), version=version)


def realize(article: Article, selection: Selection, settings: Settings, trace: bool) -> Headline:
    from headgen.hindi.routes import hmm, topics

    assert isinstance(selection, TranslatedSelection)
    route, limit, version = route_of(settings), settings.limit, selection.version
    params: Any = settings.realizer_params
    if route in (Route.DEFAULT, Route.TRANSLATE):
        inner = REALIZERS[settings.realizer].run(version.article, selection, limit, params, trace)
        words = tuple(version.word(p.text, p.span, p.glued) for p in inner.pieces)
        headline = replace(inner, pieces=tuple(map(traced_back, inner.pieces, words)))
        if route is Route.TRANSLATE:  # a judge that read only the translation cannot see its faults
            headline = replace(headline, judgement=None)
    else:
        first = version.sources[selection.ranking[0]][0]
        write = hmm.realize if route is Route.HMM else topics.realize
        inner, words = write(article, first, selection, limit, params, trace)
        headline = inner
    return replace(headline, trace=RouteTrace(route, words, inner) if trace else None)
