"""What it costs to drop a dependent, on the scale of salience, where a key word is worth 0.6.

It costs `NEVER` where grammar or `headgen.meaning` needs the word.
"""

from math import inf

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import SUBJECTS, ancestors, child, children, has_modal, is_finite
from headgen.article.words import TIME_TYPES
from headgen.meaning import qualifier
from headgen.meaning.lexicon import UNITS, words
from headgen.meaning.qualifiers import in_negative_scope, is_rank, is_ranked
from headgen.realizers.hybrid import usage
from headgen.realizers.hybrid.roles import is_person_noun
from headgen.realizers.hybrid.shortenings import is_partitive
from headgen.wordnet import noun_class

NEVER = inf
_INCOMPLETE = 1.8  # of a phrase that leaves the reader waiting for more
_COST_OF_POINT = 0.3  # of a purpose or a reason, which is often why an event is news
_WIDENING = 0.12  # of losing a restriction on what is denied or banned

_NEEDED = words(
    """nsubj nsubjpass csubj csubjpass expl dobj dative pobj pcomp attr acomp oprd xcomp ccomp prt
    case aux auxpass mark preconj quantmod"""
)
_COMPLEMENTS = ("dobj", "attr", "acomp", "oprd", "xcomp", "ccomp")
_RESTRICTIONS = ("prep", "relcl", "acl", "amod", "compound", "advcl", "nummod", "poss")
_VERBS = ("VERB", "AUX")
_MEASURES = frozenset({"MONEY", "PERCENT", "QUANTITY", "CARDINAL", *TIME_TYPES})
_ABSTRACT = words("noun.attribute noun.relation noun.cognition noun.possession noun.quantity")
_DIRECTIONS = words("weak strong low high poor bad good slow fall rise grow shrink decline limited")
_NEED_FIELD = words("minister secretary expert citizen national site giant maker body")
_TIME_PREPOSITIONS = words("in on at during over")


def cost_of_dropping(word: Word, head: Word) -> float:
    if word.dep in ("dobj", "attr", "oprd") and word is not child(head, word.dep):
        return 0.3  # a second object is a misparse
    if (
        word.dep == "xcomp"
        and head.dep == "xcomp"
        and child(head, "acomp", "attr")
        and head.lemma == "be"
    ):
        return _INCOMPLETE  # as likely a purpose as a complement
    if word.dep in _NEEDED or qualifier(word) or is_bound(word, head):
        return NEVER
    if word.index < head.index and any(w.tag[:1] == "W" for w in (word, *word.children)):
        return NEVER  # "in which", "whose"
    cost = max(_usual_cost(word, head), _cost_of_complement(word, head))
    if word.dep == "prep" and head.dep == "advcl" and qualifier(head):
        sets_terms = cost > 0.15 or any(w.pos == "NUM" for w in word.subtree())  # of a condition
        cost = NEVER if sets_terms else cost
    if head.dep == "csubj":
        cost += 0.8  # "talking [while driving] carries a fine"
    if word.index + 1 == head.index and word.dep in ("amod", "compound"):
        is_term = wordnet.synsets(f"{word.lower} {head.lemma}")  # "death penalty"
        cost += 1.0 if is_term else usage.stickiness(word.lower, head.lower)
    if word.index > head.index and any(c.lower in ("all", "every") for c in head.children):
        cost += 0.5
    if (
        head.dep == "dobj"
        and head.head is not None
        and head.head.lemma in ("take", "make")
        and word.index + 1 == head.index
        and word.dep == "amod"
    ):
        cost += 0.2  # "takes a [back] seat"
    return cost + _WIDENING if word.dep in _RESTRICTIONS and in_negative_scope(word) else cost


def is_bound(word: Word, head: Word) -> bool:
    """Whether the two are parts of one name or amount."""
    if word.entity_start == head.entity_start >= 0 and (word.is_name or word.entity in _MEASURES):
        return True
    if word.dep not in ("compound", "amod", "nmod", "nummod", "prep"):
        return False
    if word.index + 1 == head.index and word.pos == "PROPN" and head.pos == "NUM":
        return True
    titled = head.text[0].isupper() and head.pos == "PROPN"
    if word.dep == "prep":
        return titled and word.lower == "of" and any(c.pos == "PROPN" for c in word.children)
    is_owner = word.entity in ("GPE", "NORP") or (
        word.is_name and (head.entity == "PERSON" or is_person_noun(head))
    )
    return titled and not word.text[0].islower() and not is_owner


