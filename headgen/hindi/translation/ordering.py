"""A clause in English order: subject, verb, object, then the rest with prepositions first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from headgen.hindi.translation import verb_forms
from headgen.hindi.translation.english import is_plural, noun_class
from headgen.hindi.translation.modifiers import modifier
from headgen.hindi.translation.parts import Item, Part, added
from headgen.hindi.translation.phrase_order import PhraseOrder, is_many
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.meaning.lexicon import HEDGING_ADVERBS, words

_BEFORE_VERB = HEDGING_ADVERBS | words("not why how what when alleged only")
_PARTICLES = words("up off out over down back ahead well")
_RANKS = {"predicate": 1, "result": 1, "object": 0, "subject": 0, "argument": 1, "complement": 2}


@dataclass(frozen=True)
class Order:
    headline: bool = False

    @property
    def noun(self) -> PhraseOrder:
        return PhraseOrder(self.headline, self.non_finite)

    def clause(self, clause: Clause, is_main: bool = True, reports: bool = False) -> list[Item]:
        """With `reports`, what the clause reports is to follow."""
        verb, subject = clause.verb, clause.first("subject")
        if not verb or not verb.group or not verb.frame:
            return self._around(clause, subject, [])
        group, lemma = verb.group, _lemma(clause, reports)
        complement = clause.first("complement")
        if "raises" in verb.frame.flags and not subject and complement and complement.clause:
            subject = _raised(complement.clause)
        leans = clause.link is not None and clause.link.english != "whose"
        if not (subject or leans or lemma.startswith("be")) and (subject := clause.first("object")):
            group, lemma = replace(group, passive=True), "find" if lemma == "get" else lemma
        if subject and group.negated and subject.terms and subject.terms[0].english == "any":
            subject.terms[0].english, group = "no", replace(group, negated=False)
        first, _, noun = lemma.partition(" ")
        opening: list[Item] = []
        if group.passive and not subject and first != "be" and noun and noun not in _PARTICLES:
            opening, lemma = [*verb.words(noun)], first  # "tribute paid"
        plural = is_many(subject) if subject else is_plural(noun) and bool(opening)
        if self.headline:
            english = verb_forms.headlinese(lemma, group, plural, is_main)
        else:
            english = verb_forms.finite(lemma, group, plural)
        if lemma == "be" and subject and not _has_predicate(clause) and not reports:
            is_said = not (self.headline and english in ("is", "are"))
            opening = [*added("there"), *verb.words(english)] if is_said else []
            return [*opening, *self._around(clause, subject, [])]
        return self._around(clause, subject, [*opening, *verb.words(english)])

    def non_finite(self, clause: Clause, form: str) -> list[Item]:
        """`form` is "to", "ing" or "participle"."""
        verb = clause.verb
        assert verb and verb.group and verb.frame
        group, subject = verb.group, clause.first("subject")
        is_done = group.tense != "present" and not clause.first("object")
        if form == "participle" and is_done and "alone" not in verb.frame.flags:
            group = replace(group, passive=True)
        if subject and group.passive and form != "participle":
            subject, group = None, replace(group, passive=False)
        english = verb_forms.non_finite(_lemma(clause, False), group, form)
        is_empty = form == "participle" and verb.english in ("be", "remain") and not group.negated
        return self._around(clause, subject, [] if is_empty else verb.words(english))

    def _around(self, clause: Clause, subject: Phrase | None, verb: Sequence[Item]) -> list[Item]:
        others = [p for p in reversed(clause.phrases) if p is not subject and p.role != "raised"]
        early = [phrase for phrase in others if _is_hedge(phrase)]
        items = self.noun(subject) if subject else []
        items += [word for phrase in early for term in phrase.terms for word in term.words()]
        items += verb
        others.sort(key=lambda p: _RANKS.get(p.role, 4 if p.clause or not p.is_nominal else 3))
        is_first = not _has_predicate(clause)
        for phrase in (phrase for phrase in others if phrase not in early):
            if phrase.role in ("object", "subject", "complement"):
                items.append(self._core(phrase, clause))
            elif part := modifier(phrase, clause, self.noun, is_first):
                items.append(part)
                is_first = False
        return items

    def _core(self, phrase: Phrase, clause: Clause) -> Part:
        frame = clause.verb.frame if clause.verb else None
        if not phrase.clause:
            goes = (
                frame is not None and frame.english in ("go", "come", "return") and phrase.is_noun
            )
            return Part([*added("to" * goes), *self.noun(phrase)])
        if phrase.preposition and phrase.case:
            return Part([*phrase.case.words(phrase.preposition), *self.noun(phrase)])
        takes_ing = frame is not None and "ing" in frame.flags and "to" not in frame.before
        return Part(self.non_finite(phrase.clause, "ing" if takes_ing else "to"))


def _lemma(clause: Clause, reports: bool) -> str:
    """The verb's English, which can depend on what it governs."""
    verb, subject = clause.verb, clause.first("subject")
    assert verb and verb.group and verb.frame
    lemma, complement = verb.english, clause.first("complement")
    if reports and not (lemma == "accuse" and clause.first("object")):
        return verb.frame.before.get("that", lemma)
    if complement and complement.clause:
        has_hearer = clause.first("object") is not None
        return (
            "appeal" if lemma == "urge" and not has_hearer else verb.frame.before.get("to", lemma)
        )
    if verb.key == "होना" and subject and subject.terms and not _has_predicate(clause):
        is_event = noun_class(subject.terms[-1].english) in ("act", "group", "communication")
        return "be held" if is_event else "occur"
    return "be" if lemma == "remain" and verb.group.tense == "past" else lemma


def _has_predicate(clause: Clause) -> bool:
    return any(
        phrase.role in ("object", "complement", "predicate", "result") for phrase in clause.phrases
    )


def _raised(clause: Clause) -> Phrase | None:
    subject = clause.first("subject") or clause.first("raised")
    if subject:
        subject.role = "raised"
    return subject


def _is_hedge(phrase: Phrase) -> bool:
    is_loose = not phrase.case and (phrase.role == "manner" or not phrase.is_nominal)
    return is_loose and any(term.english in _BEFORE_VERB for term in phrase.terms)
