"""Train the model of doubtful stops without labels, on stops whose answer the text gives away."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from string import ascii_uppercase

from headgen.article.sentences.splitting import REACH, STOP, ends_in_abbreviation, sides
from headgen.article.sentences.stop_model import TABLE, features_of
from headgen.core.hashed_regression import hashes
from headgen.language.language_model import Table
from headgen.language.word_classes import VERB_TAGS, tag_of
from headgen.training.language_model import story_paragraphs, write_table
from headgen.training.regression import fit_regression

Sides = tuple[str, str]  # the text before a stop, and the text after it
Stop = tuple[str, str, bool]  # and whether it is an end

_BUCKETS = 1 << 17
_PLAIN = 50_000  # ordinary ends, and as many places within names
_JOINS = 4  # openings that each abbreviation at an end is joined to
_MORE_CLAUSES = 8  # copies of openings such as "Workers said", which are few and look like names
_EXCLAIMED = 0.2  # of the ordinary ends; a fifth as many names get the mark, as "Yahoo!" has
_YAHOOS = 200
_SPEECH_TAG = re.compile(r'," (?=[A-Z])')
_INITIAL = re.compile(r"[A-Z][a-z]+ [A-Z]\.$")  # Ana B. "Nan" Reyes
_IN_NAME = re.compile(r"\b[A-Z][a-z]+ (?=[A-Z])")
# After an abbreviation, an article, pronoun, conjunction or preposition opens a sentence.
_OPENING_TAGS = frozenset("DT PRP PRP$ EX CC IN RB WRB WP".split())
_SUFFIXES = ("Inc", "Corp", "Co", "Ltd", "Jr", "Sr")
_MADE_UP = 40_000  # ordinary ends that are tried with a suffix or a letter


def build(data: Path, out: Path) -> None:
    write_table(out / TABLE, train(story_paragraphs(data)))


def train(paragraphs: Iterable[str]) -> Table:
    examples = [
        (hashes(features_of(before, after), _BUCKETS), int(is_end))
        for before, after, is_end in _stops(paragraphs, Random(0))
    ]
    return {"weights": fit_regression(examples, _BUCKETS, 2)}


def _stops(paragraphs: Iterable[str], rng: Random) -> Iterator[Stop]:
    closing: list[str] = []  # abbreviations that end a sentence
    plain: list[Sides] = []
    names: list[Sides] = []
    for text in paragraphs:
        if text.endswith(".") and ends_in_abbreviation(text[:-1]):
            closing.append(text[-REACH:])
        if found := _SPEECH_TAG.search(text):
            before, after = sides(text, found.end() - 1)
            yield before[:-2] + '!"', after, False
        if found := _IN_NAME.search(text):
            names.append(sides(text, found.end() - 1))
        for stop in STOP.finditer(text):
            before, after = sides(text, stop.end() - 1)
            if stop[2][0].islower():
                continue
            if stop[0] in ("! ", "? ") and before.rpartition(" ")[2].islower():
                yield before, after, True
            if stop[1] not in (".", "..."):
                continue
            if before.endswith('."'):
                yield before[:-2] + '!"', after, True
            if stop[1] == "." and not ends_in_abbreviation(text[: stop.start()]):
                plain.append((before, after))
            elif _INITIAL.search(before):
                yield before, after, False
            elif after[0] == '"' or (stop[2].istitle() and tag_of(stop[2]) in _OPENING_TAGS):
                closing.append(before)
            elif not _opens_as_a_clause(after):  # "U.S. Officials said" may be either
                yield before, after, False
    openings = [after for _, after in plain]
    openings += list(filter(_opens_as_a_clause, openings)) * _MORE_CLAUSES
    yield from _made_up([before for before, _ in plain], openings, names, rng)
    for before in closing * _JOINS:
        yield before, rng.choice(openings), True
    # These teach which words open sentences, and which go on with a name.
    for before, after in rng.sample(plain, min(_PLAIN, len(plain))):
        mark = "!" if rng.random() < _EXCLAIMED else ""
        yield before.rstrip('."') + mark, after, True
    for before, after in rng.sample(names, min(_PLAIN, len(names))):
        mark = "!" if rng.random() < _EXCLAIMED / 5 else ""
        yield before + mark, after, False
    for before, after in names[:_YAHOOS]:
        yield f"{before.rpartition(' ')[0]} Yahoo!", after, False


def _opens_as_a_clause(text: str) -> bool:
    """A common plural and a verb, as in "Officials said" but not in "Centers for"."""
    noun, verb, *_ = [*text.split(), "."]
    return tag_of(noun) == "NNS" and verb.islower() and tag_of(verb) in VERB_TAGS


def _made_up(
    ends: Sequence[str], openings: Sequence[str], names: Sequence[Sides], rng: Random
) -> Iterator[Stop]:
    """News has few stops as in "Holt Inc." or "plan B.", so they are put into ordinary text."""
    for before in rng.choices(ends, k=_MADE_UP):
        stem, after = before.removesuffix("."), rng.choice(openings)
        last = stem.rpartition(" ")[2]
        if last.isalpha() and last.istitle():
            yield f"{stem} {rng.choice(_SUFFIXES)}.", after, True
        elif last.isalpha() and tag_of(last) == "NN":
            yield f"{stem} {rng.choice(ascii_uppercase)}.", after, True
    for before, after in rng.choices(names, k=_MADE_UP // 4):
        earlier, _, name = before.rpartition(" ")
        yield f"{earlier} {name[0]}.", after, False
        yield f"{before} {rng.choice(_SUFFIXES)}.", after, False
