"""Sentence ranking (sections 3.3.3 and 4.2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from headgen.language.language_model import BOUNDARY, Scores, headline_model, tokenize
from headgen.realizers.hana.frames import Draft
from headgen.realizers.hana.models import ArticleModels, Factors, trigrams
from headgen.realizers.hana.params import HanaParams


@dataclass(frozen=True)
class Candidate:
    draft: Draft
    log_probability: float  # equation 6
    shares: tuple[float, ...]  # of equation 7, averaged over words: three models, then background
    score: float


def rank(drafts: Sequence[Draft], models: ArticleModels, params: HanaParams) -> list[Candidate]:
    """Best first. As published, the count of terms decides and probability breaks ties.

    With syntax the two are added, and the probability is taken per word, since the product of
    equation 6 always prefers the shortest sentence.
    """
    sentences = [trigrams(draft.words) for draft in drafts]
    rows = {t: row for row, t in enumerate(dict.fromkeys(t for s in sentences for t in s))}
    terms = equation_7(list(rows), models, params)
    probabilities = terms.sum(axis=1, keepdims=True)
    table = np.hstack([np.log(probabilities), terms / probabilities])
    candidates = []
    for draft, sentence in zip(drafts, sentences, strict=True):
        log_probability, *shares = table[[rows[t] for t in sentence]].sum(axis=0).tolist()
        length = max(len(sentence), 1)
        score = draft.content + params.syntax * params.fluency * log_probability / length
        candidates.append(
            Candidate(draft, log_probability, tuple(share / length for share in shares), score)
        )
    return sorted(candidates, key=lambda c: (-c.score, -c.log_probability))


def equation_7(
    grams: Sequence[tuple[Factors, Factors, Factors]], models: ArticleModels, params: HanaParams
) -> Scores:
    """The terms λ·P^(1/n), a row for each trigram. The background model is a last column.

    Section 4.2, which gives the mixture that was run, has no exponent.
    """
    probabilities = np.zeros((len(grams), len(models.ranking) + 1))
    for column, model in enumerate(models.ranking):
        probabilities[:, column] = [model.probability(*gram) for gram in grams]
    if params.background:
        probabilities[:, -1] = _background(grams)
    weights = [*((1 - params.background) * weight for weight in params.lambdas), params.background]
    exponent = 1 / len(models.ranking) if params.exponent else 1
    terms: Scores = np.array(weights) * probabilities**exponent
    return terms


def _background(grams: Sequence[tuple[Factors, Factors, Factors]]) -> Scores:
    model = headline_model()
    words = list({factors.word for gram in grams for factors in gram[1:]})
    tokens = ("".join(tokenize(word)[:1]) for word in words)
    ids = dict(zip(words, model.ids(tokens).tolist(), strict=True)) | {"<s>": BOUNDARY}
    previous, following = (np.array([ids[g[i].word] for g in grams], np.int64) for i in (1, 2))
    return np.exp(model.log_probs(previous, following))
