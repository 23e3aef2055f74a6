"""Phrase structure (S, NP, VP, PP, SBAR) projected from a dependency parse."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from headgen.article.words import Word

SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "csubjpass", "expl"})
_SUBORDINATE = frozenset({"relcl", "advcl", "acl", "csubj", "csubjpass", "pcomp"})
_NOUN_ADJUNCTS = frozenset({"relcl", "acl", "appos"})
_NOUN_ROLES = SUBJECTS | {"dobj", "pobj", "attr", "dative", "appos", "poss", "npadvmod", "oprd"}
_NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
_LABELS = {"ADJ": "ADJP", "ADV": "ADVP", "ADP": "PP", "SCONJ": "PP"}


@dataclass(eq=False)
class Phrase:
    """A node of the tree. A leaf has no children, and its label is its word's tag."""

    label: str
    head: Word
    children: tuple["Phrase", ...] = ()
    words: frozenset[int] = field(init=False)  # indices in the sentence; no punctuation

    def __post_init__(self) -> None:
        self.words = frozenset({self.head.index}).union(*(child.words for child in self.children))

    def walk(self) -> Iterator["Phrase"]:
        """This phrase and all below it, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()


def project(word: Word) -> Phrase:
    """The largest phrase that a word heads."""
    dependents = list(_dependents(word))
    if word.dep in ("prep", "agent") or (word.dep == "dative" and word.pos == "ADP"):
        return _phrase("PP", word, [_leaf(word), *map(project, dependents)])
    is_verb = word.pos in ("VERB", "AUX") and word.dep not in ("aux", "auxpass", "amod")
    if is_verb or any(d.dep in SUBJECTS for d in dependents):
        return _clause(word, dependents)
    if word.pos in _NOMINAL or word.dep in _NOUN_ROLES:
        if dependents or word.dep in _NOUN_ROLES or word.dep in ("conj", "ROOT"):
            return _noun_phrase(word, dependents)
    elif dependents:
        label = _LABELS.get(word.pos, "X")
        return _phrase(label, word, [_leaf(word), *map(project, dependents)])
    return _leaf(word)


def _dependents(word: Word) -> Iterator[Word]:
    for child in word.children:
        if child.is_punct:
            yield from _dependents(child)
        else:
            yield child


def _leaf(word: Word) -> Phrase:
    return Phrase(word.tag, word)


def _phrase(label: str, head: Word, children: Iterable[Phrase]) -> Phrase:
    return Phrase(label, head, tuple(sorted(children, key=lambda child: min(child.words))))


def _noun_phrase(noun: Word, dependents: list[Word]) -> Phrase:
    """Clauses, appositions and conjuncts make NP over NP. PPs attach flat, so that the
    XP-over-XP rule cannot take "of people" from "hundreds of people". So do the conjuncts of a
    subject or of "between", without which "India have agreed" would be left."""
    inseparable = noun.dep in SUBJECTS or (noun.head is not None and noun.head.lower == "between")
    adjuncts = _NOUN_ADJUNCTS if inseparable else _NOUN_ADJUNCTS | {"conj", "cc"}
    outer = [d for d in dependents if d.dep in adjuncts and d.index > noun.index]
    inner = [_leaf(noun), *(project(d) for d in dependents if d not in outer)]
    core = _phrase("NP", noun, inner)
    return _phrase("NP", noun, [core, *map(project, outer)]) if outer else core


def _clause(verb: Word, dependents: list[Word]) -> Phrase:
    conjuncts = [d for d in dependents if d.dep == "conj" and d.index > verb.index]
    clauses = [d for d in conjuncts if any(child.dep in SUBJECTS for child in d.children)]
    links = [d for d in dependents if d.dep == "cc" and d.index > verb.index]
    last_verb = max((d.index for d in conjuncts if d not in clauses), default=-1)
    if clauses:
        clauses += [link for link in links if link.index > last_verb]
    verbs = [d for d in conjuncts + links if d not in clauses]
    rest = [d for d in dependents if d not in verbs and d not in clauses]

    openers = [d for d in rest if d.index < verb.index and _opens_clause(d, verb)]
    subjects = [d for d in rest if d.dep in SUBJECTS and d not in openers]
    subject_at = max((d.index for d in subjects), default=-1)
    before = [
        d for d in rest if d.index < min(subject_at, verb.index) and d not in openers + subjects
    ]
    inside = [d for d in rest if d not in openers + subjects + before]

    phrase = _phrase("VP", verb, [_leaf(verb), *map(project, inside)])
    if verbs:
        phrase = _phrase("VP", verb, [phrase, *map(project, verbs)])
    if subjects or verb.head is None:
        phrase = _phrase("S", verb, [phrase, *map(project, before + subjects)])
    if clauses:
        phrase = _phrase("S", verb, [phrase, *map(project, clauses)])
    if openers or verb.dep == "advcl" or (verb.dep in _SUBORDINATE and subjects):
        phrase = _phrase("SBAR", verb, [phrase, *map(project, openers)])
    return phrase


def _opens_clause(word: Word, verb: Word) -> bool:
    """Whether this is the "that", "because" or "who" of a subordinate clause."""
    if verb.head is None:
        return False
    return word.dep == "mark" or (word.tag.startswith("W") and verb.dep != "conj")
