"""The three steps of section 3.3: train the factored models, generate sentences, rank them."""

from dataclasses import dataclass, replace

from headgen.article import Article
from headgen.core.limit import Limit
from headgen.headline import Headline, Piece, pieces_of, spell
from headgen.realizers.hana.frames import Draft
from headgen.realizers.hana.inflection import mid_sentence
from headgen.realizers.hana.models import models_of
from headgen.realizers.hana.params import HanaParams
from headgen.realizers.hana.phrase_filling import PhraseFiller
from headgen.realizers.hana.ranking import Candidate, rank
from headgen.realizers.hana.word_filling import WordFiller
from headgen.realizers.prefix import opening_words
from headgen.selectors.selection import Selection

_ALTERNATIVES = 5
_NO_FRAME = "No verb frame could be filled within the limit, so the best sentence is cut short."


@dataclass(frozen=True)
class HanaTrace:
    candidates: dict[str, Candidate]  # by their text, best first


def realize(
    article: Article, selection: Selection, limit: Limit, params: HanaParams, trace: bool
) -> Headline:
    models = models_of(article)
    if params.syntax:
        drafts = list(PhraseFiller(article, selection, limit, params).drafts())
    else:
        filler = WordFiller(models, selection)
        drafts = [draft for verb in filler.verbs(params.verbs) for draft in filler.drafts(verb)]

    candidates: dict[str, Candidate] = {}
    for candidate in rank(drafts, models, params):
        if limit.fits(text := spell(_pieces(candidate.draft, article))):
            candidates.setdefault(text, candidate)
        if len(candidates) > _ALTERNATIVES and not trace:
            break
    record = HanaTrace(candidates) if trace else None
    if not candidates:
        pieces = opening_words(article.sentences[selection.ranking[0]], limit)
        return Headline(pieces, warnings=(_NO_FRAME,), trace=record)
    best, *others = candidates
    pieces = _pieces(candidates[best].draft, article)
    return Headline(pieces, tuple(others[:_ALTERNATIVES]), trace=record)


def _pieces(draft: Draft, article: Article) -> tuple[Piece, ...]:
    pieces = []
    words = [mid_sentence(word) for word in draft.words]
    for word, piece in zip(words, pieces_of(words), strict=True):
        if word.start < 0:
            piece = replace(piece, span=None, rewrite="added")
        elif word.lower != article.text[word.start : word.end].lower():
            piece = replace(piece, rewrite="inflection")
        pieces.append(piece)
    return tuple(pieces)
