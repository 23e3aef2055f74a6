"""Run a plug-in's function, and hold its result to what the rest of headgen relies on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from headgen.article import Article
from headgen.core.errors import HeadgenError
from headgen.core.limit import Limit
from headgen.core.params import Params
from headgen.headline import Headline, Piece
from headgen.realizers.prefix import fitting, written_words
from headgen.realizers.tracing import traced
from headgen.selectors.selection import Selection, heaviest

_CUT = "The realizer's headline was over the limit, so it is cut."


def select(
    name: str, run: Callable[..., object], article: Article, params: Params, trace: bool
) -> Selection:
    with _blaming(f"selector {name!r}"):
        found = run(article, params, trace)
        if not isinstance(found, Selection):
            raise HeadgenError(f"It must return a Selection, not {type(found).__name__}.")
        terms = heaviest({str(term): float(weight) for term, weight in found.terms.items()})
        scores = {int(index): float(score) for index, score in found.sentence_scores.items()}
        if not all(0 < weight <= 1 for weight in terms.values()):
            raise HeadgenError("A term's weight must be above 0 and at most 1.")
        if not scores or not all(0 <= index < len(article.sentences) for index in scores):
            raise HeadgenError("It must score at least one sentence, by its index in the article.")
        ranked = dict(sorted(scores.items(), key=lambda item: -item[1]))
        neutral, warnings = found.neutral or not terms, tuple(found.warnings)
        return Selection(terms, ranked, neutral, found.word_scores, warnings, found.trace)


def realize(
    name: str,
    run: Callable[..., object],
    article: Article,
    selection: Selection,
    limit: Limit,
    params: Params,
    trace: bool,
) -> Headline:
    with _blaming(f"realizer {name!r}"):
        made = run(article, selection, limit, params, trace)
        if isinstance(made, str):
            made = _from_text(made, article, selection, limit)
        if not isinstance(made, Headline):
            raise HeadgenError(f"It must return text or a Headline, not {type(made).__name__}.")
        if not any(map(str.isalnum, made.text)):
            raise HeadgenError("It wrote no word.")
        spans = [piece.span for piece in made.pieces if piece.span]
        if not all(0 <= start < end <= len(article.text) for start, end in spans):
            raise HeadgenError("A piece's span must lie within the article's text.")
        made = replace(made, pieces=tuple(made.pieces), warnings=tuple(made.warnings))
        return _within(limit, made)


def described(fault: BaseException) -> str:
    return str(fault) if isinstance(fault, HeadgenError) else f"{type(fault).__name__}: {fault}"


def _from_text(text: str, article: Article, selection: Selection, limit: Limit) -> Headline:
    """It is cut before it is traced, since tracing takes "don't" apart."""
    text = " ".join(text.split())
    words = (Piece(text, None),) if limit.fits(text) else tuple(written_words(text))
    headline = _within(limit, Headline(words))
    pieces = traced(headline.text, article, article.sentences[selection.ranking[0]])
    return replace(headline, pieces=tuple(pieces))


def _within(limit: Limit, headline: Headline) -> Headline:
    """What the judge said of the whole headline does not hold for a part."""
    if limit.fits(headline.text):
        return headline
    if not (pieces := fitting(headline.pieces, limit)):
        raise limit.too_tight()
    return replace(headline, pieces=pieces, warnings=(*headline.warnings, _CUT), judgement=None)


@contextmanager
def _blaming(method: str) -> Iterator[None]:
    """Pages and commands show a `HeadgenError` and go on. Its cause keeps the traceback."""
    try:
        yield
    except (Exception, SystemExit) as fault:
        raise HeadgenError(f"The plug-in {method} failed. {described(fault)}") from fault
