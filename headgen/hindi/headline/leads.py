"""The statements of a sentence that could be its headline, each with the doubt that it carries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from headgen.hindi.headline.doubts import clause_doubt
from headgen.hindi.headline.pronouns import resolve_pronouns
from headgen.hindi.headline.speech import spoken_topic
from headgen.hindi.headline.statements import needed_action, statement
from headgen.hindi.headline.wording import reword
from headgen.hindi.translation.clauses import MOST_TOKENS, parse
from headgen.hindi.translation.parts import Item
from headgen.hindi.translation.result import EnglishWord
from headgen.hindi.translation.structure import Clause
from headgen.language.hindi.tokens import Sentence

_LATER_REMARK = 3.0
_TOPIC_ALONE = 3.5


@dataclass(frozen=True)
class Lead:
    sentence: Sentence
    clauses: Sequence[Clause]
    items: Sequence[Item]
    doubt: float


def leads_of(sentence: Sentence) -> list[Lead]:
    """The whole sentence comes first, even if nothing can be made of it."""
    clauses = parse(sentence.tokens[:MOST_TOKENS])
    if not clauses or len(sentence.tokens) > MOST_TOKENS:
        return [Lead(sentence, clauses, (), 0.0)]
    resolve_pronouns(clauses)
    doubts = {at: _doubt(clauses[at:]) + _LATER_REMARK * bool(at) for at in _starts(clauses)}
    for clause in clauses:
        reword(clause)
    doubt = 6.0 * (sentence.tokens[0].text in '"“')  # its speaker may be in another sentence
    mark = [EnglishWord("?", None, glued=True)] * any(t.text == "?" for t in sentence.tokens)
    topic = spoken_topic(clauses)
    leads = [
        Lead(sentence, clauses, [*statement(clauses[at:]), *mark], own + doubt + 4.0 * len(mark))
        for at, own in doubts.items()
    ]
    return [*leads, Lead(sentence, clauses, topic, _TOPIC_ALONE)] if topic else leads


def _starts(clauses: Sequence[Clause]) -> Iterator[int]:
    """The first clause, and later ones that stand on their own after a comma."""
    yield 0
    for at, clause in enumerate(clauses[:3]):
        if clause.reported or clause.first("source") or clause.joined_by not in ("", ",", "and"):
            return
        if at and clause.joined_by == "," and clause.first("subject") and not clauses[-1].says:
            yield at


def _doubt(clauses: Sequence[Clause]) -> float:
    main, *rest = clauses
    if not rest or not rest[0].reported:
        return clause_doubt(main) + 4.0 * main.says
    claim = next((c for c in rest if c.joined_by not in ("if", "when", "although")), rest[0])
    subject = claim.first("subject")
    is_speakers = subject is not None and subject.is_pronoun and subject.terms[0].english != "it"
    is_request = not subject and (not main.says or needed_action(claim) is not None)
    has_more = any(clause.reported for clause in rest[1:2])  # a report within a report
    own = clause_doubt(claim, is_request) - 4.5 * is_speakers + 2.0 * has_more
    return clause_doubt(main, reports=True) + own
