"""Cut a clause into runs of words, each ended by a postposition, a verb or a new noun phrase."""

from dataclasses import dataclass

from headgen.hindi.translation.grammar import (
    OBJECT_PRONOUNS,
    SMALL_WORDS,
    WEEKDAYS,
)
from headgen.hindi.translation.remarks import list_goes_on
from headgen.hindi.translation.terms import NOMINALS, Term


@dataclass
class Run:
    terms: list[Term]
    end: Term | None = None  # a postposition or a verb
    is_joined: bool = False  # "and" comes before it

    @property
    def is_bare(self) -> bool:
        has_noun = any(term.kind in NOMINALS for term in self.terms)
        has_noun = has_noun and not self.terms[-1].key.endswith("दिन")
        return self.end is None and has_noun and self.terms[-1].key not in OBJECT_PRONOUNS


def runs_of(body: list[Term]) -> list[Run]:
    runs = [Run([])]
    for at, term in enumerate(body):
        held = runs[-1].terms
        if term.kind in ("case", "tie", "verb"):
            runs[-1].end = term
            runs.append(Run([]))
        elif term.kind == "comma" and not (held and list_goes_on(body, at)):
            runs.append(Run([]))
        elif held and _follows_tie(runs) and term.kind in ("noun", "adjective"):
            held.append(term)
        elif held and _starts_phrase(held[-1], term, body[at + 1 : at + 2]):
            runs.append(Run([term]))
        elif held or term.kind != "join":
            held.append(term)
        else:
            runs[-1].is_joined = True
    for run in runs:
        if run.terms and run.terms[-1].kind == "join" and (run is runs[-1] or run.end):
            run.terms.pop()  # it is "further", as in "और मज़बूत करना"
    return [run for run in runs if run.terms or run.end]


def _follows_tie(runs: list[Run]) -> bool:
    """Whether the last run is a lone adverb between a genitive and its noun."""
    tie = runs[-2].end if len(runs) > 1 else None
    return bool(tie and tie.kind == "tie") and [t.kind for t in runs[-1].terms] == ["adverb"]


def _starts_phrase(last: Term, term: Term, following: list[Term]) -> bool:
    if term.kind in ("join", "comma", "aside"):
        return False
    if last.kind == "adverb" and term.kind == "adjective" and last.key not in SMALL_WORDS:
        return False
    if {last.kind, term.kind} & {"time", "adverb", "pronoun"}:
        return last.kind != "join"
    if last.kind == "number" and last.english.startswith(("Rs", "$")):
        return term.kind == "name" or term.key.endswith("ों")
    if last.kind not in NOMINALS:
        return False
    if last.key == "दिन" or last.key.endswith(" दिन"):
        return True
    if term.kind == "number":
        counts = bool(following) and following[0].kind in ("noun", "adjective", "name")
        is_last = not following and last.kind == "noun" and last.key != "धारा"
        return not term.is_year and (counts or is_last or not term.english.isdigit())
    return term.english in WEEKDAYS or term.kind in ("determiner", "bound", "date")
