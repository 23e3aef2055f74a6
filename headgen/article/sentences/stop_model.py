"""Whether a doubtful stop ends its sentence, from the words on each side of it."""

import re
from collections.abc import Sequence
from functools import cache

from headgen.core.hashed_regression import HashedRegression
from headgen.language.language_model import DATA, read_table
from headgen.language.word_classes import VERB_TAGS, shape_of, tag_of

TABLE = "sentence_ends.npz"

_TOKEN = re.compile(r"\w+(?:[.'-]\w+)*|\S")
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
    l4, l3, l2, l1 = map(shape_of, left[-4:])
    r1, r2, r3, r4 = map(shape_of, right[:4])
    # What follows the names: "asked" in `?" Mayor Ana Ruiz asked`.
    verb = next(i for i, token in enumerate(right) if not token[0].isupper() and token != ".")
    clause = " ".join(left).rpartition(" . ")[2]
    # "Farmers in the U.S." is short and has no verb yet.
    has_verb = any(tag_of(token) in VERB_TAGS for token in clause.split() if token.islower())
    so_far = f"{has_verb} {min(clause.strip('^ ').count(' ') // 3, 3)}"
    # "Workers" has its capital from opening a sentence, and "Midwest" always has one.
    usual, follows = tag_of(right[0]), tag_of(right[1]) if right[1].islower() else r2
    onward = [
        f"r1 {right[0]}",
        f"r1 r2 {right[0]} {r2}",
        f"r2 {right[1]}",
        *[f"usual {usual}", f"usual {usual} {right[1].islower()}", f"usual {usual} {follows}"] * 2,
        f"usual {usual} {follows} {tag_of(right[2])}",
        f"classes {r1} {r2} {r3}",
        f"verb {right[verb]}",
        f"verb at {min(verb, 3)} {shape_of(right[verb])}",
    ]
    return [
        *onward,
        *(f"{marks} {feature}" for feature in onward),
        f"{marks} tag {right[verb]} {right[verb + 1]}",
        f"{marks} tag {shape_of(right[verb])} {shape_of(right[verb + 1])}",
        *[f"{marks} so far {so_far}"] * 3,
        f"{marks} so far {has_verb} {usual} {follows}",
        f"{marks} so far {has_verb} {min(verb, 3)} {tag_of(right[verb])}",
        f"{marks} l1 usual {left[-1]} {usual}",
        f"{marks} left usual {l2} {l1} {usual}",
        f"{marks} left tags {tag_of(left[-3])} {tag_of(left[-2])} {l1}",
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
    return HashedRegression(read_table(DATA / TABLE)["weights"])
