"""Choose among a word's translations with the English bigram model."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from headgen.hindi.translation.terms import Term
from headgen.language.language_model import UNKNOWN, Scores, headline_model, tokenize

_MOST_CHOICES = 4
_MODEL_WEIGHT = 0.35
_MOST_AFFINITY = 5.0


def choose_translations(terms: Sequence[Term]) -> None:
    """Viterbi search over each run of nouns and adjectives, whose order English shares."""
    for is_content, group in groupby(terms, lambda t: t.kind in ("noun", "adjective", "name")):
        run = list(group)
        if not is_content or len(run) == 1:
            continue
        options = [[choice.english for choice in t.choices[:_MOST_CHOICES]] for t in run]
        priors = [np.log([max(c.score, 1e-6) for c in t.choices[:_MOST_CHOICES]]) for t in run]
        best, pointers = priors[0], []
        for at in range(1, len(run)):
            paths = best[:, None] + _MODEL_WEIGHT * affinity(options[at - 1], options[at])
            pointers.append(paths.argmax(axis=0))
            best = paths.max(axis=0) + priors[at]
        chosen = int(best.argmax())
        for at in range(len(run) - 1, -1, -1):
            run[at].english = options[at][chosen]
            chosen = int(pointers[at - 1][chosen]) if at else 0


def affinity(lefts: Sequence[str], rights: Sequence[str]) -> Scores:
    """How much likelier each right phrase is after each left one than anywhere, as a logarithm."""
    model = headline_model()
    firsts = [(tokenize(text) or [""])[0] for text in rights]
    previous = model.ids((tokenize(text) or [""])[-1] for text in lefts)[:, None]
    following = model.ids(firsts)[None, :]
    gain = model.log_probs(previous, following) - model.unigram_log_probs(firsts)
    known = (previous != UNKNOWN) & (following != UNKNOWN)
    return np.where(known, gain.clip(0, _MOST_AFFINITY), 0.0)
