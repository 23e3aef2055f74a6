"""The options, and articles that nothing was trained or tuned on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from headgen import Article
from headgen.corpus import Row
from headgen.evaluation import shipped

SHORT, USUAL, LONG = 150, 600, 6000  # words


@dataclass(frozen=True)
class Inputs:
    corpora: Path | None = None
    seconds: int = 300
    articles: int = 10_000

    @property
    def source(self) -> str:
        return "duc2004" if self.file("en/duc2004.jsonl") else shipped.DEMO

    def file(self, name: str) -> Path | None:
        """A file of the corpora folder, packed or not."""
        return min(self.corpora.glob(f"{name}*"), default=None) if self.corpora else None

    def rows(self) -> list[Row]:
        return shipped.rows(self.source, self.corpora)

    def texts(self, words: int, count: int) -> list[str]:
        """Articles of about this length, or else others that are cut or joined to it."""
        texts = [row.text for row in self.rows()]
        fitting = [text for text in texts if abs(len(text.split()) - words) < words / 10]
        return fitting[:count] if len(fitting) >= count else [*islice(_sized(texts, words), count)]

    def one_sentence(self, words: int) -> str:
        return " ".join(re.findall(r"[\w$'-]+", self.texts(2 * words, 1)[0])[:words]) + "."


def _sized(texts: list[str], words: int) -> Iterator[str]:
    taken: list[str] = []
    for text in cycle(texts):
        for sentence in Article(text).sentences:
            taken.append(sentence.text)
            if sum(one.count(" ") + 1 for one in taken) >= words:
                yield "\n\n".join(taken)
                taken = []
                break
