"""Which of the article's words a headline's words stand for."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from headgen.article import Article, Sentence, Word
from headgen.article.syntax import ancestors
from headgen.checks.finding import Fault, Finding
from headgen.checks.tokens import Token, stems_of, synonyms_of, tokens_of
from headgen.checks.vocabulary import FUNCTION_WORDS, NEGATIVE
from headgen.core.remembering import remembered
from headgen.language.english.lexicon import NEGATORS

_MOST_SENTENCES = 3
_LEAD_BONUS = 0.6  # in matched words
_SYNONYM = 0.5  # in matched words
_COST_OF_REUSE = (
    100  # of giving one word of the sentence to two of the headline; above any distance
)
_LEAST_SHARE = 0.45  # of the words; with fewer, a sentence only shares the topic
_MARGIN = 1.0  # a sentence this near the best may be the source just as well


@dataclass(frozen=True, eq=False)
class Reading:
    """A statement of the headline, taken as a shortening of one sentence."""

    article: Article
    sentence: Sentence
    tokens: Sequence[Token]  # of the whole headline
    kept: dict[Word, Token]

    @cached_property
    def spanned(self) -> list[Word]:
        """The kept words, and those that link them in the tree."""
        paths = [[word, *ancestors(word)] for word in self.kept]
        shared = [word for word in paths[0] if all(word in path for path in paths)]
        linking = {word for path in paths for word in path}.difference(shared[1:])
        return [word for word in self.sentence.words if word in linking]

    @cached_property
    def negations(self) -> list[Token]:
        """The headline's "not" and the like, and its "unsafe" for the sentence's "safe"."""
        words = {word.lower for word in self.sentence.words}
        prefixed = {prefix + word for word in words if len(word) > 3 for prefix in ("un", "in")}
        return [t for t in self.tokens if t.lower in NEGATORS or t.lower in prefixed - words]

    @property
    def is_negative(self) -> bool:
        return bool(self.negations) or self.adds(NEGATIVE)

    def has(self, lemmas: Set[str]) -> bool:
        return any(token.among(lemmas) for token in self.tokens)

    def adds(self, lemmas: Set[str]) -> bool:
        """Whether the headline has one of these as a word of its own, not as the sentence's."""
        copied = [token for word, token in self.kept.items() if word.lemma in token.lemmas]
        return any(token.among(lemmas) and token not in copied for token in self.tokens)

    def under(self, word: Word) -> list[Token]:
        """The headline's tokens from the phrase that `word` heads."""
        return sorted((self.kept[w] for w in word.subtree() if w in self.kept), key=_position)

    def states(self, verb: Word) -> bool:
        """Whether it is kept, or implied by two of its parts, as a headline's "be" is."""
        return verb in self.kept or sum(bool(self.under(part)) for part in verb.children) > 1

    def beside(self, token: Token, step: int) -> str:
        return next((t.lower for t in self.tokens if t.index == token.index + step), "")

    def finding(self, kind: Fault, message: str, evidence: Sequence[Word], about: Word) -> Finding:
        concerned = [self.kept[about]] if about in self.kept else self.under(about)
        spans = tuple(sorted({(word.start, word.end) for word in evidence}))
        return Finding(kind, message, spans, tuple(dict.fromkeys(t.span for t in concerned)))


@remembered
def plain_sentences(article: Article) -> list[tuple[list[Token], frozenset[str]]]:
    """Each sentence's tokens and stems, which need no parse."""
    tokenised = [tokens_of(sentence.text, sentence.start) for sentence in article.sentences]
    return [(ts, frozenset(s for t in ts for s in stems_of(t.lower))) for ts in tokenised]


def content(tokens: Sequence[Token]) -> list[Token]:
    return [t for t in tokens if t.lower not in FUNCTION_WORDS and t.text[0].isalnum()]


def sentence_scores(article: Article, words: Sequence[Token]) -> list[float]:
    """How many of the words each sentence has. A synonym counts as a half."""
    return [sum(_strength(word, stems) for word in words) for _, stems in plain_sentences(article)]


def readings(
    article: Article, statement: Sequence[Token], headline: Sequence[Token]
) -> Iterator[Reading]:
    """A reading for each sentence that may be the source, likeliest first, parsed when reached."""
    wanted = content(statement)
    scores = sentence_scores(article, wanted)
    ranked = sorted(range(len(scores)), key=lambda i: -scores[i] - _LEAD_BONUS * (i == 0))
    for index in ranked[:_MOST_SENTENCES]:
        if index == ranked[0] or scores[index] > scores[ranked[0]] - _MARGIN:
            sentence = article.sentences[index]
            is_source = scores[index] > max(1, _LEAST_SHARE * len(wanted))
            if is_source and (kept := _aligned(wanted, sentence)):
                yield Reading(article, sentence, headline, kept)


def _strength(token: Token, stems: frozenset[str]) -> float:
    if stems_of(token.lower) & stems:
        return 1.0
    return _SYNONYM * bool(synonyms_of(token.lower) & stems)


def _aligned(tokens: Sequence[Token], sentence: Sentence) -> dict[Word, Token]:
    """Sure matches come first. A repeated word goes to the place nearest its neighbours'."""
    stems = {
        word: frozenset(s for part in tokens_of(word.text) for s in stems_of(part.lower))
        for word in sentence.words
        if word.lower not in FUNCTION_WORDS or word.text.isupper()
    }
    options = {t: [w for w in stems if stems_of(t.lower) & stems[w]] for t in tokens}
    taken = {word for found in options.values() for word in found}
    for token in tokens:
        options[token] = options[token] or [
            w for w in stems if w not in taken and synonyms_of(token.lower) & stems[w]
        ]
    placed: dict[Token, Word] = {}
    for token in sorted(filter(options.get, tokens), key=lambda t: len(options[t])):
        near = sorted(placed, key=lambda t: abs(t.index - token.index))[:2]
        costs = {
            word: _COST_OF_REUSE * (word in placed.values() and word.text.isalnum())
            + sum(abs(word.index - placed[t].index) / (t.index - token.index) ** 2 for t in near)
            for word in options[token]
        }
        placed[token] = min(costs, key=costs.__getitem__)
    return {placed[token]: token for token in tokens if token in placed}


def _position(token: Token) -> int:
    return token.index
