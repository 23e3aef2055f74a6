"""A learned selector: how likely each word of the opening is to be in a headline."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter

import numpy as np

from headgen.article import Article, Sentence, Word
from headgen.article.analysis import parse
from headgen.article.leads import Lead, kind_of_lead
from headgen.core.params import Params, param
from headgen.selectors.salience.features import GROUPS, describe, sentences_to_read
from headgen.selectors.salience.model import SalienceModel, salience_model
from headgen.selectors.selection import Selection, heaviest, lead_selection

_WORTH_OF_KIND = {Lead.DATED: 1.4, Lead.NEWS: 0.8, Lead.SOFT: 0.0}
_HEADLINE_WORDS = 8  # a sentence is worth its best words, as many as a headline holds


@dataclass(frozen=True)
class SalienceParams(Params):
    strong_lead: float = param(
        3.2,
        "Strong lead",
        "A first sentence that scores this, with a bonus for a news lead, is the only one read.",
        low=0.0,
        high=10.0,
        step=0.1,
    )
    sentences_read: int = param(
        3,
        "Sentences read",
        "After a weak lead: the first two, and the most promising others of the first ten.",
        low=1,
        high=10,
    )


@dataclass(frozen=True)
class WordSalience:
    word: Word
    score: float
    drivers: dict[str, float]  # what each group of features adds to `SalienceTrace.base`


@dataclass(frozen=True)
class SalienceTrace:
    base: float  # the score of a word of which nothing is known
    words: tuple[WordSalience, ...]


def select(article: Article, params: SalienceParams, trace: bool) -> Selection:
    return selection(article, salience_model(), params, trace)


def selection(
    article: Article, model: SalienceModel, params: SalienceParams, trace: bool
) -> Selection:
    @cache
    def word_scores(sentence: Sentence) -> dict[Word, float]:
        chances = model.predict(describe(article, [sentence], model.rates))
        return {w: p for w, p in zip(sentence.words, chances, strict=True) if not w.is_punct}

    def term_scores(*sentences: Sentence) -> dict[str, float]:
        scores = [item for sentence in sentences for item in word_scores(sentence).items()]
        return {w.lemma: p for w, p in sorted(scores, key=itemgetter(1)) if w.is_content and p > 0}

    def worth(sentence: Sentence) -> float:
        return sum(heaviest(term_scores(sentence), _HEADLINE_WORDS).values())

    read = [article.sentences[0]]
    if worth(read[0]) + _WORTH_OF_KIND[kind_of_lead(read[0])] < params.strong_lead:
        read = sentences_to_read(article, model.rates, params.sentences_read)
        parse(read)
    record = _trace(article, read, model) if trace else None
    best = heaviest(term_scores(*read))
    if not best:
        return lead_selection(read[0], trace=record)
    top = max(best.values())
    ranked = {s.index: worth(s) for s in sorted(read, key=worth, reverse=True)}
    terms = {term: score / top for term, score in best.items()}
    return Selection(terms, ranked, word_scores=word_scores, trace=record)


def _trace(article: Article, sentences: Sequence[Sentence], model: SalienceModel) -> SalienceTrace:
    words = [word for sentence in sentences for word in sentence.words]
    rows = describe(article, sentences, model.rates)
    starts = np.cumsum([0, *map(len, GROUPS.values())])[:-1]
    groups = np.add.reduceat(model.trees.contributions(rows), starts, axis=1).tolist()
    scored = zip(words, model.predict(rows), groups, strict=True)
    return SalienceTrace(
        model.trees.base,
        tuple(
            WordSalience(word, score, dict(zip(GROUPS, added, strict=True)))
            for word, score, added in scored
            if not word.is_punct
        ),
    )
