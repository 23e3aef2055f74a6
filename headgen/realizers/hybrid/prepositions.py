"""What it costs to drop a prepositional phrase, or whatever else completes a verb."""

from headgen.article import Word
from headgen.article.syntax import child, children
from headgen.article.words import TIME_TYPES
from headgen.meaning.lexicon import words
from headgen.meaning.qualifiers import is_ranked
from headgen.realizers.hybrid import usage
from headgen.realizers.hybrid.costs import INCOMPLETE, LOST_POINT, NEVER
from headgen.realizers.hybrid.roles import is_person_noun

_COMPLEMENTS = ("dobj", "attr", "acomp", "oprd", "xcomp", "ccomp")
_TIME_PREPOSITIONS = words("in on at during over")


def cost_of_preposition(word: Word, head: Word) -> float:
    is_verb = head.pos == "VERB"
    is_first = word is next(c for c in head.children if c.lower == word.lower)
    if is_verb and is_first and (head.lemma, word.lower) in usage.GOVERNED:
        return 1.5 * INCOMPLETE
    in_preposition = head.dep == "pobj" and head.lower in usage.IN_PREPOSITIONS
    if head.pos in ("ADP", "SCONJ", "ADV") or head.dep == "prep" or word.lower == "than":
        return NEVER
    if (
        head.tag == "JJS"
        or word.lower in ("but", "except")
        or (in_preposition and word.index == head.index + 1)
    ):
        return NEVER
    if head.dep == "amod" and head.head is not None and head.index > head.head.index:
        return NEVER  # "a town close [to the border]"
    if head.pos == "NUM" and word.lower in ("in", "out"):
        return NEVER if head.entity != "DATE" and head.dep != "pobj" else 0.1  # "one [in four]"
    is_time = any(noun.entity in TIME_TYPES for noun in word.children)
    ranked = any(map(is_ranked, (head, *children(head, "dobj", "attr", "nsubj"))))
    if ranked and (word.lower in ("of", "since") or (word.lower in ("in", "for") and is_time)):
        return NEVER
    if ranked and word.lower == "after":  # "plays her first match [after a ban]"
        return INCOMPLETE
    if head.entity == "MONEY" and word.lower == "in" and not is_time:
        return 0.8  # "$5bn [in tax cuts]"
    if is_ranked(head) and word.lower in ("in", "among") and not child(head, "poss"):
        return NEVER
    if word.lower == "to" and any(c.lower == "from" for c in head.children):
        return 0.5
    if is_time and word.lower in _TIME_PREPOSITIONS and head.lemma not in ("last", "be"):
        return 0.0
    pull = usage.pull(head.lower, word.lower)
    if cost := cost_of_complement(word, head):
        return cost + 0.2 * pull
    before = [c for c in head.children if head.index < c.index < word.index]
    if is_verb and before and before[-1].dep == "dobj" and usage.is_light(before[-1]):
        # It may be the object's own, as in "opens an investigation into".
        return 0.5 if all(c.index < before[-1].index for c in before[-1].children) else 0.05
    if word.lower == "against" or (is_verb and word.lower in usage.framed(head.lemma)):
        return 0.3 + 0.1 * pull
    if word.lower == "of" and head.lemma in usage.PLACES and any(c.is_name for c in word.children):
        return INCOMPLETE  # "the state [of Maryland]"
    if head.pos == "NOUN" and (head.lemma, word.lower) in usage.RELATIONS and head.dep != "appos":
        return INCOMPLETE
    if word.lower == "of":
        is_deed = head.lemma.endswith(("ance", "tion", "ment", "ship", "sion"))
        # "A trail", "a barrage" and "a taste" are nothing without what they are of.
        is_one = any(c.lower in ("a", "an") for c in head.children) and not is_person_noun(head)
        return 0.3 + 0.2 * pull + max(0.7 * (is_one or usage.is_light(head)), 0.4 * is_deed)
    if is_verb and (word.lower == "over" or (word.lower == "for" and child(word, "pcomp"))):
        return LOST_POINT
    return 0.01 + (0.06 if is_verb else 0.14) * pull + 0.1 * (head.pos == "ADJ")


def cost_of_complement(word: Word, verb: Word) -> float:
    """The cost of dropping the first thing after a verb that has no object; otherwise 0."""
    if verb.pos not in ("VERB", "AUX") or word.dep in ("conj", "cc") or child(verb, *_COMPLEMENTS):
        return 0.0
    later = (c for c in verb.children if c.index > verb.index and c.dep not in ("punct", "prt"))
    timeless = (c for c in later if not any(w.entity in TIME_TYPES for w in (c, *c.children)))
    if min(timeless, key=lambda c: c.dep in ("advmod", "npadvmod"), default=None) is not word:
        return 0.0
    if word.dep == "prep" and child(word, "prep"):  # "left out of"
        return NEVER
    named = 0.4 * any(below.is_name for below in word.subtree())
    if child(verb, "auxpass"):
        if word.lower == "by":  # "was killed" is whole, "was caused" is not
            return 0.2 + 0.2 * usage.pull(verb.lower, "by") ** 2
        return 0.3 + named if word.lower in ("in", "at", "near", "after") else 0.8
    if usage.is_complete_alone(verb):
        return 0.2 + named
    return NEVER if verb.lemma == "be" else INCOMPLETE
