"""The features of a line's own words."""

import re
from itertools import pairwise

from headgen.language.word_classes import shape_of

_TOKEN = re.compile(r"[\w\u0900-\u0963]+|\S")
_READER = frozenset("you your our us".split())
_OPENING, _CLOSE = 36, 10  # tokens that are read of a long line
_READ = 300  # characters at each end that hold them


def wording_of(line: str) -> list[str]:
    tokens = _TOKEN.findall(line if len(line) < 2 * _READ else f"{line[:_READ]} {line[-_READ:]}")
    length = min(len(tokens), 6 + len(tokens) // 4, 24)
    del tokens[_OPENING:-_CLOSE]
    classes = ["^", *map(shape_of, tokens), "$"]
    words = ["^", *("0" if token.isdigit() else token.lower() for token in tokens), "$"]
    # Mostly the verb, which tells "speaks" in a caption from "said" in a story.
    verb = next((i for i, token in enumerate(tokens, 1) if i > 1 and token.islower()), 0)
    whole = [
        f"length {length} {classes[-2]}",
        f"first {words[1]}",
        f"verb {words[verb]}",
        f"verb class {classes[verb]} {classes[verb + 1]}",
        f"past {'-ed' in classes} {'said' in words} {classes[-2]}",
        f"tense {classes[verb]} {'-ed' in classes} {'Day' in classes} {length // 4}",
        f"reader {not _READER.isdisjoint(words)} {length // 4} {classes[-2]}",
    ]
    return [
        *whole,
        *whole,  # twice, to be heard in a long line
        *words[1:-1],
        *map(" ".join, pairwise(words)),
        *map("_".join, pairwise(classes)),
        *map("_".join, zip(classes, classes[1:], classes[2:], strict=False)),
    ]
