"""A sentence part-way through trimming, and the record of its cuts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from headgen.article import Word
from headgen.article.phrases import Phrase
from headgen.headline import Piece, pieces_of, spell
from headgen.realizers.punctuation import punctuated

Cut = frozenset[int]  # indices of the words that one application of a rule deletes


@dataclass(frozen=True)
class Step:
    rule: str
    words: Cut  # what this step deleted or put back
    deleted: Mapping[int, str]  # all that is gone after it: word index -> rule
    text: str


@dataclass(frozen=True)
class TrimmerTrace:
    sentence: int
    tree: Phrase
    root: Phrase  # the choice of step 1
    steps: tuple[Step, ...]  # the first is the whole sentence


class Draft:
    def __init__(self, words: Sequence[Word], trace: bool) -> None:
        self.words = words
        self.deleted: dict[int, str] = {}
        self.kept = frozenset(word.index for word in words if not word.is_punct)
        self.steps: list[Step] = []
        self._bonds = list(_bonds(words))
        self._trace = trace
        self._record("sentence", Cut())

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return pieces_of(punctuated(self.words, self.kept))

    @property
    def text(self) -> str:
        return self.text_of(self.kept)

    def text_of(self, kept: Cut) -> str:
        return spell(pieces_of(punctuated(self.words, kept)))

    def length(self, cut: Cut) -> int:
        return sum(len(self.words[index].text) + 1 for index in cut)

    def allows(self, cut: Cut) -> bool:
        return bool(cut) and cut < self.kept and self.is_whole(self.kept - cut)

    def is_whole(self, kept: Cut) -> bool:
        """Whether these words split neither an entity nor a word such as "don't"."""
        return all((left in kept) == (right in kept) for left, right in self._bonds)

    def delete(self, rule: str, cut: Cut) -> None:
        if cut:
            self.kept -= cut
            self.deleted |= dict.fromkeys(cut, rule)
            self._record(rule, cut)

    def restore(self, rule: str, words: Cut) -> None:
        if words:
            self.kept |= words
            self.deleted = {i: name for i, name in self.deleted.items() if i not in words}
            self._record(rule, words)

    def _record(self, rule: str, words: Cut) -> None:
        if self._trace:
            self.steps.append(Step(rule, words, dict(self.deleted), self.text))


def _bonds(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """Neighbours that stay or go together. An entity's opening "the" is free."""
    for left, right in pairwise(word for word in words if not word.is_punct):
        opens_entity = left.index == left.entity_start and left.dep == "det"
        in_entity = left.entity and left.entity_start == right.entity_start and not opens_entity
        if in_entity or (right.leans_left and right.tag != "POS"):
            yield left.index, right.index
