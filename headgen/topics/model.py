"""A trained model, and its file: versioned JSON, compressed as .xz."""

import json
import lzma
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import log
from pathlib import Path

from headgen.core.errors import HeadgenError

FORMAT = {"format": "headgen topics", "version": 1}


@dataclass(frozen=True)
class Topic:
    spelling: str  # of its name, as the corpus most often has it
    support: Mapping[str, float]  # term -> log of how much likelier the topic makes it


@dataclass(frozen=True, eq=False)
class TopicModel:
    documents: int
    stop_words: frozenset[str]
    frequencies: Mapping[str, int]  # word or phrase -> documents that have it
    topics: Mapping[str, Topic]  # by name, in lower case
    rejected: frozenset[str] = frozenset()  # names that are never assigned

    def idf(self, term: str) -> float:
        return idf(self.frequencies.get(term, 1), self.documents)

    @cached_property
    def signified(self) -> Mapping[str, list[str]]:
        """Term -> the names of the topics that it supports."""
        names = defaultdict(list)
        for name, topic in self.topics.items():
            for term in topic.support:
                names[term].append(name)
        return dict(names)


def idf(frequency: int, documents: int) -> float:
    return log((documents + 1) / frequency)


def write_model(model: TopicModel, path: Path) -> None:
    """The file is replaced only once it is whole."""
    fields = FORMAT | {
        "documents": model.documents,
        "stop_words": sorted(model.stop_words),
        "rejected": sorted(model.rejected),
        "frequencies": dict(sorted(model.frequencies.items())),
        "topics": {name: [t.spelling, t.support] for name, t in model.topics.items()},
    }
    partial = path.with_name(path.name + ".partial")
    try:
        partial.write_bytes(lzma.compress(json.dumps(fields, ensure_ascii=False).encode()))
        partial.replace(path)
    except OSError as error:
        raise HeadgenError(f"Cannot write {path}: {error.strerror}. Choose another.") from error


def read_model(path: Path) -> TopicModel:
    try:
        fields = json.loads(lzma.decompress(path.read_bytes()))
        if any(fields[key] != value for key, value in FORMAT.items()):
            raise ValueError
        topics = {name: Topic(*topic) for name, topic in fields["topics"].items()}
        stops, rejected = frozenset(fields["stop_words"]), frozenset(fields["rejected"])
        return TopicModel(fields["documents"], stops, fields["frequencies"], topics, rejected)
    except (OSError, lzma.LZMAError, ValueError, KeyError, TypeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not in this format"
        raise HeadgenError(
            f"Cannot read the topic model {path.name}: {cause}. "
            "Make one with `headgen train topics`."
        ) from error
