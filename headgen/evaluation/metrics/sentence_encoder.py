"""The cosine of sentence embeddings (Reimers and Gurevych 2019), in the place of Skip-Thought."""

from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np

from headgen.corpus import Row
from headgen.errors import HeadgenError
from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.evaluation.metrics.tokens import cut
from headgen.evaluation.metrics.word_vectors import unit
from headgen.models.running import load_tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers' model, exported to ONNX
_FILES = ("tokenizer.json", "onnx/model.onnx")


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
    files = _fetched()
    with suppress(Exception):  # a damaged file, for which neither library has a narrower class
        return _loaded(*files)
    files = _fetched(again=True)
    try:
        return _loaded(*files)
    except Exception as error:
        raise HeadgenError(f"Cannot load {MODEL} ({error}). Try again later.") from error


def _fetched(again: bool = False) -> list[str]:
    """The hub's client has its own time-outs and retries."""
    from huggingface_hub import hf_hub_download

    try:
        return [hf_hub_download(MODEL, name, force_download=again) for name in _FILES]
    except Exception as error:  # it lets its HTTP library's errors through
        raise HeadgenError(
            f"Could not fetch {MODEL} ({error}). It is needed once: connect and try again."
        ) from error


def _loaded(words: str, weights: str) -> tuple[Any, Any]:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a headline is too short to share out
    session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
    return load_tokenizer(words), session
