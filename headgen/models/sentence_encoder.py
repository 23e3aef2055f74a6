"""Fetch and load the network that turns a sentence into a vector."""

from contextlib import suppress
from functools import cache
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.models.running import load_tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers' model, exported to ONNX
_FILES = ("tokenizer.json", "onnx/model.onnx")


@cache
def load_encoder() -> tuple[Any, Any]:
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
