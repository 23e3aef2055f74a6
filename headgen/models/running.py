"""A prepared model's parts, loaded. Threads may share them."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from headgen.models.catalogue import TOKENIZER
from headgen.models.ops import Floats

VECTORS = "vectors.npy"
_MOST_THREADS = 4  # beyond these, a step waits on memory and not on arithmetic


class Network:
    def __init__(self, path: Path) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _threads()
        options.enable_mem_pattern = False  # shapes seldom repeat
        # A thread that waits long for work would take a core from the next network or visitor.
        options.add_session_config_entry("session.intra_op.spin_duration_us", "50")
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self._inputs = [given.name for given in self._session.get_inputs()]

    def __call__(self, *inputs: Any) -> list[Floats]:
        """Inputs are in the order in which `export.py` declares them."""
        outputs: list[Floats] = self._session.run(
            None, dict(zip(self._inputs, inputs, strict=True))
        )
        return outputs


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = load_tokenizer(str(folder / TOKENIZER))
        self._vectors = np.load(folder / VECTORS, mmap_mode="r")

    def ids(self, text: str) -> list[int]:
        valid = text.encode(errors="replace").decode()
        return list(self._tokenizer.encode(valid, add_special_tokens=False).ids)

    def text(self, ids: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(ids), skip_special_tokens=True))

    def vectors(self, ids: Sequence[int]) -> Floats:
        return np.asarray(self._vectors[list(ids)], np.float32)


def load_tokenizer(path: str) -> Any:
    """Without padding. Transformers requires tokenizers 0.x, whose calls differ from 1.x's."""
    from tokenizers import Tokenizer

    loaded: Any = Tokenizer.from_file(path)
    if hasattr(loaded, "compile"):
        loaded.padding = None
        return loaded.compile()
    loaded.no_padding()
    return loaded


def _threads() -> int:
    """A batch's workers are told their share of the cores in OMP_NUM_THREADS."""
    from joblib import cpu_count

    share = os.environ.get("OMP_NUM_THREADS", "")
    return min(
        int(share if share.isdigit() else cpu_count(only_physical_cores=True)), _MOST_THREADS
    )
