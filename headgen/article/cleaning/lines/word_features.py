"""The features of a line's own words."""

import re
from itertools import pairwise

from headgen.language.word_classes import VERB_TAGS, shape_of, tag_of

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
    tags = [
        "^",
        tag_of(tokens[0]),
        *(tag_of(t) if t.islower() else shape_of(t) for t in tokens[1:]),
    ]
    tags += ["$", "$"]
    whole = [
        *_tenses(tags),
        f"opens {tags[1]} {tags[2]}",
        f"opens {tags[1]} {length // 4} {classes[-2]}",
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
        *map("+".join, zip(tags, tags[1:], tags[2:], strict=False)),
    ]


def _tenses(tags: list[str]) -> list[str]:
    """A story's first verb is mostly in the past. A caption's is in the present, or it has none."""
    verbs = [
        place for place, tag in enumerate(tags) if tag in VERB_TAGS and tags[place - 1] != "TO"
    ]
    first = verbs[0] if verbs else len(tags) - 2
    return [
        f"first verb {tags[first]}",
        f"first verb {tags[first - 1]} {tags[first]}",
        f"first verb {tags[first]} then {tags[first + 1]}",
        f"verbs {[tags[place] for place in verbs[:3]]} {tags[-3]}",
        f"finite {'VBD' in tags} {'MD' in tags} {'VBZ' in tags} {'Day' in tags} {tags[-3]}",
    ]
