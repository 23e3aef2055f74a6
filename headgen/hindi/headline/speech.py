"""What a speech is about."""

from collections.abc import Sequence

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.ordering import Order
from headgen.hindi.translation.parts import GRAVE, Item, OneOf, Part, added
from headgen.hindi.translation.phrase_kinds import is_many
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.terms import Term
from headgen.language.english.lexicon import words

_NO_TOPICS = words(
    "country people government govt world time talk thing way work need step situation issue india"
)


def spoken_topic(clauses: Sequence[Clause]) -> list[Item]:
    """ "X speaks on Y", for a report whose content is too doubtful or too long to give."""
    frame, *content = clauses
    speaker = frame.first("subject")
    group = frame.verb.group if frame.verb else None
    is_said = group and frame.says and not (group.negated or group.modal or group.tense == "future")
    if not (is_said and frame.verb and speaker and content and content[0].reported):
        return []
    topics = [
        Part([w for term in terms for w in term.words()], GRAVE / 2 * (len(terms) == 1), 1.5)
        for clause in content[:2]
        for phrase in clause.nouns()
        if (terms := _topic(phrase))
    ]
    if speaker.is_pronoun or not topics:
        return []
    verb = frame.verb.words("speak" if is_many(speaker) else "speaks")
    return [*Order(headline=True).noun(speaker), *verb, *added("on"), OneOf(topics)]


def _topic(phrase: Phrase) -> list[Term]:
    terms = [term for term in phrase.terms if not term.is_quantifier]
    is_plain = all(term.kind in ("noun", "name", "adjective") for term in terms)
    if not terms or not is_plain or terms[-1].kind == "adjective":
        return []
    head = terms[-1].english
    is_bare = len(terms) == 1 and terms[0].kind == "noun" and phrase.owner is not None
    is_vague = head.lower() in _NO_TOPICS or noun_class(head) == "time"
    return [] if is_bare or is_vague else terms
