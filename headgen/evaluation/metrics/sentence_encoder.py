"""The cosine of sentence embeddings (Reimers and Gurevych 2019), in the place of Skip-Thought."""

from functools import cache
from typing import Any

import numpy as np

from headgen.corpus import Row
from headgen.errors import HeadgenError
from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.evaluation.metrics.tokens import cut
from headgen.evaluation.metrics.word_vectors import unit
from headgen.seq2seq.tokens import load_tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers' model, exported to ONNX


def sentence_cosine(headline: str, row: Row) -> list[float]:
    """With the nearest reference."""
    if not headline:
        return [0.0]
    return [max(float(_encoded(headline) @ _encoded(other)) for other in row.references)]


@text_cache
def _encoded(text: str) -> Array:
    """The mean of the tokens' vectors, as the model was trained."""
    tokenizer, session = _model()
    ids = np.array([tokenizer.encode(cut(text).encode(errors="replace").decode()).ids], np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    return unit(session.run(["last_hidden_state"], inputs)[0][0].mean(axis=0))


@cache
def _model() -> tuple[Any, Any]:
    try:
        import onnxruntime
        import tokenizers  # noqa: F401
        from huggingface_hub import hf_hub_download
    except ImportError as error:
        raise HeadgenError(
            "The sentence cosine needs an extra. Run: pip install 'headgen[encoder]'"
        ) from error
    try:
        words, weights = (hf_hub_download(MODEL, f) for f in ("tokenizer.json", "onnx/model.onnx"))
    except OSError as error:
        raise HeadgenError(
            f"Could not fetch {MODEL} ({error}). It is needed once: connect and try again."
        ) from error
    tokenizer = load_tokenizer(words)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a headline is too short to share out
    session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
    return tokenizer, session
