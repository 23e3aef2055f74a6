"""Choose the route by the pairing. Every route gives spans of the Hindi text."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from headgen.article import Article
from headgen.headline import Headline, Piece
from headgen.hindi.english_version import DEFAULT_TRANSLATOR, EnglishVersion, english_version
from headgen.realizers import REALIZERS, STAND_IN
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.selectors.selection import Selection
from headgen.settings import Settings

if TYPE_CHECKING:  # English articles do not pay for importing the translator
    from headgen.hindi.translation.result import EnglishWord

_UNUSED = (
    "The default Hindi headline takes only a limit, words to keep or ban, a focus and a case, so "
    "the other changed parameters have no effect. "
    "Choose another selector or realizer to translate first and shorten with them."
)
_TOPIC_MARKS = ("separator", "topic label")  # the meaning checks go by these rewrites


class Route(StrEnum):
    DEFAULT = "Default"
    HMM = "Cross-language HMM Hedge"
    TRANSLATE = "Translate, then shorten"
    TOPICS = "Topic list"


@dataclass(frozen=True, kw_only=True, repr=False)
class TranslatedSelection(Selection):
    """Selectors read English, so this is a selection from the translation."""

    version: EnglishVersion


@dataclass(frozen=True)
class RouteTrace:
    route: Route
    words: tuple[EnglishWord, ...]  # one for each piece of the headline
    inner: Headline  # with the method's own trace; if translated first, with the English spans


def route_of(settings: Settings) -> Route:
    chosen = settings.selector, settings.without_writer().realizer, settings.translator
    if chosen == (DEFAULT_SELECTOR, STAND_IN, DEFAULT_TRANSLATOR):
        return Route.DEFAULT
    return {"hmm": Route.HMM, "topics": Route.TOPICS}.get(settings.realizer, Route.TRANSLATE)


def select(article: Article, settings: Settings, trace: bool) -> Selection:
    if route_of(settings) is Route.DEFAULT:
        return Selection({}, {0: 1.0}, neutral=True)  # it selects for itself, in Hindi
    version = english_version(article, settings.translator)
    found = SELECTORS[settings.selector].run(version.article, settings.selector_params, trace)
    return TranslatedSelection(**vars(found), version=version)


def realize(article: Article, selection: Selection, settings: Settings, trace: bool) -> Headline:
    from headgen.hindi.headline import HindiTrace, hindi_headline
    from headgen.hindi.routes import hmm, topics

    settings = settings.without_writer()  # on a rough translation, half its headlines are false
    route, limit = route_of(settings), settings.limit
    params: Any = settings.realizer_params
    if not isinstance(selection, TranslatedSelection):
        inner = hindi_headline(article.text, limit, trace, params)
        wishes = {name: getattr(params, name) for name in ("keep", "ban", "focus", "case")}
        usual = Settings.of(realizer=STAND_IN, **wishes)
        is_tuned = replace(settings, limit=usual.limit) != usual
        words = inner.trace.words if isinstance(inner.trace, HindiTrace) else ()
        headline = replace(inner, warnings=inner.warnings + (_UNUSED,) * is_tuned)
    elif route is Route.TRANSLATE:
        run = REALIZERS[settings.realizer].run
        inner = run(selection.version.article, selection, limit, params, trace)
        words = tuple(map(selection.version.word, inner.pieces))
        headline = replace(inner, pieces=tuple(map(_traced_back, inner.pieces, words)))
    else:
        first = selection.version.sources[selection.ranking[0]][0]
        write = hmm.realize if route is Route.HMM else topics.realize
        inner, words = write(article, first, selection, limit, params, trace)
        headline = inner
    return replace(headline, trace=RouteTrace(route, words, inner) if trace else None)


def _traced_back(piece: Piece, word: EnglishWord) -> Piece:
    from headgen.hindi.routes.headline_words import piece_of

    return replace(piece, span=None) if piece.rewrite in _TOPIC_MARKS else piece_of(word)
