"""A reading's folder: sheets of shuffled, unnamed headlines go out, and labels come back."""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import Literal

from pydantic import ValidationError

from headgen.article.reading import decode
from headgen.article.sentences.splitting import without_final_stop
from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.corpus import Row
from headgen.evaluation.blind.entrants import Entrant
from headgen.evaluation.blind.reading import QUESTIONS, Contestant, Labelled, Reading, Stored

KEY = "key.json"
_WORDS_SHOWN, _ARTICLES_A_SHEET = 220, 50
_NO_HEADLINE = "000"
_LABELS_LINE = re.compile(r"(\d+)((?:\s+[a-z][01]{3})*)")
_INSTRUCTIONS = """\
For each headline on your sheet, answer three questions with 1 for yes or 0 for no:

{questions}

Write your answers in a file named labels0.txt for sheet0.txt, and so on. Give each article one
line: its number, then each headline's letter with its three answers.

    7 a111 b101 c010
"""


class Key(Stored):
    """Who wrote what. The readers must not see it."""

    format: Literal["headgen reading key"] = "headgen reading key"
    version: Literal[1] = 1
    corpus: str
    ids: list[str]
    systems: list[Contestant]
    letters: list[dict[str, str]]  # by article, then by the name of a system that did not fail


def check_can_write(folder: Path, names: Sequence[str]) -> None:
    """Ask before the headlines are written, which may take minutes."""
    if (folder / KEY).exists():
        raise HeadgenError(f"{folder} already holds a reading. Choose another folder.")
    if not 0 < len(names) <= len(ascii_lowercase):
        raise HeadgenError(f"A reading takes 1 to {len(ascii_lowercase)} systems.")
    if repeated := [name for name in names if names.count(name) > 1]:
        raise HeadgenError(f"Two systems are named {repeated[0]!r}. Rename one's file.")


def write_sheets(
    folder: Path, corpus: str, rows: Sequence[Row], entrants: Sequence[Entrant], seed: int
) -> None:
    """Systems that wrote the same headline share its letter, and so its label."""
    random, entries, letters = Random(seed), [], []
    for place, row in enumerate(rows):
        written = {e.contestant.name: _as_shown(e.headlines[place]) for e in entrants}
        distinct = sorted(set(written.values()) - {""})
        random.shuffle(distinct)
        letter_of = dict(zip(distinct, ascii_lowercase, strict=False))
        opening = " ".join(row.text.split()[:_WORDS_SHOWN])
        listed = "".join(f"{letter}) {headline}\n" for headline, letter in letter_of.items())
        entries.append(f"# {place + 1}\n{opening}\n{listed}")
        letters.append({name: letter_of[text] for name, text in written.items() if text})

    questions = (f"{n}. {name}. {text}" for n, (name, text) in enumerate(QUESTIONS.items(), 1))
    files = {"instructions.txt": _INSTRUCTIONS.format(questions="\n".join(questions))}
    for sheet in range(ceil(len(rows) / _ARTICLES_A_SHEET)):
        start = sheet * _ARTICLES_A_SHEET
        files[f"sheet{sheet}.txt"] = "\n".join(entries[start : start + _ARTICLES_A_SHEET])
    ids, systems = [str(row.id) for row in rows], [entrant.contestant for entrant in entrants]
    files[KEY] = Key(corpus=corpus, ids=ids, systems=systems, letters=letters).model_dump_json()
    for name, content in files.items():
        with replacing(folder / name) as file:
            file.write(content)


def read_labels(folder: Path, labelled_by: Literal["model", "people"]) -> Reading:
    """Every headline must have exactly one label. A system that failed gets three noes."""
    key = _key(folder)
    given: dict[int, dict[str, str]] = {}
    for where, number, labels in _label_lines(folder):
        if not 1 <= number <= len(key.ids):
            raise HeadgenError(f"{where}: the sheets have no article {number}.")
        if number in given:
            raise HeadgenError(f"{where}: article {number} is labelled twice. Keep one line.")
        wanted = sorted(set(key.letters[number - 1].values()))
        if sorted(label[0] for label in labels) != wanted:
            raise HeadgenError(
                f"{where}: article {number} needs one label for each of {', '.join(wanted)}."
            )
        given[number] = {label[0]: label[1:] for label in labels}
    if missing := [n for n, letters in enumerate(key.letters, 1) if letters and n not in given]:
        raise HeadgenError(
            f"Articles with no line in {folder / 'labels*.txt'}: {len(missing):,}, "
            f"such as number {missing[0]}."
        )

    def labels_of(name: str) -> list[str]:
        return [
            given[number][letters[name]] if name in letters else _NO_HEADLINE
            for number, letters in enumerate(key.letters, 1)
        ]

    systems = [Labelled(**dict(system), labels=labels_of(system.name)) for system in key.systems]
    return Reading(corpus=key.corpus, labelled_by=labelled_by, ids=key.ids, systems=systems)


def _as_shown(headline: str) -> str:
    """Only people end a headline with a full stop, which would give them away."""
    return without_final_stop(" ".join(headline.split()))


def _key(folder: Path) -> Key:
    try:
        return Key.model_validate_json((folder / KEY).read_bytes())
    except (OSError, ValidationError) as error:
        raise HeadgenError(
            f"Cannot read {folder / KEY}. Give a folder that `headgen blind sheets` wrote."
        ) from error


def _label_lines(folder: Path) -> Iterator[tuple[str, int, list[str]]]:
    for path in sorted(folder.glob("labels*.txt")):
        for place, line in enumerate(decode(path.read_bytes(), path.name)[0].splitlines(), 1):
            where = f"{path.name}, line {place}"
            if found := _LABELS_LINE.fullmatch(line.strip().lower()):
                yield where, int(found[1]), found[2].split()
            elif line.strip():
                raise HeadgenError(f'{where}: write it like "7 a111 b101".')
