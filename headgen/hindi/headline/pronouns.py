"""Whom a pronoun means, where its own sentence shows that."""

from collections.abc import Sequence

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.phrase_kinds import is_many
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.terms import Term, name_start
from headgen.language.english.lexicon import words

_OWN = words("their his our my")
_OWNED = words("government party ministry department company team")


def resolve_pronouns(clauses: Sequence[Clause]) -> None:
    """Changes the clauses in place. In a report, "their country" is the speaker's."""
    _resolve_object(clauses[0])
    speaker = clauses[0].first("subject")
    if not speaker or len(clauses) < 2 or not clauses[1].reported or not clauses[0].says:
        return
    home = next((term for term in speaker.all_terms() if term.is_place), None)
    for phrase in clauses[1].nouns():
        if len(phrase.terms) == 2 and phrase.terms[0].english in _OWN:
            head = phrase.terms[1].english.lower()
            if head == "country" and home:
                phrase.terms = [Term("name", home.key, phrase.span, home.english, home.choices)]
            elif head in _OWNED or head == "country":
                del phrase.terms[0]


def _resolve_object(clause: Clause) -> None:
    """ "On X's birthday, Y greeted them" is "Y greeted X on birthday"."""
    pronoun = next((p for p in clause.phrases if p.is_pronoun and p.marker == "को"), None)
    if not pronoun or pronoun.terms[0].english not in ("them", "him"):
        return
    subject = clause.first("subject")
    owned = [
        (phrase, phrase.owner)
        for phrase in clause.nouns()
        if phrase.owner
        and name_start(phrase.owner.terms) is not None
        and phrase.span < pronoun.span
        if subject is None or phrase not in subject.chain()
    ]
    if len(owned) == 1:
        [(phrase, person)] = owned
        pronoun.case = Term("case", "को", pronoun.span, "to")
        pronoun.terms, pronoun.owner, phrase.owner = person.terms, person.owner, None


def agree(pronoun: Phrase, speaker: Phrase, verb: Term | None) -> None:
    """Hindi's "they" is also a polite "he" or "she"."""
    term, group = pronoun.terms[0], verb.group if verb else None
    is_woman = group is not None and group.feminine
    is_polite = term.key not in ("उसने", "वह") or (group is not None and group.plural)
    is_person = any(t.is_title for t in speaker.terms) or (is_polite and _is_person(speaker))
    if term.english == "we" or (term.english == "he" and is_many(speaker)):
        term.english = "they" if is_many(speaker) or is_person else "it"
    elif term.english in ("he", "they", "I") and not is_many(speaker):
        term.english = "it" if not is_person else "she" if is_woman else "he"


def _is_person(phrase: Phrase) -> bool:
    head = phrase.terms[-1] if phrase.terms else None
    if head is None:
        return False
    is_body = head.is_place or head.english.isupper() or noun_class(head.english) == "group"
    return head.kind == "name" and not is_body
