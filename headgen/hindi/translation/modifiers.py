"""A phrase that is neither subject nor object, with its preposition and what its loss costs."""

from headgen.hindi.translation.english import singular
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
from headgen.hindi.translation.phrase_kinds import is_place
from headgen.hindi.translation.phrase_order import PhraseOrder
from headgen.hindi.translation.prepositions import preposition_of
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.language.english.lexicon import words

_KEPT = ("without", "except", "more than", "less than", "on charge of", "on condition of")
_VAGUE = words(
    """conversation talk interview statement conference ceremony programme function event occasion
    message time country state it this them"""
)
_JUDGE = words(
    "arrest detain convict sentence fine suspend thank praise criticise condemn expel apologise"
)
_ASIDES = (
    "led by", "in presence of", "in terms of", "towards", "besides", "like",
    "including", "in line with", "based on", "in name of", "named", "by", "of",
)  # fmt: skip
_PREVENT = ("stop", "save", "ban")


def modifier(phrase: Phrase, clause: Clause, order: PhraseOrder, is_first: bool) -> Part | None:
    """`is_first` if the verb has nothing else after it. None if a headline has no use for it."""
    if phrase.role == "result":
        return Part([*added("to"), *order(phrase)])
    if phrase.clause:
        return _verbal(phrase, phrase.clause, clause, order, is_first)
    case, head = phrase.case, phrase.terms[-1]
    if phrase.role == "manner" and head.kind == "number":
        return Part([*added("by"), *order(phrase)], GRAVE)
    is_stray = (
        phrase.marker in ("को", "का") and phrase.role == "modifier" and not phrase.preposition
    )
    is_stray = is_stray or (not case and (phrase.is_nominal or head.choices[0].score < 1))
    if order.headline and (is_stray or phrase.role in ("source", "manner")):
        return None
    if not case:
        return Part(order(phrase), FREE, 0.5 if head.kind == "time" else 0.1)
    preposition = preposition_of(phrase, clause)
    group = clause.verb.group if clause.verb else None
    items = [*case.words(preposition), *order(phrase)]
    if is_binding(phrase, clause) or phrase.role == "predicate":
        return Part(items)
    if phrase.role == "argument":
        return Part(items, RUINOUS if is_first else GRAVE)
    is_vague = singular(head.english).rpartition(" ")[2] in _VAGUE and not phrase.owner
    is_vague = is_vague and all(term.kind != "name" for term in phrase.terms)
    is_aside = preposition in _ASIDES and not (preposition == "by" and group and group.passive)
    is_vague = is_vague and head.english != "talks"
    if head.kind in ("pronoun", "determiner") or ((is_vague or is_aside) and not is_first):
        return Part(items, DOUBTFUL, 0.1)
    if any(term.kind == "number" and not term.english.isdigit() for term in phrase.all_terms()):
        return Part(items, GRAVE if is_first else NOTABLE)  # a sum or a share
    if is_place(phrase):
        subject = clause.first("subject")
        is_placed = subject and any(term.english[:1].isupper() for term in subject.all_terms())
        return Part(items, SLIGHT if is_placed else GRAVE, 0.8)
    is_alone = (
        len(phrase.terms) == 1 and head.kind == "noun" and not (phrase.owner or phrase.participles)
    )
    if preposition in ("from", "until") and head.kind == "noun" and not is_first:
        return Part(items, DOUBTFUL, 0.1)  # से has too many senses
    is_slight = is_alone and preposition not in ("for", "through", "due to", "against", "in")
    cost = DOUBTFUL if is_slight else SLIGHT if preposition in ("for", "against") else FREE
    return Part(items, GRAVE if is_first else cost, 0.8)


def is_binding(phrase: Phrase, clause: Clause) -> bool:
    """Whether the statement would claim more without the phrase."""
    group = clause.verb.group if clause.verb else None
    english = phrase.case.english if phrase.case else ""
    return english in _KEPT or bool(group and group.negated and english in ("due to", "until"))


def _verbal(
    phrase: Phrase, inner: Clause, clause: Clause, order: PhraseOrder, is_first: bool
) -> Part:
    case = phrase.case
    is_reason = clause.verb is not None and clause.verb.english in _JUDGE
    if case and case.english == "for" and not is_reason:
        return Part(order.non_finite(inner, "to"), GRAVE if is_first else SLIGHT, 0.8)
    items = order.non_finite(inner, "ing")
    if not case:
        is_while = inner.verb and inner.verb.group and inner.verb.group.tense == "past"
        is_clear = not is_while and inner.first("object") is not None
        return Part([*added("," if is_while else "after"), *items], DOUBTFUL, 0.5 * is_clear)
    if phrase.marker == "से" and clause.verb and clause.verb.english in _PREVENT:
        return Part([*case.words("from"), *items])
    group = clause.verb.group if clause.verb else None
    if phrase.marker == "पर" and group and (group.tense == "future" or group.modal):  # a condition
        return Part([*case.words("on"), *items])
    if (
        inner.first("subject")
        and not is_reason
        and (phrase.marker in ("से", "पर") or case.english in ("after", "before"))
    ):
        items = order.non_finite(inner, "finite")
    link = case.words(
        "for"
        if is_reason and phrase.marker == "पर"
        else "after"
        if phrase.marker in ("से", "पर")
        else None
    )
    return Part(
        [*link, *items], None if case.english in _KEPT or phrase.role == "predicate" else FREE, 0.6
    )
