"""Sentence generation with the remedies of section 5.4: phrases, reporting verbs, two clauses.

Every slot of a clause is filled from one use of its verb, so no subject, verb and object are joined
that the article does not join.
"""

from collections.abc import Iterator
from itertools import permutations
from math import log

from headgen.article import Article, Word
from headgen.core.limit import Limit
from headgen.realizers.hana.frames import Draft, Fill, VerbFrame, added
from headgen.realizers.hana.inflection import verb_group
from headgen.realizers.hana.needs import is_needed
from headgen.realizers.hana.options import Option, frontier, joined, optional
from headgen.realizers.hana.params import HanaParams
from headgen.realizers.hana.phrases import Phrasebook
from headgen.realizers.hana.usages import (
    Usage,
    arguments,
    asserted,
    is_finite,
    is_vague,
    role,
    subject_of,
    supported_frames,
)
from headgen.selectors.selection import Selection

_SELECTED_SENTENCES, _OPENING_SENTENCES = 3, 2
_VERSIONS = 3  # of each frame's sentence
# Costs, in the units of a word's worth.
_LATE = 1.5  # times the logarithm of the sentence's number
_SIDE_CLAUSE = 1.5
_VAGUE_SUBJECT = 8.0
_VAGUE_OBJECT = 4.0
_OUTSIDE_FRAME = 0.1
_SECOND_CLAUSE = 2.0


class PhraseFiller:
    def __init__(
        self, article: Article, selection: Selection, limit: Limit, params: HanaParams
    ) -> None:
        self._book = Phrasebook(article, selection, limit, params)
        self._params = params
        self._costs: dict[Usage, float] = {}
        chosen = selection.ranking[:_SELECTED_SENTENCES]
        opening = [s.index for s in article.sentences[:_OPENING_SENTENCES] if params.lead_weight]
        for index in dict.fromkeys([*chosen[:1], *opening, *chosen]):
            sentence = article.sentences[index]
            if "?" not in sentence.text[-2:]:
                self._costs |= {
                    usage: self._cost(usage, index) for usage in asserted(sentence.root)
                }

    def _cost(self, usage: Usage, sentence: int) -> float:
        return (
            _LATE * self._params.lead_weight * log(1 + sentence)
            + _SIDE_CLAUSE * (not usage.is_main)
            + _VAGUE_SUBJECT * is_vague(usage.subject)
            + _VAGUE_OBJECT * any(c.dep == "dobj" and is_vague(c) for c in usage.verb.children)
        )

    def drafts(self) -> Iterator[Draft]:
        clauses: dict[Usage, list[Option[Fill]]] = {}
        for usage in list(self._costs)[: self._params.verbs]:
            frames = list(self._sentences(usage, usage.is_main))
            clauses[usage] = frontier(option for options in frames for option in options)
            for options in frames:
                for option in options[-_VERSIONS:]:
                    yield self._draft(option, self._costs[usage])
        if self._params.two_clauses:
            for first, second in permutations(clauses, 2):
                if first.verb.start < second.verb.start and first.is_main:
                    yield from self._pairs(first, second, clauses)

    def _draft(self, option: Option[Fill], cost: float) -> Draft:
        """A word that comes twice costs what it would have earned."""
        _, worth, fills = option
        seen = set()
        for word in (word for fill in fills for word in fill.words if word.is_content):
            if word.lemma in seen:
                cost += 2 * self._book.worth(word)
            seen.add(word.lemma)
        return Draft(worth - cost, fills)

    def _sentences(self, usage: Usage, is_news: bool) -> Iterator[list[Option[Fill]]]:
        """For each frame, its sentence at each length: the verb, its subject, then the rest."""
        verb, book = usage.verb, self._book
        group = book.verbatim(*verb_group(verb, usage.subject, is_news))
        subject = _as("subject", book.phrases(usage.subject))
        for heads, frame in supported_frames(verb).items():
            rest = [self._argument(word, verb, word in heads) for word in arguments(verb)]
            yield joined([subject, _as("verb", group, verb.lemma, frame), *rest], book.room)

    def _argument(self, head: Word, verb: Word, in_frame: bool) -> list[Option[Fill]]:
        if head.dep == "ccomp" and is_finite(head):
            return self._reported(head)
        if in_frame or is_needed(head, verb):
            label = "particle" if head.dep == "prt" else role(head)
            return _as(label, self._book.phrases(head))
        phrases = self._book.phrases(head)
        if self._book.is_set_off(head):
            is_participle = head.dep == "advcl" and head.tag == "VBG"
            comma = self._book.verbatim(added(","))
            phrases = joined([comma, phrases], self._book.room) if is_participle else []
        return optional(_as("adjunct", [(n, w - _OUTSIDE_FRAME, p) for n, w, p in phrases]))

    def _reported(self, verb: Word) -> list[Option[Fill]]:
        """A statement is built from its own verb's frames; a question keeps its word order."""
        if not self._params.reporting:
            return []
        subject = subject_of(verb)
        openers = (w for c in verb.children if c.index < verb.index for w in (c, *c.children))
        if not subject or any(
            (w.tag[0] == "W" or w.dep == "mark") and w.lower != "that" for w in openers
        ):
            return _as("CLAUSE", self._book.phrases(verb))
        frames = self._sentences(Usage(verb, subject, is_main=False), is_news=False)
        return frontier(option for options in frames for option in options)

    def _pairs(
        self, first: Usage, second: Usage, clauses: dict[Usage, list[Option[Fill]]]
    ) -> Iterator[Draft]:
        """Two clauses with a semicolon, or two verbs of one subject with their conjunction."""
        link, following, cost = added(";"), clauses[second], _SECOND_CLAUSE
        if first.subject is second.subject:
            link = next((c for c in first.verb.children if c.dep == "cc"), added(","))
            following, cost = frontier(map(self._without_subject, following)), 0.0
        elif second.verb.dep == "ccomp" and second.verb.head is first.verb:
            return
        parts = [clauses[first], _as("link", self._book.verbatim(link)), following]
        cost += max(self._costs[first], self._costs[second])
        for option in joined(parts, self._book.room)[-1:]:
            yield self._draft(option, cost)

    def _without_subject(self, option: Option[Fill]) -> Option[Fill]:
        size, worth, (subject, *rest) = option
        [(less, loss, _)] = self._book.verbatim(*subject.words)
        return size - less, worth - loss, tuple(rest)


def _as(
    role: str, phrases: list[Option[Word]], verb: str = "", frame: VerbFrame | None = None
) -> list[Option[Fill]]:
    return [(size, worth, (Fill(role, words, verb, frame),)) for size, worth, words in phrases]
