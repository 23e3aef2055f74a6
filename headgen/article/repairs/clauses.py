"""Clauses that the parser hung from the wrong word."""

from collections.abc import Sequence
from itertools import takewhile

from headgen.article.repairs.attaching import attach
from headgen.article.syntax import PERIODS, SUBJECTS, ancestors, child, children
from headgen.article.words import Word

_ASK_SOMEONE = ("tell", "order", "urge", "ask", "force", "allow", "require", "advise")


def condition_hung_from_adverb(clause: Word) -> None:
    """In "could strike as early as May if talks fail", the strike has the condition."""
    is_condition = any(mark.lower in ("if", "unless") for mark in children(clause, "mark"))
    verb = next((word for word in ancestors(clause) if word.pos in ("VERB", "AUX")), None)
    if is_condition and verb is not None:
        attach(clause, verb, "advcl")


def range_hung_from_verb(opener: Word, words: Sequence[Word]) -> None:
    """In "sank to its lowest mark since May", it is the lowest since May."""
    phrase = opener.head if opener.dep == "mark" else opener
    is_span = any(c.entity == "DATE" and c.lemma in PERIODS for c in children(opener, "pobj"))
    if phrase is None or not opener.index or not (opener.lower == "since" or is_span):
        return
    before = words[opener.index - 1]
    line = [before, *ancestors(before)]
    below = takewhile(lambda word: word is not phrase.head, line)
    ranked = next((noun for noun in below if any(map(_is_rank, children(noun, "amod")))), None)
    if ranked is not None and phrase not in line and not before.is_punct:
        attach(phrase, ranked, phrase.dep)


def _is_rank(adjective: Word) -> bool:
    return adjective.tag == "JJS" or adjective.lower == "first"


def request_hung_from_object(clause: Word) -> None:
    """In "told staff who live nearby to come in", it is what they were told."""
    if child(clause, *SUBJECTS) or not any(aux.tag == "TO" for aux in clause.children):
        return
    noun = next((word for word in ancestors(clause) if word.dep == "dobj"), None)
    verb = noun.head if noun is not None else None
    if verb is not None and verb.lemma in _ASK_SOMEONE and not child(verb, "xcomp", "ccomp"):
        attach(clause, verb, "xcomp")
