"""Read the Hindi sources. The test and development sets are not among them."""

import json
import lzma
from collections.abc import Iterator
from pathlib import Path

from headgen.language.hindi.tokens import keys

PARALLEL = ("pud", "flores", "tico19", "tatoeba", "joshua", "geneval", "mannkibaat")


def pairs(data: Path, name: str) -> list[tuple[str, str]]:
    with lzma.open(data / "hi" / f"{name}.tsv.xz", "rt", encoding="utf-8") as lines:
        return [(left, right.strip()) for left, _, right in (x.partition("\t") for x in lines)]


def keyed_pairs(data: Path, name: str) -> list[tuple[str, str]]:
    """Dictionary rows under the keys of their Hindi. Bare suffixes are left out."""
    rows = ((key_of(hindi), other) for hindi, other in pairs(data, name) if hindi[:1] != "-")
    return list(dict.fromkeys((key, other) for key, other in rows if key and other))


def parallel(data: Path) -> list[tuple[str, str]]:
    return list(dict.fromkeys(row for name in PARALLEL for row in pairs(data, f"parallel_{name}")))


def stories(path: Path) -> Iterator[str]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        yield from (json.loads(line)["text"] for line in lines)


def key_of(hindi: str) -> str:
    return " ".join(keys(hindi))
