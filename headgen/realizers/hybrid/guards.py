"""A second lock, by word order alone, for where the parse has misplaced a "not" or an "if"."""

from collections.abc import Sequence, Set
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

from headgen.article import Word
from headgen.article.syntax import PERIODS, SUBJECTS, auxiliaries, child, is_finite
from headgen.meaning.lexicon import TAKE_CLAUSE, UNASSERTING_NOUNS, words
from headgen.meaning.qualifiers import is_rank

if TYPE_CHECKING:
    from headgen.realizers.hybrid.candidates import Candidate

_GUARDS = words("not n't never no neither allegedly alleged falsely nearly almost")
_SUPPOSING = ("imagine", "suppose")
_PAIRS = {"both": "and", "neither": "nor", "either": "or", "between": "and"}
_WATCHED = _GUARDS | {*_PAIRS, "a", "an", "all"}


def guards_of(sentence: Sequence[Word]) -> list[Word]:
    """The words that `_is_unguarded` has a rule for."""
    return [
        word
        for word in sentence
        if word.lower in _WATCHED or word.index < 3 or word.lemma in TAKE_CLAUSE or is_rank(word)
    ]


def keeps_guards(candidate: "Candidate") -> bool:
    kept = set(candidate.words)
    if any(map(_is_displaced, pairwise(candidate.words))):
        return False
    for statement in candidate.statements:
        sentence = statement.sentence.words
        if _loses_condition(statement.verb, sentence, kept):
            return False
        if _is_lifted(statement.verb, sentence):
            return False
        if any(_is_unguarded(word, sentence, kept) for word in statement.guards):
            return False
    return True


def _is_displaced(pair: tuple[Word, Word]) -> bool:
    """As in "released it said what is", from a tree whose branches cross."""
    first, second = pair
    return second.tag in ("WP", "WDT") and second.start < first.start


def _is_lifted(verb: Word, sentence: Sequence[Word]) -> bool:
    """Whether it follows "a tip that" or "imagine", and so is not the article's own word."""
    subject = child(verb, *SUBJECTS) or verb
    start = min(word.index for word in subject.subtree())
    if any(word.lower in _SUPPOSING for word in sentence[:2]):
        return True
    if start < 2 or sentence[start - 1].lower != "that":
        return False
    return sentence[start - 2].lemma in UNASSERTING_NOUNS


def _is_unguarded(word: Word, sentence: Sequence[Word], kept: Set[Word]) -> bool:
    later = sentence[word.index + 1 :]
    if word in kept and word.lower in ("a", "an"):  # the other one may be right for another word
        return any(not other.is_punct and other not in kept for other in later[:1])
    if is_rank(word) and word.lower not in ("least", "only"):
        return any((other in kept) != (word in kept) for other in _range_in_time(later))
    if word not in kept:
        if word.lower == "all":  # "all but confirms"
            return any(other.lower == "but" and other in kept for other in later[:1])
        if word.lower in _GUARDS:
            return next((other for other in later[:2] if other.is_content), None) in kept
        if word.pos == "VERB" and word.lemma in TAKE_CLAUSE:  # "a bug that they believe caused"
            return any(other in kept and other.tag in ("VBD", "VBZ") for other in later[:1])
        # "Kolontar, Hungary is being evacuated"
        is_town = word.pos == "PROPN" and word.index < 3 and len(later) > 1 and later[0].text == ","
        return (
            is_town
            and later[1] in kept
            and later[1].entity == "GPE"
            and later[1].dep in SUBJECTS
            and not any(w.tag == "IN" for w in sentence[: word.index])
        )
    is_contrast = (
        word.lower == "not"
        and any(other.tag == "IN" for other in later[:1])
        and word.head is not None
        and word.head.pos != "AUX"
    )
    partner = "but" if is_contrast else _PAIRS.get(word.lower)
    partners = [other for other in later[:15] if other.lower == partner]
    return bool(partners) and kept.isdisjoint(partners)


def _range_in_time(later: Sequence[Word]) -> list[Word]:
    """The "since" or "in ten years" without which a superlative would hold for all time."""
    phrase = takewhile(lambda word: not word.is_punct and not is_finite(word), later[:9])
    return [
        word
        for word in phrase
        if word.lower == "since"
        or (word.lower in ("in", "for") and any(map(_is_span, word.children)))
    ][:1]


def _is_span(noun: Word) -> bool:
    return noun.lemma in PERIODS and not any(c.lower == "the" for c in noun.children)


def _loses_condition(verb: Word, sentence: Sequence[Word], kept: Set[Word]) -> bool:
    modal = next((aux.lower for aux in auxiliaries(verb) if aux.tag == "MD"), "")
    if verb not in kept or not modal:
        return False
    conditions = [word for word in sentence if word.lower in ("if", "unless")]
    if modal != "would":  # which needs its condition wherever that stands
        own = takewhile(lambda word: word.text not in (",", ";"), sentence[verb.index :])
        later = [w for w in own if w in conditions and sentence[w.index - 1].lower != "even"]
        later += [word for word in conditions if word.index == 0]
        return bool(later) and kept.isdisjoint(later)
    conditions += [word for word in sentence[:1] if word.lower in ("had", "should", "were")]
    return bool(conditions) and kept.isdisjoint(conditions)
