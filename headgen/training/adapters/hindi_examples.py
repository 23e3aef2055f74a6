"""The Hindi examples in a data folder, with each text replaced by its gloss."""

import lzma
import random
from collections.abc import Iterator
from pathlib import Path

from headgen.article.passage import plain
from headgen.language.hindi.gloss import gloss
from headgen.training.adapters.examples import Example, own_examples, read_examples

# The most sentences to take from each parallel corpus. Those most like news come last.
_PARALLEL = {"mannkibaat": 1500, "tico19": 900, "geneval": 2200, "flores": 1000, "pud": 1000}
_WORDS = range(6, 41)  # of the English
_LENGTH_RATIOS = 0.7, 1.9  # of the gloss to the English; beyond these, the two are seldom a pair


def glossed(data: Path, pattern: str, required: bool = True) -> list[Example]:
    return list(map(_in_gloss, read_examples(data, pattern, required, "hi")))


def fiction() -> list[Example]:
    """Hard kinds of sentence, such as those whose object comes before the subject."""
    return list(map(_in_gloss, own_examples("hindi_fiction")))


def parallel_sentences(data: Path, rng: random.Random) -> Iterator[list[Example]]:
    """Each corpus's single sentences, with their `translation`."""
    for name, most in _PARALLEL.items():
        with lzma.open(data / "hi" / f"parallel_{name}.tsv.xz", "rt", encoding="utf-8") as file:
            pairs = [line.rstrip("\n").split("\t") for line in file]
        usable = filter(None, (_example(*pair) for pair in rng.sample(pairs, len(pairs))))
        yield [example for _, example in zip(range(most), usable, strict=False)]


def _in_gloss(example: Example) -> Example:
    return {**example, "text": " ".join(sentence.text for sentence in gloss(example["text"]))}


def _example(hindi: str, english: str) -> Example | None:
    sentences, words = gloss(hindi), len(english.split())
    if len(sentences) != 1 or words not in _WORDS or english[0].islower():
        return None
    least, most = _LENGTH_RATIOS
    is_pair = least < len(sentences[0].words) / words < most
    return {"text": sentences[0].text, "translation": plain(english)} if is_pair else None