def _usual_cost(word: Word, head: Word) -> float:
    match word.dep:
        case "prep":
            return _cost_of_preposition(word, head)
        case "conj":
            return _cost_of_conjunct(word, head)
        case "amod":
            return _cost_of_adjective(word, head)
        case "advmod":
            return _cost_of_adverb(word, head)
        case "compound" | "nmod":
            return _cost_of_compound(word, head)
        case "acl" | "relcl":
            if head.pos in ("PRON", "DET", "NUM") or is_ranked(head):
                return NEVER
            completes = word.dep == "acl" and child(word, "mark", "aux") is not None
            # "Men who smoke risk cancer" is not true of men.
            verb = head.head if head.dep in SUBJECTS and head.tag == "NNS" else None
            general = (
                verb is not None
                and (next(iter(children(verb, "aux")), verb).tag == "VBP" or has_modal(verb))
                and verb.tag in ("VB", "VBP")
                and not child(head, "nummod")
            )
            completes |= head.lower in ("people", "person") and head.dep not in SUBJECTS
            return 0.05 + 0.45 * completes + 0.7 * general + 0.5 * usage.is_light(head)
        case "npadvmod":
            dates_clause = head.dep == "advcl" and word.index < head.index  # "years after"
            return NEVER if dates_clause or head.pos not in (*_VERBS, "NOUN", "PROPN") else 0.05
        case "det" | "predet":
            quantifies = word.lower in ("every", "each", "any", "all", "either")
            return NEVER if quantifies or head.entity in TIME_TYPES else 0.0
        case "nummod":
            # "Voters think" would speak for all of them.
            general = head.dep in SUBJECTS and head.head is not None and head.head.tag == "VBP"
            among = [above.tag for above in ancestors(head)][:2] == ["IN", "CD"]
            return NEVER if general or among or head.lower == "people" or head.tag == "NN" else 0.08
        case "poss":
            needed = is_partitive(head) or any(c.lower == "own" for c in head.children)
            if word.lower in ("my", "our", "your") or (needed and word.tag == "PRP$"):
                return NEVER
            return 0.0 if word.tag == "PRP$" else NEVER if is_ranked(head) else 0.1
        case "dep" | "parataxis":
            return 0.2 * word.is_content
        case "appos":
            return 0.4 * (word.entity == "PERSON" and head.dep in (*SUBJECTS, "conj"))
        case "advcl" if word.lower in ("killing", "injuring", "wounding", "leaving"):
            return 1.5 * _COST_OF_POINT
        case "advcl":
            return _COST_OF_POINT if any(aux.tag == "TO" for aux in word.children) else 0.03
    return 0.2 * (word.dep == "agent")


def _cost_of_adjective(word: Word, head: Word) -> float:
    among = [above.lower for above in ancestors(head)][:2] == ["of", "one"]
    if (
        among
        or any(degree.lower in ("too", "less", "least") for degree in word.children)
        or head.tag == "JJS"
        or head.lower in ("number", "way", "manner", "fashion")
        or word.lower in ("next", "last", "same")
        or (word.lower in ("additional", "extra", "further") and head.lemma in UNITS)
    ):
        return NEVER
    if is_ranked(head):  # "its two largest plants" are two plants, but most ranks have a range
        ranged = head.tag != "NNS" or head.dep == "attr" or child(head, "prep", "relcl", "acl")
        return NEVER if ranged or not is_rank(word) else 0.2
    defines = usage.is_light(head) and word.index + 1 == head.index
    if word.lemma in _DIRECTIONS and noun_class(head.lemma) in _ABSTRACT | {
        "noun.act",
        "noun.state",
    }:
        return 0.5  # "weak demand" does what demand does not
    return 0.4 if defines else 0.2 if word.tag == "JJR" else 0.02


def _cost_of_adverb(word: Word, head: Word) -> float:
    is_degree = any(w.tag in ("WRB", "RBR", "RBS", "RP") for w in word.subtree())
    if is_degree and word.index < head.index and not child(word, "npadvmod"):
        return NEVER
    if word.lower in ("ago", "as", "so", "far") or head.tag in ("JJS", "RBS", "RP"):
        return NEVER
    is_manner = word.lower.endswith("ly")
    if word.index == head.index + 1 and head.pos in _VERBS:  # "goes online", "acts responsibly"
        return 0.4 if is_manner else 0.8
    return 0.02 if is_manner else 0.15


def _cost_of_compound(word: Word, head: Word) -> float:
    numbered = any(c.pos == "NUM" and c.index == word.index + 1 for c in head.children)
    if numbered and word.pos == "PROPN":
        return NEVER  # "[Boeing] 777"
    if head.lemma in _NEED_FIELD and word.index + 1 == head.index:
        return 0.6
    vague = noun_class(head.lemma) in _ABSTRACT or head.lemma in usage.LIGHT_NOUNS
    return 0.02 if word.is_name else 0.3 if vague and word.index + 1 == head.index else 0.1


