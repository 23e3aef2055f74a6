"""Which words need which, for the parse penalty. The paper's three penalties know no syntax."""

from collections.abc import Iterator, Sequence

from headgen.article import Word
from headgen.language.english.lexicon import HEARSAY_ADVERBS
from headgen.realizers.hmm.window import Unit

_COMPLEMENTS = frozenset(
    "nsubj nsubjpass csubj dobj pobj pcomp attr acomp oprd xcomp ccomp prt neg mark".split()
)
_MODALS = frozenset("may might could would should must can will to".split())
_QUALIFIERS = HEARSAY_ADVERBS | {"no", "former", "alleged", "suspected", "nearly", "almost"}


def needed_positions(units: Sequence[Unit]) -> list[frozenset[int]]:
    """For each unit, those without which it would dangle or say something else."""
    positions = {word: position for position, unit in enumerate(units) for word in unit}
    direct = [
        {positions[other] for word in unit for other in _needs(word) if other in positions}
        for unit in units
    ]
    return [_reachable(position, direct) for position in range(len(units))]


def _reachable(start: int, needs: Sequence[set[int]]) -> frozenset[int]:
    """What is needed in turn, so that a phrase without its clause misses the whole clause."""
    found, waiting = {start}, [start]
    while waiting:
        new = needs[waiting.pop()] - found
        found |= new
        waiting += new
    return frozenset(found - {start})


def _needs(word: Word) -> Iterator[Word]:
    head = word.head
    # In "Prices rose, officials said", the clause stands without its attribution.
    if head is not None and not (word.dep == "ccomp" and word.index < head.index):
        yield head
    if head is not None and word.dep == "cc":
        yield from (child for child in head.children if child.dep == "conj")
    if head is not None and word.dep == "conj":
        yield from (child for child in head.children if child.dep == "cc")
    for child in word.children:
        if child.lower == "that" and child.dep == "mark":
            continue
        qualifies = (child.dep == "aux" and child.lower in _MODALS) or child.lower in _QUALIFIERS
        if qualifies or child.dep in _COMPLEMENTS:
            yield child
