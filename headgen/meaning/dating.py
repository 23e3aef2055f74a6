"""Events that a headline's present tense would pass off as today's news."""

import re
from collections.abc import Iterator

from headgen.article import Word
from headgen.article.syntax import children

_LONG_AGO = re.compile(r"(?:1\d|20)\d\d|ago|once|previously|formerly|originally|initially|year")


def is_long_ago(verb: Word) -> bool:
    """Whether it is dated "in 1993", "last year", "years ago" or with an opening "In May"."""
    return any(_LONG_AGO.fullmatch(w.lower) or _is_opening_month(w) for w in _dating_words(verb))


def _is_opening_month(word: Word) -> bool:
    return word.pos == "PROPN" and word.head is not None and word.head.text == "In"


def _dating_words(verb: Word) -> Iterator[Word]:
    """The words that may say when it happened."""
    for phrase in children(verb, "prep", "npadvmod", "advmod"):
        yield phrase
        if phrase.index < verb.index:
            yield from (word for word in phrase.subtree() if word.entity == "DATE")
        elif phrase.lower in ("in", "on", "during"):
            for date in (noun for noun in phrase.children if noun.entity == "DATE"):
                yield from (date, *date.children)
