"""Fictional sample articles, each with a model-written reference headline."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

TELLING_SAMPLE = "library"  # its news comes late, so the selectors disagree on it


@dataclass(frozen=True)
class Sample:
    kind: str  # of story, such as "Business"
    topic: str
    reference: str
    text: str


@cache
def load_samples(language: str = "en") -> Mapping[str, Sample]:
    """The samples by name, in the order of their index."""
    folder = files("headgen") / "data" / "samples"
    folder = folder if language == "en" else folder / language
    index = tomllib.loads((folder / "index.toml").read_text(encoding="utf-8"))
    return {
        name: Sample(text=(folder / f"{name}.txt").read_text(encoding="utf-8"), **entry)
        for name, entry in index["samples"].items()
    }
