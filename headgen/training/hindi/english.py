"""The English side: tagged sentences, and how news writes and uses each word."""

import lzma
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from headgen import wordnet
from headgen.article.spacy_pipeline import load_pipeline, one_thread
from headgen.training.hindi.sources import stories

_COARSE = {
    "NOUN": "noun",
    "PROPN": "name",
    "VERB": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "NUM": "number",
}
_OPEN_CLASSES = {"noun": "NOUN", "verb": "VERB", "adjective": "ADJ", "adverb": "ADV"}
_WORD = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*")
_MID_SENTENCE = re.compile(rf"(?<=[a-z,] ){_WORD.pattern}")


class Tagged(NamedTuple):
    text: str
    lemma: str  # in lower case
    pos: str
    tag: str


def tag(sentences: Iterable[str]) -> list[list[Tagged]]:
    """Each sentence's words, without punctuation and articles, which Hindi lacks."""
    with one_thread():
        return [
            [
                Tagged(
                    word.text, word.lemma_.lower(), _COARSE.get(word.pos_, "function"), word.tag_
                )
                for word in doc
                if word.text[-1].isalnum() and word.lower_ not in ("the", "a", "an")
            ]
            for doc in load_pipeline().pipe(sentences, disable=["parser", "ner"], batch_size=128)
        ]


class News:
    """Word counts of English news, and each word's usual capitals."""

    def __init__(self, texts: Iterable[str], tagged: Iterable[Iterable[Tagged]]) -> None:
        self.counts: Counter[str] = Counter()
        written: Counter[str] = Counter()
        for text in texts:
            self.counts.update(_WORD.findall(text.lower()))
            written.update(_MID_SENTENCE.findall(text))
        self._written = {word.lower(): word for word, _ in reversed(written.most_common())}
        self._tags: dict[str, Counter[str]] = defaultdict(Counter)
        for sentence in tagged:
            for word in sentence:
                self._tags[word.text.lower()][word.pos] += 1

    def frequency(self, english: str) -> float:
        """The count of a phrase's rarest word, a tenth as much for each further word."""
        words = english.lower().replace("-", " ").split()
        return min((self.counts[word] for word in words), default=0) / 10.0 ** (len(words) - 1)

    def is_common(self, word: str) -> bool:
        """Whether the word is usually written in lower case."""
        lower = word.lower()
        if lower in self._written and (self.counts[lower] > 20 or not wordnet.synsets(lower)):
            return self._written[lower] == lower
        return _is_listed_in_lower_case(lower)

    def cased(self, word: str) -> str:
        if self.is_common(word) or (word.islower() and _is_listed_in_lower_case(word)):
            return word.lower()
        return self._written.get(word, word) if word.islower() else word

    def pos(self, english: str) -> str:
        """The usual part of speech of a word, or of a phrase's last word, if it is no verb."""
        last = english.split()[-1]
        if last[0].isupper() and last != "I":
            return "name"
        if last.endswith(("ed", "ing")) and can_be(last, "adjective"):
            return "adjective"
        used = (pos for pos, _ in self._tags.get(last.lower(), Counter()).most_common())
        listed = (pos for pos in _OPEN_CLASSES if can_be(last, pos))
        return next((pos for pos in (*used, *listed) if pos not in ("verb", "name")), "noun")


@cache
def can_be(word: str, pos: str) -> bool:
    return bool(wordnet.synsets(word, _OPEN_CLASSES[pos]))


@cache
def _is_listed_in_lower_case(word: str) -> bool:
    forms = {word, word.removesuffix("s")}
    return any(form in wordnet.lemmas(sense) for form in forms for sense in wordnet.synsets(form))


def news_texts(data: Path) -> Iterable[str]:
    with lzma.open(data / "en" / "headlines.txt.xz", "rt", encoding="utf-8") as lines:
        yield from lines
    yield from stories(data / "en" / "train_inshorts.jsonl.xz")
