"""A phrase that is neither subject nor object, with its preposition and what its loss costs."""

from headgen.hindi.translation.english import noun_class, singular
from headgen.hindi.translation.parts import (
    DOUBTFUL,
    FREE,
    GRAVE,
    NOTABLE,
    RUINOUS,
    SLIGHT,
    Part,
    added,
)
from headgen.hindi.translation.phrase_order import PhraseOrder, is_many, is_place
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.meaning.lexicon import words

_KEPT = ("without", "except", "more than", "less than", "on charge of", "on condition of")
_VAGUE = words("conversation talk interview statement conference occasion message it this them")
_JUDGE = words(
    "arrest detain convict sentence fine suspend thank praise criticise condemn apologise"
)
_PREVENT = ("stop", "save", "ban")


def modifier(phrase: Phrase, clause: Clause, order: PhraseOrder, is_first: bool) -> Part | None:
    """`is_first` if the verb has nothing else after it. None if a headline has no use for it."""
    if phrase.role == "result":
        return Part([*added("to"), *order(phrase)])
    if phrase.clause:
        return _verbal(phrase, phrase.clause, clause, order)
    case, head = phrase.case, phrase.terms[-1]
    if phrase.role == "manner" and head.kind == "number":
        return Part([*added("by"), *order(phrase)], GRAVE)
    is_stray = not case and (phrase.is_nominal or head.choices[0].score < 1)
    if order.headline and (is_stray or phrase.role in ("source", "manner")):
        return None
    if not case:
        return Part(order(phrase), FREE, 0.5 if head.kind == "time" else 0.1)
    preposition = phrase.preposition or case.english
    if preposition == "between" and not is_many(phrase):
        preposition = "amid"
    if (
        preposition in ("until", "from")
        and head.kind == "noun"
        and noun_class(head.english) == "time"
    ):
        preposition = (
            "for" if phrase.terms[0].is_quantifier or len(phrase.terms) == 1 else preposition
        )
    items = [*case.words(preposition), *order(phrase)]
    if preposition in _KEPT or phrase.role == "predicate":
        return Part(items)
    if phrase.role == "argument":
        return Part(items, RUINOUS if is_first else GRAVE)
    if singular(head.english).rpartition(" ")[2] in _VAGUE and not phrase.owner:
        return Part(items, FREE, 0.1)
    if any(term.kind == "number" and not term.english.isdigit() for term in phrase.all_terms()):
        return Part(items, GRAVE if is_first else NOTABLE)  # a sum or a share
    if is_place(phrase):
        subject = clause.first("subject")
        is_placed = subject and any(term.english[:1].isupper() for term in subject.all_terms())
        return Part(items, SLIGHT if is_placed else GRAVE, 0.8)
    is_alone = len(phrase.terms) == 1 and head.kind == "noun" and not phrase.owner
    is_unclear = is_alone or (preposition == "from" and head.kind == "noun")
    return Part(items, NOTABLE if is_first else DOUBTFUL if is_unclear else FREE, 0.8)


def _verbal(phrase: Phrase, inner: Clause, clause: Clause, order: PhraseOrder) -> Part:
    case = phrase.case
    is_reason = clause.verb is not None and clause.verb.english in _JUDGE
    if case and case.english == "for" and not is_reason:
        return Part(order.non_finite(inner, "to"), SLIGHT, 0.8)
    items = order.non_finite(inner, "ing")
    if not case:
        is_while = inner.verb and inner.verb.group and inner.verb.group.tense == "past"
        return Part([*added("," if is_while else "after"), *items], DOUBTFUL, 0.6)
    if phrase.marker == "से" and clause.verb and clause.verb.english in _PREVENT:
        return Part([*case.words("from"), *items])
    group = clause.verb.group if clause.verb else None
    if phrase.marker == "पर" and group and (group.tense == "future" or group.modal):  # a condition
        return Part([*case.words("on"), *items])
    link = case.words("after" if phrase.marker in ("से", "पर") else None)
    return Part(
        [*link, *items], None if case.english in _KEPT or phrase.role == "predicate" else FREE, 0.6
    )
