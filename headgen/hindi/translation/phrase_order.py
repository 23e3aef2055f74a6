"""A noun phrase in English order: genitives are turned round, and participles follow."""

from collections.abc import Callable
from dataclasses import dataclass

from headgen.hindi.translation.english import is_plural, singular
from headgen.hindi.translation.parts import (
    DOUBTFUL,
    FREE,
    GRAVE,
    NOTABLE,
    RUINOUS,
    SLIGHT,
    Item,
    OneOf,
    Part,
    added,
    in_full,
)
from headgen.hindi.translation.phrase_kinds import (
    has_doer,
    is_idle,
    is_ministry,
    is_place,
    is_second_title,
    is_within,
)
from headgen.hindi.translation.run_order import run_in_english
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.terms import name_start
from headgen.language.english.lexicon import PORTIONS, UNASSERTING_NOUNS, words

_TAKE_TO = words(
    "decision plan effort attempt proposal order permission target need right power bid appeal "
    "commitment approval request promise resolve ability capacity mandate opportunity demand"
)
_COMPOUNDS = words(
    """price rate fare case export import production sale service supply shortage result project
    scheme test trial allocation collection"""
)
_EMPTY = PORTIONS | UNASSERTING_NOUNS | words("news matter issue work process level rate name")


@dataclass(frozen=True)
class PhraseOrder:
    headline: bool
    non_finite: Callable[[Clause, str], list[Item]]

    def __call__(self, phrase: Phrase) -> list[Item]:
        if phrase.clause and phrase.use == "participle":
            return [*added("those"), *self.non_finite(phrase.clause, "participle")]
        if phrase.clause:
            return self.non_finite(phrase.clause, "ing")
        owner = phrase.owner
        before = self._owner_first(phrase, owner) if owner else None
        if before and phrase.partner:
            before = list(in_full(before))
        lone = [
            c for c in phrase.participles if not c.phrases and not (self.headline and is_idle(c))
        ]
        adjectives = [Part(self.non_finite(clause, "participle"), SLIGHT) for clause in lone]
        hedges = [t for c in phrase.participles for t in c.all_terms() if t.english == "allegedly"]
        doubts = hedges[0].words("alleged") if hedges and self.headline else []
        items = run_in_english(
            phrase.terms, [*(before or ()), *doubts, *adjectives], phrase.marker == "बीच"
        )
        if owner and before is None:
            items.append(self._owner_last(phrase, owner))
        if self.headline and owner and phrase.marker == "में" and is_within(phrase, owner):
            widest = owner
            while widest.owner and is_within(widest, widest.owner):
                widest = widest.owner
            items = [OneOf([Part(items, FREE, 0.6), Part(run_in_english(widest.terms), FREE)])]
        if self.headline and phrase.role == "subject" and not owner and is_ministry(phrase):
            items = [OneOf([Part(items, FREE, 0.6), Part(phrase.terms[-1].words("Govt"), SLIGHT)])]
        is_person = any(term.is_title for term in phrase.terms)
        is_named = any(term.kind == "name" for term in phrase.terms)
        is_vague = len(phrase.terms) == 1 and not owner
        cost = 3 * DOUBTFUL if is_named else GRAVE if is_vague else DOUBTFUL
        for clause in (clause for clause in phrase.participles if clause.phrases and not doubts):
            is_site = not is_person and len(clause.phrases) == 1 and is_place(clause.phrases[0])
            items.append(
                Part(self.non_finite(clause, "participle"), NOTABLE if is_site else cost, 0.6)
            )
        if not phrase.partner:
            return items
        return [
            Part(self(phrase.partner), 4 * DOUBTFUL if is_second_title(phrase) else None),
            *items,
        ]

    def _owner_first(self, phrase: Phrase, owner: Phrase) -> list[Item] | None:
        """As in "Iraq's PM" and "2-day visit"; None if the owner goes after "of"."""
        if (
            owner.marker != "का"
            or owner.clause
            or owner.owner
            or owner.participles
            or owner.partner
        ):
            return None
        first, last, head = owner.terms[0], owner.terms[-1], phrase.terms[-1]
        if last.kind in ("number", "adjective") and head.kind != "name":
            return self(owner)
        is_span = len(owner.terms) == 2 and first.kind == "number"
        if is_span and head.is_place:  # what is left of "a two-day visit to Goa"
            return []
        if is_span and (last.is_period or last.english == "matches"):
            return [Part(first.words(f"{first.english}-{singular(last.english)}"), SLIGHT)]
        is_person = name_start(phrase.terms) is not None
        if is_within(phrase, owner) and self.headline and len(owner.terms) == 1:
            return [Part([*self(owner), *added("'s")], NOTABLE)]
        if is_within(phrase, owner) or any(term.kind == "join" for term in owner.terms):
            return None
        if self.headline and is_person and (len(owner.terms) <= 3 or last.kind == "name"):
            return self(owner)
        is_label = self.headline and head.kind == "noun" and singular(head.english) not in _EMPTY
        if (
            is_label
            and (last.is_place or last.english.isupper() or phrase.terms[0].is_quantifier)
            and len(owner.terms) == 1
            and last.kind == "name"
        ):
            return [Part(self(owner), GRAVE)]
        if last.kind == "name" and last.english.islower() and len(owner.terms) == 1:
            return [Part(self(owner), RUINOUS)]
        if last.kind == "name" and (len(owner.terms) <= 2 or name_start(owner.terms) is not None):
            mark = added("'" if last.english.endswith("s") else "'s")
            cost = SLIGHT if head.kind == "name" else RUINOUS
            return None if phrase.terms[0].is_quantifier else [Part([*self(owner), *mark], cost)]
        is_plain = (
            all(term.kind in ("noun", "name") for term in owner.terms) and len(owner.terms) < 3
        )
        is_simple = sum(not term.is_quantifier for term in phrase.terms) == 1
        is_compound = self.headline and singular(head.english) in _COMPOUNDS
        if is_compound and is_plain and is_simple and last.kind == "noun" and not last.is_title:
            return [
                *(w for t in owner.terms[:-1] for w in t.words()),
                *last.words(singular(last.english)),
            ]
        if is_label and is_plain and is_simple and not (is_plural(last.english) or last.is_title):
            return [Part(self(owner), RUINOUS)]
        return None

    def _owner_last(self, phrase: Phrase, owner: Phrase) -> Part:
        assert owner.case
        head = phrase.terms[-1]
        noun = singular(head.english)
        if owner.clause and noun in _TAKE_TO and not has_doer(owner.clause):
            return Part(self.non_finite(owner.clause, "to"), RUINOUS)
        items = [*owner.case.words(), *self(owner)]
        if head.kind == "name":
            return Part(items, SLIGHT, 0.7)
        is_empty = noun in _EMPTY or sum(not term.is_quantifier for term in phrase.terms) == 1
        return Part(
            items,
            None
            if is_empty and self.headline and not head.is_title
            else RUINOUS
            if is_empty
            else NOTABLE
            if owner.marker != "का"
            else GRAVE,
        )
