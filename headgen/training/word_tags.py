"""Count the tags that spaCy gives each word of news, for `headgen.language.word_classes`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from headgen.article.spacy_pipeline import load_pipeline, one_thread
from headgen.language.language_model import Table
from headgen.language.word_classes import TABLE
from headgen.training.language_model import packed, story_paragraphs, write_table

_EVERY = 9  # paragraphs, of which one is tagged
_FEWEST = 2  # times that a word is met


def build(data: Path, out: Path) -> None:
    write_table(out / TABLE, count_tags(islice(story_paragraphs(data), 0, None, _EVERY)))


def count_tags(paragraphs: Iterable[str]) -> Table:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with one_thread():
        for doc in load_pipeline().pipe(paragraphs, batch_size=64, disable=["parser", "ner"]):
            for token in doc:
                if token.is_alpha:
                    counts[token.lower_][token.tag_] += 1
    words = sorted(word for word, tags in counts.items() if tags.total() >= _FEWEST)
    tags = [counts[word].most_common(1)[0][0] for word in words]
    return {"words": packed(words), "tags": packed(tags)}
