"""Corpus BLEU (Papineni et al. 2002): sacrebleu's counts, combined for many samples at once."""

from typing import TYPE_CHECKING

import numpy as np

from headgen.corpus import Row
from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.evaluation.metrics.tokens import barros_tokens

if TYPE_CHECKING:
    from sacrebleu.metrics.bleu import BLEU

ORDERS = (1, 2, 3, 4)


def counts(headline: str, row: Row) -> list[int]:
    """Its length, the closest reference's, then matches and n-grams for each order in turn."""
    found = _scorer(row.references).corpus_score([" ".join(barros_tokens(headline))], None)
    by_order = zip(found.counts, found.totals, strict=True)
    return [found.sys_len, found.ref_len, *(count for pair in by_order for count in pair)]


def bleu(means: Array) -> Array:
    """The brevity penalty times the geometric mean of the precisions given, with no smoothing."""
    tiny = 1e-12
    length, closest, matches, total = (
        means[..., 0],
        means[..., 1],
        means[..., 2::2],
        means[..., 3::2],
    )
    brevity = np.exp(np.minimum(0, 1 - closest / np.maximum(length, tiny)))
    precisions = matches / np.maximum(total, tiny)
    return np.asarray(100 * brevity * precisions.prod(axis=-1) ** (1 / precisions.shape[-1]))


@text_cache
def _scorer(references: tuple[str, ...]) -> "BLEU":
    from sacrebleu.metrics.bleu import BLEU

    streams = [[" ".join(barros_tokens(reference))] for reference in references]
    return BLEU(tokenize="none", smooth_method="none", force=True, references=streams)
