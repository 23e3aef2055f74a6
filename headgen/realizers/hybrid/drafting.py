"""The work on one headline. Reading more sentences keeps what was found in the others."""

from collections.abc import Iterable

from headgen.article import Article, Sentence, Word
from headgen.article.analysis import parse
from headgen.core.limit import Limit
from headgen.realizers.editor_requests import EditorRequests
from headgen.realizers.hybrid import rerank
from headgen.realizers.hybrid.candidates import Candidate, candidates
from headgen.realizers.hybrid.labels import labels
from headgen.realizers.hybrid.naming import NamingGrammar
from headgen.realizers.hybrid.params import HybridParams
from headgen.realizers.hybrid.search import Search
from headgen.realizers.hybrid.statements import Statement, statements
from headgen.realizers.hybrid.word_order import companions, loses_condition
from headgen.selectors.selection import Selection

_SENTENCES = 3  # of a selector that ranks them all
# These put a selector's term weights on the scale of salience.
_WORTH_OF_SMALL_WORD, _WORTH_OF_CONTENT, _WORTH_OF_NAME, _WORTH_A_WEIGHT = 0.08, 0.14, 0.06, 0.4
_NEUTRAL_WEIGHT = 0.3  # of every term, where the selector weighs none
_LATER_SENTENCE = 0.85  # the share of its worth that a word keeps outside the best sentence


class Drafting:
    def __init__(
        self, article: Article, selection: Selection, limit: Limit, params: HybridParams
    ) -> None:
        self.article, self.selection, self.limit, self.params = article, selection, limit, params
        self.requests = EditorRequests.of(params)
        self.grammar = NamingGrammar(article, Search(limit), self.requests.bans)
        self._statements: dict[Sentence, list[Statement]] = {}
        self._companions: list[tuple[Word, Word]] = []
        ranking = selection.ranking if selection.word_scores else selection.ranking[:_SENTENCES]
        self.first_choice = [
            *(article.sentences[n] for n in ranking),
            *self.requests.sentences(article),
        ]

    def ranked(self, sentences: Iterable[Sentence], roam: bool = False) -> list[rerank.Ranked]:
        """Those that grant most requests first, then the best. `roam` favours no sentence."""
        found = self.candidates(sentences)
        if not found:
            return []
        scored = rerank.ranked(
            found, self.grammar, self.params.caution, roam or bool(self.requests.focus)
        )
        return sorted(scored, key=lambda one: -self.requests.granted(one.candidate.text))

    def candidates(self, sentences: Iterable[Sentence]) -> list[Candidate]:
        read = sorted(set(sentences), key=lambda sentence: sentence.index)
        parse(read)
        found = [one for sentence in read for one in self._statements_of(sentence)]
        topics = labels(self.grammar, read) if self.params.topic_label else []
        every = candidates(found, topics, self.grammar.search, self.params.second_clause)
        return [one for one in every if self.limit.fits(one.text) and self._is_safe(one)]

    def _is_safe(self, candidate: Candidate) -> bool:
        kept = set(candidate.words)
        return all(needed in kept for word, needed in self._companions if word in kept) and not any(
            loses_condition(one.verb, one.sentence.words, kept) for one in candidate.statements
        )

    def _statements_of(self, sentence: Sentence) -> list[Statement]:
        if sentence not in self._statements:
            self.grammar.read(sentence, self._worth(sentence))
            self._statements[sentence] = list(statements(self.grammar, sentence))
            self._companions += companions(sentence.words)
        return self._statements[sentence]

    def _worth(self, sentence: Sentence) -> dict[Word, float]:
        scorer = self.selection.word_scores
        words = (word for word in sentence.words if not word.is_punct)
        scores = scorer(sentence) if scorer else {w: self._by_term(w, sentence) for w in words}
        return {word: score + self.requests.bonus(word) for word, score in scores.items()}

    def _by_term(self, word: Word, sentence: Sentence) -> float:
        """The selector's weight for the word's term, put on the scale of salience."""
        weight = _NEUTRAL_WEIGHT if self.selection.neutral else self.selection.weight(word)
        score = _WORTH_OF_SMALL_WORD
        if word.is_content:
            score = _WORTH_OF_CONTENT + _WORTH_A_WEIGHT * weight + _WORTH_OF_NAME * word.is_name
        return score if sentence.index == self.selection.ranking[0] else _LATER_SENTENCE * score
