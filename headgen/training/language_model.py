"""Count the headline bigrams and the story unigrams of `headgen.language.language_model`."""

import json
import lzma
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from headgen.article.cleaning.typography import normalise
from headgen.language.language_model import (
    BOUNDARY,
    FORMAT_VERSION,
    HEADLINE_TABLE,
    RESERVED,
    STORY_TABLE,
    UNKNOWN,
    Table,
    tokenize,
)

STORY_CORPORA = ("train_allsides", "train_inshorts")
MIN_WORD_COUNT = 3  # rarer words teach the models how unknown ones behave
MIN_BIGRAM_COUNT = 2

# Wire-service labels: "UPDATE 2-" before a headline, and a source such as "-report" after it.
_LABELS = re.compile(
    r"^(?:[A-Z]{3,}[A-Z\d ]*-(?=[A-Z]))+|\s-\s?[\w. ]{1,20}$"
    r"|(?:-|: )(?:sources?|reports?|papers?|media|poll|study|officials?)$"
)


def build(data: Path, out: Path) -> None:
    with lzma.open(data / "en" / "headlines.txt.xz", "rt", encoding="utf-8") as lines:
        headlines = [tokenize(_LABELS.sub("", normalise(line.strip()))) for line in lines]
    write_table(out / HEADLINE_TABLE, count_bigrams(headlines))
    write_table(out / STORY_TABLE, count_unigrams(map(tokenize, story_paragraphs(data))))


def story_paragraphs(data: Path) -> Iterator[str]:
    for name in STORY_CORPORA:
        with lzma.open(data / "en" / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            for line in lines:
                yield from normalise(json.loads(line)["text"]).split("\n\n")


def count_unigrams(texts: Iterable[Sequence[str]]) -> Table:
    counts = Counter(token for text in texts for token in text)
    words = _vocabulary(counts)
    kept = np.array([counts[word] for word in words], dtype=np.uint32)
    kept[UNKNOWN] = counts.total() - kept.sum()
    return {"words": packed(words), "counts": kept}


def count_bigrams(headlines: Sequence[Sequence[str]]) -> Table:
    words = _vocabulary(Counter(token for headline in headlines for token in headline))
    ids, size = {word: index for index, word in enumerate(words)}, len(words)
    running = [BOUNDARY]
    for headline in filter(None, headlines):
        running += [*(ids.get(token, UNKNOWN) for token in headline), BOUNDARY]
    stream = np.array(running)
    keys, counts = np.unique(stream[:-1] * size + stream[1:], return_counts=True)
    previous, following = np.divmod(keys, size)
    once, twice = (max(1, int((counts == times).sum())) for times in (1, 2))
    kept = counts >= MIN_BIGRAM_COUNT
    return {
        "words": packed(words),
        "discount": np.array(once / (once + 2 * twice)),
        "totals": np.bincount(stream[:-1], minlength=size).astype(np.uint32),
        "contexts": np.bincount(following, minlength=size).astype(np.uint32),
        "row_lengths": np.bincount(previous[kept], minlength=size).astype(np.int32),
        "following": following[kept].astype(np.min_scalar_type(size)),
        "counts": counts[kept].astype(np.uint32),
    }


def write_table(path: Path, table: Table) -> None:
    arrays: dict[str, Any] = {"version": FORMAT_VERSION, **table}
    np.savez_compressed(path, **arrays)


def _vocabulary(counts: Counter[str]) -> list[str]:
    return [*RESERVED, *(word for word, count in counts.most_common() if count >= MIN_WORD_COUNT)]


def packed(words: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(words).encode(), dtype=np.uint8)
