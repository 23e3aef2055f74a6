"""What it costs to cut between two neighbouring words.

Most ill-formed headlines come from a wrong parse, which shows where a gap is closed. These costs
lean on word order and tags, so that they hold when the tree does not.
"""

from headgen.article import Word
from headgen.article.syntax import ancestors, is_verb
from headgen.article.words import TIME_TYPES
from headgen.language.english.lexicon import UNITS, words
from headgen.realizers.hybrid import costs
from headgen.realizers.hybrid.usage import is_person_noun

_NOUNS = ("NOUN", "PROPN")
# Verbs whose object goes on to a state: "leaves homes dark".
_RESULTATIVES = words("leave keep send get move bring drive push render declare")
_RESULTS = ("VBN", "VBG", "JJ", "JJR", "RBR", "RP")
_PARTICLES = words("away out up down off back apart aside ahead forward together")


def cost_of_gap_before(word: Word, head: Word) -> float:
    """After a gap, this dependent may seem to modify another word than its head."""
    if word.index < head.index:
        return 0.0
    if word.lower == "of" or word.dep in ("nummod", "neg"):
        return costs.INCOMPLETE
    is_place = word.lower == "in" and any(c.entity == "GPE" for c in word.children)
    match word.dep:
        case "prep" | "agent":
            if is_place or word.lower == "over":
                return costs.MINOR
            return costs.NOTABLE if is_verb(head) else costs.VAGUE
        case "cc":
            return costs.TRIVIAL if is_verb(head) else costs.CONFUSING
        case "relcl" | "acl" | "appos":
            return costs.CONFUSING
        case "advcl":
            return costs.MINOR
    return costs.NOTABLE if word.dep in ("advmod", "npadvmod") else 0.0


def cost_of_gap_after(word: Word, after: Word) -> float:
    """Of keeping `word` without the next one."""
    if word.lemma in UNITS | {"moment"} and after.lower in ("before", "after", "ago"):
        return costs.INCOMPLETE if word.dep != "pobj" else 0.0
    if after.index != word.index + 1 or after.entity in TIME_TYPES:
        return 0.0
    if _needs_next(word, after):
        return costs.INCOMPLETE
    if word.pos not in _NOUNS or after.pos not in _NOUNS or word.dep == "poss":
        return 0.0
    if after.entity == "PERSON" and is_person_noun(word):  # a title can stand alone
        return 0.0
    if word.dep not in ("compound", "nmod") or word.entity_start == after.entity_start >= 0:
        return costs.INCOMPLETE
    return 0.0 if word.is_name else costs.NOTABLE  # "US [airline] workers" still reads well


def _needs_next(word: Word, after: Word) -> bool:
    if word.pos in _NOUNS and after.tag in ("VBD", "VBZ", "VBP") and after.dep != "amod":
        verb = after.head if after.head and after.dep in ("aux", "auxpass") else after
        return verb not in ancestors(word) and after.dep != "acl"  # "a bill lawmakers [passed]"
    if word.dep == "dobj" and word.head is not None and word.head.lemma in _RESULTATIVES:
        return after.tag in _RESULTS
    return word.pos == "VERB" and after.lower in _PARTICLES
