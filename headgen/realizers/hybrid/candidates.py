"""Whole headlines: one statement, or two around a semicolon."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise, product
from operator import itemgetter

from headgen.article import Word
from headgen.article.census import stems
from headgen.headline import Piece, capitalised, spell
from headgen.realizers.hybrid.search import Front, Search, Token, Wording
from headgen.realizers.hybrid.statements import Statement

_WORDINGS_A_STATEMENT = 8
_STATEMENTS_PAIRED = 5
_WORDINGS_A_PAIR = 4
_FEWEST_CONTENT_WORDS = 3
_LEAST_VALUE = 0.7
_MOST_COST = 0.4
_SEMICOLON = Token(Piece(";", None, True, "second clause"))


@dataclass(frozen=True)
class Candidate:
    statements: tuple[Statement, ...]
    tokens: tuple[Token, ...]
    cost: float  # by the grammar: what was dropped, kept or joined against its advice
    has_label: bool

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return capitalised([token.piece for token in self.tokens])

    @cached_property
    def text(self) -> str:
        return spell(self.pieces)

    @cached_property
    def words(self) -> list[Word]:
        return [token.word for token in self.tokens if token.word]


def candidates(
    found: Sequence[Statement], labels: Sequence[Front], search: Search, two_clauses: bool
) -> Iterator[Candidate]:
    for statement in found:
        front = statement.front
        for label in labels:
            yield from _labelled(label[0], statement, search)
        # The longest wordings, a sample of the others, and the shortest.
        others, longest = front[:-_WORDINGS_A_STATEMENT], front[-_WORDINGS_A_STATEMENT:]
        for wording in [*longest, *filter(_says_enough, others[3::3]), *others[:1]]:
            yield _candidate((statement,), wording.tokens, wording.loss)
    if two_clauses:
        best = sorted(found, key=lambda statement: statement.front[-1].loss)[:_STATEMENTS_PAIRED]
        for first, second in combinations(sorted(best, key=_reading_order), 2):
            if first.is_main and first.is_news and second.is_news:
                yield from _pairs(first, second, search)


def _labelled(label: Wording, statement: Statement, search: Search) -> Iterator[Candidate]:
    """A label that the statement's best wording holds anyway is of no use."""
    topic = _stems(label.tokens)
    if topic <= _stems(statement.front[-1].tokens):
        return
    fitting = [wording for wording in statement.front if search.fit_together(label, wording)]
    for wording in fitting[-_WORDINGS_A_PAIR:]:
        if topic.isdisjoint(_stems(wording.tokens)):
            tokens = label.tokens + _capitalised(wording.tokens)
            yield _candidate((statement,), tokens, label.loss + wording.loss, has_label=True)


def _capitalised(tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    return (tokens[0]._replace(piece=capitalised([tokens[0].piece])[0]), *tokens[1:])


def _stems(tokens: Sequence[Token]) -> set[str]:
    return {stem for t in tokens if t.word and t.word.is_content for stem in stems(t.word.text)}


def _reading_order(statement: Statement) -> tuple[int, bool, int]:
    return statement.sentence.index, not statement.is_main, statement.verb.index


def _pairs(first: Statement, second: Statement, search: Search) -> Iterator[Candidate]:
    lefts, rights = (filter(_stands_in_pair, one.front) for one in (first, second))
    pairs = [
        (left.loss + right.loss, (*left.tokens, _SEMICOLON, *right.tokens))
        for left, right in product(lefts, rights)
        if search.fit_together(left, right) and _stems(left.tokens).isdisjoint(_stems(right.tokens))
    ]
    for loss, tokens in sorted(pairs, key=itemgetter(0))[:_WORDINGS_A_PAIR]:
        yield _candidate((first, second), tokens, loss)


def _stands_in_pair(wording: Wording) -> bool:
    """Two clauses are better than one only if neither is thin or strained."""
    value = sum(token.value for token in wording.tokens)
    return _says_enough(wording) and value >= _LEAST_VALUE and value + wording.loss <= _MOST_COST


def _says_enough(wording: Wording) -> bool:
    return wording.content_words >= _FEWEST_CONTENT_WORDS


def _candidate(
    found: tuple[Statement, ...], tokens: Sequence[Token], loss: float, has_label: bool = False
) -> Candidate:
    """A comma that closes a phrase goes if another mark, or nothing, comes after it."""
    following = [*(token.piece.text for token in tokens[1:]), ";"]
    kept = tuple(
        token
        for token, after in zip(tokens, following, strict=True)
        if token.piece.text != "," or after not in (",", ";")
    )
    cut = sum(t.place.gap_after for t, after in zip(tokens, following, strict=True) if after == ";")
    # The search counts a broken run of words as a loss, but it is no risk.
    forgone = sum(b.place.run for a, b in pairwise(tokens) if b.place.follows != a.place.at)
    return Candidate(found, kept, loss + cut - forgone + sum(t.value for t in tokens), has_label)
