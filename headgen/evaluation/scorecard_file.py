"""A scorecard's file: a zip of a JSON header and raw arrays. Equal scores give equal bytes."""

import io
import json
import lzma
import zipfile
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from headgen.evaluation.metrics import METRICS
from headgen.evaluation.metrics.metric import Array

FORMAT = 1
FAULTS = (zipfile.BadZipFile, lzma.LZMAError, zlib.error, KeyError, TypeError, ValueError)
_MOST_BYTES = 1 << 30


def pack(header: Mapping[str, Any], statistics: Mapping[str, Array], failed: Array) -> bytes:
    widths = {name: values.shape[2] for name, values in statistics.items()}
    members = {
        "header.json": json.dumps({"format": FORMAT, **header, "widths": widths}).encode(),
        "failed": failed.tobytes(),
    }
    # Article by article, so that systems with the same headline lie together and pack well.
    for name, values in statistics.items():
        members[f"{name}.float32"] = values.astype("<f4").swapaxes(0, 1).tobytes()
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_LZMA)
    return buffer.getvalue()


def unpack(data: bytes) -> tuple[dict[str, Any], dict[str, Array], Array]:
    """What `pack` was given. Anything else raises one of `FAULTS`."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
            raise ValueError("it is over 1 GB")
        header = json.loads(archive.read("header.json"))
        if header["format"] != FORMAT:
            raise ValueError("it is from another version of headgen")
        systems, articles = len(header["systems"]), len(header["ids"])
        statistics = {
            name: np.frombuffer(archive.read(f"{name}.float32"), "<f4")
            .reshape(articles, systems, width)
            .swapaxes(0, 1)
            for name, width in dict(header["widths"]).items()
        }
        failed = np.frombuffer(archive.read("failed"), bool).reshape(systems, articles)
    for metric in (METRICS[key] for key in header["signatures"] if key in METRICS):
        if header["widths"].get(metric.statistic.name) != metric.statistic.width:
            raise ValueError(f"its {metric.label} is from another version of headgen")
    return header, statistics, failed
