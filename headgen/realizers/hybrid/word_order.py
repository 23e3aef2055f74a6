"""Checks on a finished headline by word order, in case the parse misplaced a "not" or an "if"."""

from collections.abc import Sequence, Set
from itertools import takewhile

from headgen.article import Word
from headgen.article.syntax import SUBJECTS, ancestors, auxiliaries, child, is_finite
from headgen.language.english.dates import PERIODS
from headgen.language.english.lexicon import HEARSAY_ADVERBS, UNASSERTING_NOUNS, words
from headgen.meaning.qualifiers import is_rank

_QUALIFIERS = HEARSAY_ADVERBS | words("not n't never no neither alleged falsely nearly almost")
_PARTNERS = {"both": "and", "neither": "nor", "either": "or", "between": "and"}
_REACH = 15  # words within which a partner or a range is looked for


def companions(sentence: Sequence[Word]) -> list[tuple[Word, Word]]:
    """Pairs of words, of which the first may be kept only with the second."""
    pairs = []
    for word in sentence:
        later = sentence[word.index + 1 : word.index + 1 + _REACH]
        if word.lower in _QUALIFIERS:
            pairs += [(other, word) for other in later[:2] if other.is_content][:1]
        if word.lower in ("a", "an"):  # the other one may be right for another word
            pairs += [(word, other) for other in later[:1] if not other.is_punct]
        if word.lower == "as":  # "as soon [as]"
            pairs += [(word, other) for other in later[1:2] if other.lower == "as"]
        if partner := _PARTNERS.get(word.lower):
            pairs += [(word, other) for other in later if other.lower == partner][:1]
        if is_rank(word) and word.lower not in ("least", "only") and (span := _time_range(later)):
            pairs += [(word, span), (span, word)]
        if word.lower in ("as", "after", "before") and word.dep == "prep":  # "as geese [landed]"
            phrase = takewhile(lambda w: not w.is_punct and w.tag[0] != "W", later)
            verbs = (w for w in phrase if w.tag in ("VBD", "VBZ") and w not in ancestors(word))
            pairs += [(word, verb) for verb in verbs if not child(verb, *SUBJECTS)][:1]
    return pairs


def is_supposed(verb: Word, sentence: Sequence[Word]) -> bool:
    """Whether it follows "a tip that" or "imagine", and so is not the article's own word."""
    if any(word.lower in ("imagine", "suppose") for word in sentence[:2]):
        return True
    start = min(word.index for word in (child(verb, *SUBJECTS) or verb).subtree())
    follows_that = start >= 2 and sentence[start - 1].lower == "that"
    return follows_that and sentence[start - 2].lemma in UNASSERTING_NOUNS


def loses_condition(verb: Word, sentence: Sequence[Word], kept: Set[Word]) -> bool:
    modal = next((aux.lower for aux in auxiliaries(verb) if aux.tag == "MD"), "")
    if verb not in kept or not modal:
        return False
    conditions = [word for word in sentence if word.lower in ("if", "unless")]
    if modal == "would":  # which needs its condition wherever that stands
        conditions += [word for word in sentence[:1] if word.lower in ("had", "should", "were")]
    else:
        clause = takewhile(lambda word: word.text not in (",", ";"), sentence[verb.index :])
        own = {sentence[0], *(w for w in clause if sentence[w.index - 1].lower != "even")}
        conditions = [word for word in conditions if word in own]
    return bool(conditions) and kept.isdisjoint(conditions)


def _time_range(later: Sequence[Word]) -> Word | None:
    """The "since" or "in ten years" without which a superlative would hold for all time."""
    for word in takewhile(lambda word: not word.is_punct and not is_finite(word), later):
        is_period = any(noun.lemma in PERIODS and noun.tag == "NNS" for noun in word.children)
        if word.lower == "since" or (word.lower in ("in", "for") and is_period):
            return word
    return None
