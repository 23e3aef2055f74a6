"""The labelled examples in a data folder, and the fictional ones that come with the package."""

import json
import lzma
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from headgen.core.errors import HeadgenError

Example = dict[str, Any]


def read_examples(
    data: Path, pattern: str, required: bool = True, language: str = "en"
) -> list[Example]:
    """The rows of the JSON Lines files for a language that match, less AG's non-commercial ones."""
    files = sorted((data / language).glob(pattern))
    if required and not files:
        raise HeadgenError(
            f"{data / language} has no file {pattern}. The model card lists the files."
        )
    rows = (row for file in files for row in _rows(file))
    return [row for row in rows if not row["id"].startswith("ag_")]


def own_examples(name: str) -> list[Example]:
    return list(_rows(Path(__file__).with_name(f"{name}.jsonl")))


def _rows(file: Path) -> Iterator[Example]:
    with (lzma.open if file.suffix == ".xz" else open)(file, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)
