"""Train `headgen.article.stop_model` without labels, on stops whose answer the text gives away."""

import json
import lzma
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from headgen.article.hashed import hashes
from headgen.article.splitting import REACH, STOP, ends_in_abbreviation, sides
from headgen.article.stop_model import TABLE, features_of
from headgen.article.typography import normalise
from headgen.language.language_model import Table
from headgen.training.language_model import STORY_CORPORA, write_table
from headgen.training.regression import fit_regression

Stop = tuple[str, str, bool]  # the text before, the text after, and whether it is an end

_BUCKETS = 1 << 17
_PLAIN = 50_000  # ordinary ends, and as many places within names
_JOINS = 4  # openings that each abbreviation at an end is joined to
_EXCLAIMED = 0.2  # of the ordinary ends; a fifth as many names get the mark, as "Yahoo!" has
_YAHOOS = 200
_SPEECH_TAG = re.compile(r'," (?=[A-Z])')
_INITIAL = re.compile(r"[A-Z][a-z]+ [A-Z]\.$")  # Ana B. "Nan" Reyes
_IN_NAME = re.compile(r"\b[A-Z][a-z]+ (?=[A-Z])")
# After an abbreviation these nearly always open a sentence, and other words seldom do.
_OPENER = re.compile(
    r'"|(?:An?|The|He|She|It|They|We|I|You|His|Her|Its|Their|Our|This|That|These|Those|There|But'
    r"|And|However|In|On|At|As|If|When|While|After|Before|Some|Many|Most|Now|Then|So|Yet|For|Both"
    r"|Under|Although|Since|Meanwhile|According)[ ,']"
)


def build(data: Path, out: Path) -> None:
    write_table(out / TABLE, train(_paragraphs(data)))


def train(paragraphs: Iterable[str]) -> Table:
    examples = [
        (hashes(features_of(before, after), _BUCKETS), int(is_end))
        for before, after, is_end in _stops(paragraphs, Random(0))
    ]
    return {"weights": fit_regression(examples, _BUCKETS, 2)}


def _stops(paragraphs: Iterable[str], rng: Random) -> Iterator[Stop]:
    closing: list[str] = []  # abbreviations that end a sentence
    plain: list[tuple[str, str]] = []
    names: list[tuple[str, str]] = []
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
            if stop[2][0].islower() or stop[1] not in (".", "..."):
                continue
            if before.endswith('."'):
                yield before[:-2] + '!"', after, True
            if stop[1] == "." and not ends_in_abbreviation(text[: stop.start()]):
                plain.append((before, after))
            elif _OPENER.match(after) and not _INITIAL.search(before):
                closing.append(before)
            else:
                yield before, after, False
    for before in closing * _JOINS:
        yield before, rng.choice(plain)[1], True
    # These teach which words open sentences, and which go on with a name.
    for before, after in rng.sample(plain, min(_PLAIN, len(plain))):
        yield before.rstrip('."') + "!" * (rng.random() < _EXCLAIMED), after, True
    for before, after in rng.sample(names, min(_PLAIN, len(names))):
        yield before + "!" * (rng.random() < _EXCLAIMED / 5), after, False
    for before, after in names[:_YAHOOS]:
        yield f"{before.rpartition(' ')[0]} Yahoo!", after, False


def _paragraphs(data: Path) -> Iterator[str]:
    for name in STORY_CORPORA:
        with lzma.open(data / "en" / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            for line in lines:
                yield from normalise(json.loads(line)["text"]).split("\n\n")
