"""The adapter file: low-rank changes to a base's linear layers, and weights that the base lacks.

A layer `NAME` gains `NAME.up @ NAME.down`. The file is safetensors, so it holds no code.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file, save

from headgen.core.errors import HeadgenError
from headgen.models.ops import Floats

FORMAT_VERSION = 1


def write_adapter(path: Path, weights: Mapping[str, Floats], **notes: object) -> None:
    halved = {name: weight.astype(np.float16) for name, weight in weights.items()}
    path.write_bytes(save(halved, {"headgen": json.dumps({"version": FORMAT_VERSION, **notes})}))


def read_notes(path: Path) -> dict[str, Any]:
    with safe_open(path, "np") as file:
        notes: dict[str, Any] = json.loads((file.metadata() or {}).get("headgen", "{}"))
    if notes.get("version") != FORMAT_VERSION:
        raise HeadgenError(f"{path} has another format. Rebuild it with `headgen train`.")
    return notes


def read_adapter(path: Path) -> dict[str, Floats]:
    read_notes(path)
    return {name: weight.astype(np.float32) for name, weight in load_file(path).items()}