def _cost_of_preposition(word: Word, head: Word) -> float:
    is_verb = head.pos == "VERB"
    is_first = word is next(c for c in head.children if c.lower == word.lower)
    if is_verb and is_first and (head.lemma, word.lower) in usage.GOVERNED:
        return 1.5 * _INCOMPLETE
    in_preposition = head.dep == "pobj" and head.lower in usage.IN_PREPOSITIONS
    if head.pos in ("ADP", "SCONJ", "ADV") or head.dep == "prep" or word.lower == "than":
        return NEVER
    if (
        head.tag == "JJS"
        or word.lower in ("but", "except")
        or (in_preposition and word.index == head.index + 1)
    ):
        return NEVER
    is_time = any(noun.entity in TIME_TYPES for noun in word.children)
    ranked = any(map(is_ranked, (head, *children(head, "dobj", "attr", "nsubj"))))
    if ranked and (word.lower in ("of", "since") or (word.lower in ("in", "for") and is_time)):
        return NEVER
    if is_ranked(head) and word.lower in ("in", "among") and not child(head, "poss"):
        return NEVER
    if word.lower == "to" and any(c.lower == "from" for c in head.children):
        return 0.5
    if is_time and word.lower in _TIME_PREPOSITIONS and head.lemma not in ("last", "be"):
        return 0.0
    pull = usage.pull(head.lower, word.lower)
    if cost := _cost_of_complement(word, head):
        return cost + 0.2 * pull
    before = [c for c in head.children if head.index < c.index < word.index]
    if is_verb and before and before[-1].dep == "dobj" and usage.is_light(before[-1]):
        # It may be the object's own, as in "opens an investigation into".
        return 0.5 if all(c.index < before[-1].index for c in before[-1].children) else 0.05
    if word.lower == "against" or (is_verb and word.lower in usage.framed(head.lemma)):
        return 0.3 + 0.1 * pull
    if word.lower == "of" and head.lemma in usage.PLACES and any(c.is_name for c in word.children):
        return _INCOMPLETE  # "the state [of Maryland]"
    if word.lower == "of":
        is_deed = head.lemma.endswith(("ance", "tion", "ment", "ship", "sion"))
        return 0.2 + 0.2 * pull + max(0.6 * usage.is_light(head), 0.3 * is_deed)
    if is_verb and (word.lower == "over" or (word.lower == "for" and child(word, "pcomp"))):
        return _COST_OF_POINT
    return 0.01 + (0.06 if is_verb else 0.14) * pull + 0.1 * (head.pos == "ADJ")


def _cost_of_conjunct(word: Word, head: Word) -> float:
    first = next(above for above in ancestors(word) if above.dep != "conj" or above.head is None)
    is_role = first.dep == "nmod" and first.head is not None and first.head.entity == "PERSON"
    modifies = first.dep in ("compound", "nmod", "poss") and not is_role
    titles = [*children(first, "compound", "nmod"), *[first.head] * (first.dep == "appos")]
    counted = first.is_name and any(title and title.tag == "NNS" for title in titles)
    bare = all(c.dep in ("cc", "punct") for c in head.children if head.index < c.index < word.index)
    shares = bare and any(c.index > word.index and not c.is_punct for c in word.children)
    if (
        modifies
        or counted  # "drivers Ana Ruiz and Mara Voss"
        or usage.is_set_pair(head, word)
        or head.tag == "PRP"
        or (first.dep == "amod" and first.text.istitle())
        or (shares and head.pos == "VERB")
    ):
        return NEVER
    if any(cc.lower in ("but", "yet") for cc in children(head, "cc")):
        return 0.25
    return 0.03 if is_finite(word) else 0.3 if shares else 0.12


def _cost_of_complement(word: Word, verb: Word) -> float:
    """The cost of dropping the first thing after a verb that has no object; otherwise 0."""
    if verb.pos not in _VERBS or word.dep in ("conj", "cc") or child(verb, *_COMPLEMENTS):
        return 0.0
    later = (c for c in verb.children if c.index > verb.index and c.dep not in ("punct", "prt"))
    timeless = (c for c in later if not any(w.entity in TIME_TYPES for w in (c, *c.children)))
    if min(timeless, key=lambda c: c.dep in ("advmod", "npadvmod"), default=None) is not word:
        return 0.0
    if word.dep == "prep" and child(word, "prep"):  # "left out of"
        return NEVER
    if child(verb, "auxpass"):
        if word.lower == "by":  # "was killed" is whole, "was caused" is not
            return 0.2 + 0.2 * usage.pull(verb.lower, "by") ** 2
        return 0.3 if word.lower in ("in", "at", "near", "after") else 0.8
    return NEVER if verb.lemma == "be" else 0.2 if usage.is_complete_alone(verb) else _INCOMPLETE
