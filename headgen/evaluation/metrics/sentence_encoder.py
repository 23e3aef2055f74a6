"""The cosine of sentence embeddings (Reimers and Gurevych 2019), in the place of Skip-Thought."""

import numpy as np

from headgen.corpus import Row
from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.evaluation.metrics.tokens import cut
from headgen.evaluation.metrics.word_vectors import unit
from headgen.models.sentence_encoder import load_encoder


def sentence_cosine(headline: str, row: Row) -> list[float]:
    """With the nearest reference."""
    if not headline:
        return [0.0]
    return [max(float(_encoded(headline) @ _encoded(other)) for other in row.references)]


@text_cache
def _encoded(text: str) -> Array:
    """The mean of the tokens' vectors, as the model was trained."""
    tokenizer, session = load_encoder()
    ids = np.array([tokenizer.encode(cut(text).encode(errors="replace").decode()).ids], np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    return unit(session.run(["last_hidden_state"], inputs)[0][0].mean(axis=0))
