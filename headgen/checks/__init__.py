"""What a headline drops or adds that may change the meaning of its article."""

from dataclasses import replace
from itertools import groupby

from headgen.article import Article
from headgen.checks.alignment import Reading, readings
from headgen.checks.dropped import added_negation, dropped_heads, dropped_qualifiers
from headgen.checks.finding import Fault, Finding, Span
from headgen.checks.lifted import lifted_clauses, lost_source
from headgen.checks.numbers import changed_numbers, moved_numbers
from headgen.checks.roles import swapped_roles
from headgen.checks.tokens import tokens_of
from headgen.checks.unsupported import opposite_words, unsupported_words
from headgen.errors import HeadgenError
from headgen.headline import Headline, spell
from headgen.hindi.english_version import english_version

__all__ = ["Fault", "Finding", "check"]

MAX_CHARS = 1000
_RULES = (
    dropped_qualifiers,
    dropped_heads,
    added_negation,
    lifted_clauses,
    swapped_roles,
    moved_numbers,
    opposite_words,
)


def check(article: Article | str, headline: str | Headline) -> tuple[Finding, ...]:
    """Check any headline against its article. No findings is no proof that it is true."""
    article = article if isinstance(article, Article) else Article(article)
    if article.language == "hi":
        return _through_translation(article, headline)
    text = headline if isinstance(headline, str) else _without_topics(headline)
    if len(text) > MAX_CHARS:
        raise HeadgenError(f"The headline is over {MAX_CHARS:,} characters. Give a shorter one.")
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


def _through_translation(article: Article, headline: str | Headline) -> tuple[Finding, ...]:
    """Numbers and negation only: a rough translation's wording and syntax are no evidence."""
    version = english_version(article)
    return tuple(
        replace(finding, evidence=tuple(filter(None, map(version.source, finding.evidence))))
        for finding in check(version.article, headline)
        if finding.kind in (Fault.NUMBER, Fault.NEGATION)
    )


def _faults(reading: Reading, text: str) -> list[Finding]:
    return [*(finding for rule in _RULES for finding in rule(reading)), *lost_source(reading, text)]


def _unanswered(faults: list[Finding], other: Reading, text: str) -> list[Finding]:
    """An article often says a thing twice. One sentence that bears the words out is enough."""
    borne_out = set() if _faults(other, text) else {token.span for token in other.kept.values()}
    return [fault for fault in faults if borne_out.isdisjoint(fault.headline_spans)]


def _without_topics(headline: Headline) -> str:
    """Its text with topic words blanked out, since they assert nothing."""
    text, pieces = headline.text, headline.pieces
    marks = [i for i, piece in enumerate(pieces) if piece.rewrite in ("separator", "topic label")]
    if not marks:
        return text
    is_list = pieces[marks[-1]].text == ","
    end = len(text if is_list else spell(pieces[: marks[-1] + 1]))
    return " " * end + text[end:]
