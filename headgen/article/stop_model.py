"""Whether a doubtful stop ends its sentence, from the words on each side of it."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from headgen.article.hashed import HashedRegression, word_class
from headgen.language.language_model import read_table

TABLE = "sentence_ends.npz"

_TOKEN = re.compile(r"\w+(?:[.'-]\w+)*|\S")
_VERB = re.compile(r"\b(?:[a-z]+ed|is|are|was|were|ha[sd]|have|will|would|said|says)\b")
_SURE = 0.7  # to cut a sentence in two is worse than to join two
_MARKS = re.compile(r"""[.!?]*["')\]]*$""")


def are_ends(stops: Sequence[tuple[str, str]]) -> list[bool]:
    """Each stop is given as the text up to and with it, and the text after it."""
    odds = _model().probabilities([features_of(*stop) for stop in stops])
    return [bool(end > _SURE) for _, end in odds]


def features_of(before: str, after: str) -> list[str]:
    stem = _MARKS.sub("", before)
    marks = before[len(stem) :].replace("?", "!")
    left = ["^"] * 4 + _TOKEN.findall(stem)
    right = _TOKEN.findall(after) + ["$"] * 4
    l4, l3, l2, l1 = map(word_class, left[-4:])
    r1, r2, r3, r4 = map(word_class, right[:4])
    # What follows the names: "asked" in `?" Mayor Ana Ruiz asked`.
    verb = next(i for i, token in enumerate(right) if not token[0].isupper() and token != ".")
    clause = " ".join(left).rpartition(" . ")[2]
    # "Farmers in the U.S." is short and has no verb yet.
    so_far = f"{bool(_VERB.search(clause))} {min(clause.strip('^ ').count(' ') // 3, 3)}"
    ending = word_class(right[0].lower())
    onward = [
        f"r1 {right[0]}",
        f"r1 r2 {right[0]} {r2}",
        f"r2 {right[1]}",
        f"ending {r1} {ending} {r2}",
        f"plural {r1} {ending} {right[1].islower()}",
        f"classes {r1} {r2} {r3}",
        f"verb {right[verb]}",
        f"verb at {min(verb, 3)} {word_class(right[verb])}",
    ]
    return [
        *onward,
        *(f"{marks} {feature}" for feature in onward),
        f"{marks} tag {right[verb]} {right[verb + 1]}",
        f"{marks} tag {word_class(right[verb])} {word_class(right[verb + 1])}",
        *[f"{marks} so far {so_far}"] * 3,
        f"{marks} far {r1} {r2} {r3} {r4}",
        f"{marks} l1 {left[-1]}",
        f"{marks} l1 l2 {left[-1]} {l2}",
        f"{marks} l1 r1 {left[-1]} {r1}",
        f"{marks} l1 r2 {left[-1]} {right[1].islower()}",
        f"{marks} l2 {left[-2]} {l1}",
        f"{marks} l2 l3 {left[-3]} {left[-2]}",
        f"{marks} left {l2} {l1}",
        f"{marks} left {l3} {l2} {l1}",
        f"{marks} opens {'^' in (l4, l3, l2) or '.' in (l4, l3, l2)} {l1}",
    ]


@cache
def _model() -> HashedRegression:
    return HashedRegression(read_table(Path(__file__).parents[1] / "data" / TABLE)["weights"])
