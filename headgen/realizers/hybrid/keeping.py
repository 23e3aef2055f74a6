"""What it costs to keep a dependent, or to keep a noun without any."""

from collections.abc import Sequence
from itertools import takewhile

from headgen.article import Word
from headgen.article.syntax import SUBJECTS, ancestors, child, children
from headgen.meaning.lexicon import KIN, words
from headgen.realizers.hybrid.costs import NEVER
from headgen.realizers.hybrid.usage import GOVERNED, LIGHT_NOUNS, is_vague
from headgen.wordnet import noun_class

_VERBS = ("VERB", "AUX")
_CONNECTIVES = words(
    """also however meanwhile moreover nevertheless nonetheless instead then now thus therefore so
    here there indeed furthermore anyway actually really later earlier recently currently"""
)
_OPENS_CLAUSE = ("WDT", "WP", "WRB", "TO", ":", ",")
_NOWHERE = [[place, "the"] for place in ("country", "city", "region", "area", "state")]
_AFTER_COMMA = words("including after despite amid following")  # other prepositions open asides


def cost_of_keeping(word: Word, head: Word, mark: str) -> float:
    """`mark` is the punctuation before the phrase. What cannot be dropped is kept regardless."""
    if word.dep in ("dep", "meta", "intj", "parataxis"):
        return NEVER
    if word.dep == "advmod" and word.lower in _CONNECTIVES and not word.children:
        return 0.0 if head.pos in ("ADJ", "ADV") else NEVER
    if word.dep == "conj" and (word.pos in _VERBS) != (head.pos in _VERBS) and head.pos != "ADJ":
        return NEVER  # unlike things joined are a misparse
    if word.dep == "conj" and word.entity == "PERSON" and noun_class(head.lemma) == "noun.act":
        return NEVER
    crossing = (w for below in children(word, "ccomp") for w in below.children)
    if word.dep == "relcl" and any(w.index < word.index for w in crossing):
        return NEVER  # "a model that it said would be free" has no order as a tree
    if word.index < head.index:
        if word.dep in ("prep", "advcl", "npadvmod") and head.pos in _VERBS:
            return NEVER  # it would part a subject from its verb
        return 0.08 if word.tag == "PRP$" else 0.04 * (word.dep == "advmod")
    before_object = any(noun.index > word.index for noun in children(head, "dobj"))
    if word.dep in ("prep", "npadvmod") and before_object:
        return NEVER
    if word.lower == "in" and [w.lower for w in word.subtree()][1:] in _NOWHERE:
        return 0.3
    if mark and word.dep not in ("conj", "cc"):
        return _cost_of_aside(word, head) if mark == "," else NEVER
    return {"relcl": 0.05, "advmod": 0.04, "npadvmod": 0.1}.get(word.dep, 0.0)


def is_half_clause(link: Word, sentence: Sequence[Word]) -> bool:
    """Whether "as a flock of geese" is really the start of "as a flock of geese landed"."""
    if link.dep != "prep" or link.lower not in ("as", "after", "before") or link.head is None:
        return False
    if link.index < link.head.index or (link.head.lemma, "as") in GOVERNED:
        return False
    later = takewhile(lambda word: word.tag not in _OPENS_CLAUSE, sentence[link.index + 1 :])
    verb = next((word for word in later if word.tag in ("VBD", "VBZ") and word.dep != "amod"), None)
    return verb is not None and verb not in ancestors(link) and not child(verb, *SUBJECTS)


def cost_of_bareness(noun: Word) -> float:
    """The cost of a noun left with none of the words that said which one is meant."""
    if noun.pos != "NOUN" or not any(w.is_content and w is not noun for w in noun.subtree()):
        return 0.0
    if noun.dep in SUBJECTS and any(c.is_name for c in noun.children):
        return 0.4  # "[Iranian] representatives"
    named = noun.head.entity if noun.head is not None and noun.dep == "compound" else ""
    describes = named == "ORG" or (named == "PERSON" and noun.lemma in ("head", "member"))
    if noun.dep == "attr" or describes:  # "[Korean] corporation Acme"
        return 1.2
    if noun.lemma in LIGHT_NOUNS or noun.lemma in KIN:
        return 0.7 if noun.dep in ("dobj", "pobj", *SUBJECTS) and noun.lemma not in KIN else 0.4
    return 0.3 if is_vague(noun.lemma) else {"conj": 0.2, "pobj": 0.1}.get(noun.dep, 0.04)


def _cost_of_aside(word: Word, head: Word) -> float:
    if any(above.dep in SUBJECTS for above in ancestors(word)):
        return NEVER
    match word.dep:
        case "appos":
            return 0.15 if word.entity == head.entity == "GPE" else NEVER
        case "prep":
            return 0.0 if word.lower in _AFTER_COMMA else NEVER
        case "dobj" | "attr" | "oprd" | "npadvmod" | "nummod":
            return NEVER
    return 0.15 if word.dep in ("relcl", "acl") else 0.0
