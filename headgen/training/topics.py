"""Discover topics in English articles."""

import sys
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from headgen.article.cleaning.typography import normalise
from headgen.corpus import read_corpus
from headgen.topics import TopicModel, discover, english, write_model

SOURCES = {"train_allsides": 3, "train_inshorts": 1}  # corpus -> one row in this many is used
# Web pages' furniture, which stands out in a corpus and is the subject of nothing.
_REJECTED = "advertisement,getty images,story continued,caption"


def build(data: Path, out: Path) -> None:
    rows = chain.from_iterable(
        islice(read_corpus(data / "en" / f"{name}.jsonl.xz"), 0, None, step)
        for name, step in SOURCES.items()
    )
    model = train_english((row.text for row in rows), _REJECTED.split(","))
    write_model(model, out / english.MODEL_FILE)


def train_english(texts: Iterable[str], rejected: Iterable[str] = ()) -> TopicModel:
    """A text that is repeated counts once."""
    documents = (
        [sys.intern(token) for token in english.TOKEN.findall(normalise(text))]
        for text in dict.fromkeys(texts)
    )
    return discover(documents, english.stop_words(), map(normalise, rejected))
