"""The meaning rules, run on each statement of a headline."""

from itertools import groupby

from headgen.article import Article
from headgen.article.versions import Gloss
from headgen.checks.alignment import Reading, readings
from headgen.checks.dropped import (
    added_negation,
    deleted_negation,
    dropped_heads,
    dropped_qualifiers,
)
from headgen.checks.finding import Finding, Span
from headgen.checks.lifted import lifted_clauses, lost_source
from headgen.checks.numbers import changed_numbers, moved_numbers
from headgen.checks.roles import swapped_roles
from headgen.checks.tokens import tokens_of
from headgen.checks.unsupported import opposite_words, unsupported_words

_RULES = (
    deleted_negation,
    dropped_qualifiers,
    dropped_heads,
    added_negation,
    lifted_clauses,
    swapped_roles,
    moved_numbers,
    opposite_words,
)


def rule_findings(article: Article, text: str) -> tuple[Finding, ...]:
    """What the rules find in a headline for an English article, or for a gloss."""
    if isinstance(article, Gloss):  # its wording and syntax are no evidence
        lead = article.sentences[0]
        return tuple(changed_numbers(article, text, [(lead.start, lead.end)]))
    tokens = tokens_of(text)
    findings: list[Finding] = []
    sources: list[Span] = []
    for _, statement in groupby(tokens, lambda token: token.text == ";"):
        faults: list[Finding] = []
        for rank, reading in enumerate(readings(article, list(statement), tokens)):
            sources.append((reading.sentence.start, reading.sentence.end))
            faults = _unanswered(faults, reading, text) if rank else _faults(reading, text)
            if not faults:
                break
        findings += faults
    findings += [*changed_numbers(article, text, sources), *unsupported_words(article, tokens)]
    return tuple({(f.evidence or f.message): f for f in reversed(findings)}.values())[::-1]


def _faults(reading: Reading, text: str) -> list[Finding]:
    return [*(finding for rule in _RULES for finding in rule(reading)), *lost_source(reading, text)]


def _unanswered(faults: list[Finding], other: Reading, text: str) -> list[Finding]:
    """An article often says a thing twice. One sentence that bears the words out is enough."""
    borne_out = set() if _faults(other, text) else {token.span for token in other.kept.values()}
    return [fault for fault in faults if borne_out.isdisjoint(fault.headline_spans)]
