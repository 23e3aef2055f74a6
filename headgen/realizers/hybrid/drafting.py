"""The work on one headline. Reading more sentences keeps what was found in the others."""

from collections.abc import Iterable

from headgen.article import Article, Sentence, Word
from headgen.article.analysis import parse
from headgen.core.limit import Limit
from headgen.realizers.editor_requests import EditorRequests
from headgen.realizers.hybrid import rerank
from headgen.realizers.hybrid.candidates import Candidate, candidates
from headgen.realizers.hybrid.guards import keeps_guards
from headgen.realizers.hybrid.labels import labels
from headgen.realizers.hybrid.params import HybridParams
from headgen.realizers.hybrid.search import Search
from headgen.realizers.hybrid.statements import Statement, simpler_parts, statements
from headgen.realizers.hybrid.writer import Writer
from headgen.selectors.selection import Selection

_SENTENCES = 3  # of a selector that ranks them all


class Drafting:
    def __init__(
        self, article: Article, selection: Selection, limit: Limit, params: HybridParams
    ) -> None:
        self.article, self.selection, self.limit, self.params = article, selection, limit, params
        self.requests = EditorRequests.of(params)
        self.writer = Writer(article, Search(limit), self.requests.bans)
        self._statements: dict[Sentence, list[Statement]] = {}
        ranking = selection.ranking if selection.word_scores else selection.ranking[:_SENTENCES]
        self.first_choice = [
            *(article.sentences[n] for n in ranking),
            *self.requests.sentences(article),
        ]

    def ranked(self, sentences: Iterable[Sentence], roam: bool = False) -> list[rerank.Ranked]:
        """Those that grant most requests first, then the best. To `roam` is to favour no sentence."""
        found = self.candidates(sentences)
        if not found:
            return []
        scored = rerank.ranked(
            found, self.writer, self.params.caution, roam or bool(self.requests.focus)
        )
        return sorted(scored, key=lambda one: -self.requests.granted(one.candidate.text))

    def candidates(self, sentences: Iterable[Sentence]) -> list[Candidate]:
        read = sorted(set(sentences), key=lambda sentence: sentence.index)
        parse(read)
        found = [one for sentence in read for one in self._statements_of(sentence)]
        topics = labels(self.writer, read) if self.params.topic_label else []
        every = candidates(found, topics, self.writer.search, self.params.second_clause)
        return [one for one in every if self.limit.fits(one.text) and keeps_guards(one)]

    def _statements_of(self, sentence: Sentence) -> list[Statement]:
        if sentence not in self._statements:
            self.writer.read(sentence, self._worth(sentence))
            found = self._statements[sentence] = list(statements(self.writer, sentence))
            failed = sentence is self.article.sentences[0] and not any(s.is_main for s in found)
            for part in simpler_parts(sentence) if failed else ():
                found += self._statements_of(part)
        return self._statements[sentence]

    def _worth(self, sentence: Sentence) -> dict[Word, float]:
        scorer = self.selection.word_scores
        words = (word for word in sentence.words if not word.is_punct)
        scores = scorer(sentence) if scorer else {w: self._by_term(w, sentence) for w in words}
        return {word: score + self.requests.bonus(word) for word, score in scores.items()}

    def _by_term(self, word: Word, sentence: Sentence) -> float:
        """The selector's weight for the word's term, put on the scale of salience."""
        weight = 0.3 if self.selection.neutral else self.selection.weight(word)
        score = 0.14 + 0.4 * weight + 0.06 * word.is_name if word.is_content else 0.08
        return score if sentence.index == self.selection.ranking[0] else 0.85 * score
