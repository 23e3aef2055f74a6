"""The scores that come with headgen, and their text where it is at hand."""

import json
import os
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.corpus import Row, read_corpus
from headgen.evaluation.scorecard import Scorecard, System
from headgen.evaluation.texts import Texts
from headgen.samples import load_samples
from headgen.settings import Settings

CORPORA_VARIABLE = "HEADGEN_CORPORA"
DATA = Path(__file__).parents[1] / "data"
RESULTS = DATA / "results"
DEMO = "demo"
FORMAT = 1


@dataclass(frozen=True)
class Corpus:
    label: str
    role: str
    caution: str  # how far its scores can be trusted
    language: str = "en"  # also its subfolder in a corpora folder


_TUNED = "Settings were tuned on it, so its scores flatter."
_HINDI = "HMM Hedge was tuned on these stories. The writer was neither trained nor tuned on them."
CORPORA = {
    "duc2004": Corpus("DUC-2004", "test set", "No system was trained or tuned on it."),
    "duc2003": Corpus(
        "DUC-2003",
        "training and tuning",
        "It was used for tuning and training, so its scores flatter. "
        "Articles that are also in DUC-2004 are left out.",
    ),
    "dev_allsides": Corpus("AllSides", "development", _TUNED),
    "dev_wikinews": Corpus("Wikinews", "development", _TUNED),
    "dev_air": Corpus("Hindi: All India Radio", "development", _HINDI, "hi"),
    "dev_ntrex": Corpus("Hindi: NTREX", "development", _HINDI, "hi"),
    DEMO: Corpus(
        "Demo",
        "fictional",
        "Fictional articles with model-written references: for exploring, not for citing.",
    ),
}


@dataclass(frozen=True)
class Extra:
    """A system beside the grid, for the papers' tables."""

    selector: str
    realizer: str
    preset: str
    max_words: int | None = None

    @property
    def name(self) -> str:
        limit = f", {self.max_words} words" if self.max_words else ""
        return f"{self.selector} + {self.realizer} ({self.preset}{limit})"

    @property
    def settings(self) -> Settings:
        return Settings.of(**asdict(self))


EXTRAS = (
    *(Extra(selector, "hana", "paper") for selector in ("ne", "lda", "tf", "tf-isf", "plm")),
    Extra("lead", "trimmer", "paper"),
    Extra("lead", "trimmer", "paper", 15),
    Extra("lead", "hmm", "stat1", 15),
    Extra("lead", "hmm", "stat2", 15),
)


def available() -> list[str]:
    return [name for name in CORPORA if (RESULTS / f"{name}.scores").is_file()]


@lru_cache(maxsize=len(CORPORA))
def scorecard(name: str) -> Scorecard:
    return replace(Scorecard.load(RESULTS / f"{name}.scores"), corpus=CORPORA[name].label)


def notes(name: str, folder: Path = RESULTS) -> dict[str, Any]:
    """What is kept beside the scores: `style` counts and, for the demo corpus, `headlines`."""
    path = folder / f"{name}.json"
    stored: dict[str, Any] = json.loads(path.read_bytes()) if path.is_file() else {}
    return stored if stored.get("format") == FORMAT else {"format": FORMAT}


def texts(name: str) -> Texts | None:
    """The demo corpus always; another if the host's corpora folder has it."""
    folder = Path(named) if (named := os.environ.get(CORPORA_VARIABLE)) else None
    return _texts(name, folder) if name == DEMO or _file(name, folder) else None


def rows(name: str, folder: Path | None) -> list[Row]:
    if name == DEMO:
        samples = [Row(key, s.text, (s.reference,)) for key, s in load_samples().items()]
        return [*samples, *read_corpus(DATA / "demo" / "articles.jsonl")]
    if (path := _file(name, folder)) is None:
        wanted = f"{CORPORA[name].language}/{name}.jsonl"
        raise HeadgenError(f"{wanted} is not at hand. Give the folder that holds it.")
    return [row for row in read_corpus(path) if not row.fields.get("in_duc2004")]


def settings_of(system: System) -> Settings:
    """The settings that one of headgen's own systems was scored with."""
    limit = system.settings["limit"]
    params = system.settings["selector_params"] | system.settings["realizer_params"]
    return Settings.of(system.selector, system.realizer, limit["chars"], limit["words"], **params)


@lru_cache(maxsize=len(CORPORA))
def _texts(name: str, folder: Path | None) -> Texts:
    by_id = {str(row.id): row for row in rows(name, folder)}
    return Texts(by_id, notes(name).get("headlines", {}))


def _file(name: str, folder: Path | None) -> Path | None:
    found = folder.glob(f"{CORPORA[name].language}/{name}.jsonl*") if folder else ()
    return min(found, default=None)
