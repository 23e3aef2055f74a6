"""A clause in English order: subject, verb, object, then the rest with prepositions first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from headgen.hindi.translation import verb_forms
from headgen.hindi.translation.attachment import rival_head
from headgen.hindi.translation.english import is_plural
from headgen.hindi.translation.lemmas import has_predicate, is_active, lemma_of
from headgen.hindi.translation.modifiers import is_binding, modifier
from headgen.hindi.translation.parts import SLIGHT, Item, Part, added
from headgen.hindi.translation.phrase_kinds import is_idle, is_many
from headgen.hindi.translation.phrase_order import PhraseOrder
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.language.english.lexicon import HEDGING_ADVERBS, words

_BEFORE_VERB = HEDGING_ADVERBS | words("not why how what when alleged only")
_PARTICLES = words("up off out over down back ahead well")
_NEED_HEARER = words("call direct order advise allow")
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
        group, lemma = verb.group, lemma_of(clause, reports)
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
        if lemma == "be" and subject and not has_predicate(clause) and not reports:
            is_said = not (self.headline and english in ("is", "are"))
            opening = [*added("there"), *verb.words(english)] if is_said else []
            return [*opening, *self._around(clause, subject, [])]
        return self._around(clause, subject, [*opening, *verb.words(english)])

    def non_finite(self, clause: Clause, form: str) -> list[Item]:
        """`form` is "to", "ing", "participle" or, as English has it after "after", "finite"."""
        verb = clause.verb
        assert verb and verb.group and verb.frame
        group, subject = verb.group, clause.first("subject")
        if clause.conjunct:
            first = self.non_finite(clause.conjunct, form)
            second = self.non_finite(replace(clause, conjunct=None), form)
            return [*first, Part([*added("and"), *second], SLIGHT)]
        if form == "finite":
            return self.clause(clause, is_main=False)
        is_done = group.tense != "present" and not clause.first("object")
        if form == "participle" and is_done and "alone" not in verb.frame.flags:
            group = replace(group, passive=True)
        if subject and group.passive and form != "participle" and verb.english[:3] != "be ":
            subject, group = None, replace(group, passive=False)
        english = verb_forms.non_finite(lemma_of(clause, False), group, form)
        is_empty = form == "participle" and verb.english in ("be", "remain") and not group.negated
        happens = verb.key in ("होना", "आना") and not has_predicate(clause)
        is_empty = is_empty or bool(form == "ing" and happens and subject and not group.negated)
        is_empty = is_empty or (form == "participle" and self.headline and is_idle(clause))
        return self._around(clause, subject, [] if is_empty else verb.words(english))

    def _around(self, clause: Clause, subject: Phrase | None, verb: Sequence[Item]) -> list[Item]:
        others = [p for p in reversed(clause.phrases) if p is not subject and p.role != "raised"]
        early = [phrase for phrase in others if _is_hedge(phrase)]
        items = self.noun(subject) if subject else []
        items += [word for phrase in early for term in phrase.terms for word in term.words()]
        items += verb
        others.sort(key=lambda p: _RANKS.get(p.role, 4 if p.clause or not p.is_nominal else 3))
        is_first = not has_predicate(clause)
        heads = {p: head for p in others if self.headline and (head := rival_head(p, clause))}
        for phrase in (phrase for phrase in others if phrase not in early and phrase not in heads):
            if phrase.role in ("object", "subject", "complement"):
                items.append(self._core(phrase, clause))
            elif part := self._modifier(phrase, clause, heads, is_first):
                items.append(part)
                is_first = False
        # What limits the statement stays, whatever it depends on.
        doubtful = (modifier(p, clause, self.noun, False) for p in heads if is_binding(p, clause))
        return [*items, *(part for part in doubtful if part)]

    def _modifier(
        self, phrase: Phrase, clause: Clause, heads: Mapping[Phrase, Phrase], is_first: bool
    ) -> Part | None:
        """With the phrase that may depend on it."""
        part = modifier(phrase, clause, self.noun, is_first)
        if not part or any(link.participles for link in phrase.chain()):
            return part
        own = (p for p, head in heads.items() if head is phrase and not is_binding(p, clause))
        parts = filter(None, (self._modifier(p, clause, heads, False) for p in own))
        return replace(part, items=[*part.items, *parts])

    def _core(self, phrase: Phrase, clause: Clause) -> Part:
        frame = clause.verb.frame if clause.verb else None
        if not phrase.clause:
            goes = (
                frame is not None and frame.english in ("go", "come", "return") and phrase.is_noun
            )
            return Part([*added("to" * goes), *self.noun(phrase)])
        if phrase.preposition and phrase.case:
            return Part([*phrase.case.words(phrase.preposition), *self.noun(phrase)])
        inner = phrase.clause.verb
        if frame and frame.english == "be feared" and inner and inner.english in ("die", "kill"):
            return Part(self._around(phrase.clause, None, inner.words("dead")))
        if frame and frame.english == "claim" and phrase.clause.first("subject"):
            return Part(self.clause(phrase.clause, is_main=False))
        if (
            frame
            and not clause.first("object")
            and is_active(clause)
            and lemma_of(clause, False) in _NEED_HEARER
        ):
            is_call = lemma_of(clause, False) == "call"
            return Part([*added("for" * is_call), *self.non_finite(phrase.clause, "ing")])
        takes_ing = frame is not None and "ing" in frame.flags and "to" not in frame.before
        takes_ing = takes_ing or phrase.marker == "पर"
        return Part(self.non_finite(phrase.clause, "ing" if takes_ing else "to"))


def _raised(clause: Clause) -> Phrase | None:
    subject = clause.first("subject") or clause.first("raised")
    if subject:
        subject.role = "raised"
    return subject


def _is_hedge(phrase: Phrase) -> bool:
    is_loose = not phrase.case and (phrase.role == "manner" or not phrase.is_nominal)
    return is_loose and any(term.english in _BEFORE_VERB for term in phrase.terms)
