"""Which dependents a word cannot do without, and which a headline never takes."""

from headgen.article import Word
from headgen.article.phrases import SUBJECTS
from headgen.article.words import TIME_TYPES
from headgen.language.english.dates import DAYS
from headgen.realizers.hana.inflection import is_hedge

OBJECTS = frozenset("dobj dative attr acomp oprd xcomp ccomp".split())
_ESSENTIAL = (
    SUBJECTS
    | OBJECTS
    | frozenset("pobj pcomp aux auxpass prt mark case nummod quantmod det predet".split())
)
_QUALIFIERS = frozenset(
    "alleged suspected former possible potential fake false proposed attempted would-be few little "
    "vice prime more less fewer most least other first second third last next same no".split()
)
# Nouns and adjectives that say nothing without what follows them.
_INCOMPLETE = frozenset(
    "number series group kind sort type lot part member majority half percent % pair couple dozen "
    "hundred thousand million amount use end rest one lack sign wave round head result cause "
    "variety level set form range side verge brink face wake middle edge way effort attempt "
    "ability right chance possibility likelihood idea fact case matter piece string source "
    "light area aftermath midst course spite".split()
)
_CONDITIONS = frozenset({"if", "unless", "until"})


def is_needed(word: Word, head: Word) -> bool:
    """Whether the head would be ungrammatical, or say something else, without the word."""
    if word.dep in _ESSENTIAL or is_hedge(word) or is_condition(word):
        return True
    if word.tag == "$" or word.tag.startswith("W") or word.leans_left:
        return True
    if word.index < head.index and any(child.tag.startswith("W") for child in word.children):
        return word.dep == "prep"  # "in which"
    if word.entity and word.entity_start == head.entity_start:
        return True
    if word.dep == "conj":
        return _is_joint(head)
    if word.dep == head.dep == "compound" and word.index == head.index - 1:
        return True  # "Secretary General"
    if word.lower == "from" and any(child.dep == "pcomp" for child in word.children):
        return True  # "keeps them from leaving"
    if word.index == head.index - 1 and head.pos == "NOUN" and word.tag in ("NN", "VBG"):
        return True  # "death penalty", "failing grades"
    if word.dep in ("prep", "agent", "acl") and word.index > head.index:
        return _completes(word, head)
    if head.pos == "VERB" and word.dep in ("advmod", "advcl") and word.index > head.index:
        return _completes(word, head)
    is_qualifier = word.lower in _QUALIFIERS or word.tag in ("JJR", "JJS")
    return is_qualifier or (head.pos == "ADP" and word.index > head.index)


def _completes(word: Word, head: Word) -> bool:
    """Whether it is the first thing after a head that needs something: "depends on", "lack of"."""
    after = (c for c in head.children if c.index > head.index and c.dep != "prt")
    if word is not next((c for c in after if not is_noise(c)), None):
        return False
    if head.pos in ("VERB", "AUX"):
        objects = OBJECTS - {"xcomp"}  # "calls on them to act"
        return not any(child.dep in objects for child in head.children)
    return head.pos not in ("NOUN", "PROPN") or head.lemma in _INCOMPLETE


def _is_joint(word: Word) -> bool:
    """Whether its conjuncts belong together: a subject's, or those after "between" or "both"."""
    if word.dep == "conj" and word.head:
        return _is_joint(word.head)
    if word.dep in SUBJECTS:
        return True
    before = [*word.children, *([word.head] if word.head else [])]
    return any(other.dep == "preconj" or other.lower == "between" for other in before)


def is_condition(word: Word) -> bool:
    return word.dep == "advcl" and any(child.lower in _CONDITIONS for child in word.children)


def is_noise(word: Word) -> bool:
    """Punctuation, articles, asides and the day of the news."""
    if word.leans_left and not word.is_punct and word.dep != "appos":
        return False
    if word.is_punct or word.dep in ("cc", "parataxis", "intj", "dep", "meta"):
        return True
    if word.dep == "appos":
        return not word.is_name
    if word.dep == "det":
        return word.lower in ("a", "an", "the") and not (word.head and _needs_article(word.head))
    if word.dep == "prep" and word.lower == "on":
        return any(child.lower in DAYS for child in word.children)
    if word.dep in ("npadvmod", "advmod") and word.entity in TIME_TYPES:
        return word.head is not None and word.head.entity_start != word.entity_start
    if word.dep == "advmod" and word.lower == "here":
        return word.head is not None and word.head.lemma != "be"
    return word.lower in DAYS and word.dep in ("npadvmod", "poss")


def _needs_article(noun: Word) -> bool:
    """As in "a few" and "$5 a share"."""
    is_rate = noun.dep == "npadvmod" and noun.head is not None and noun.head.pos in ("NUM", "NOUN")
    return is_rate or any(word.lower in ("few", "little") for word in (noun, *noun.children))
