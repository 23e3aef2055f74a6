"""What it costs to drop a dependent.

It costs `NEVER` where grammar or `headgen.meaning` needs the word.
"""

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import SUBJECTS, ancestors, child, children, is_finite
from headgen.article.words import TIME_TYPES
from headgen.meaning import qualifier
from headgen.meaning.lexicon import UNITS, words
from headgen.meaning.qualifiers import is_rank, is_ranked
from headgen.realizers.hybrid import usage
from headgen.realizers.hybrid.costs import INCOMPLETE, LOST_POINT, NEVER
from headgen.realizers.hybrid.prepositions import cost_of_complement, cost_of_preposition
from headgen.realizers.hybrid.roles import is_person_noun
from headgen.realizers.hybrid.shortenings import is_partitive
from headgen.realizers.hybrid.widening import cost_of_widening
from headgen.wordnet import noun_class

_NEEDED = words(
    """nsubj nsubjpass csubj csubjpass expl dobj dative pobj pcomp attr acomp oprd xcomp ccomp prt
    case aux auxpass mark preconj quantmod"""
)
_VERBS = ("VERB", "AUX")
_MEASURES = frozenset({"MONEY", "PERCENT", "QUANTITY", "CARDINAL", *TIME_TYPES})
_ABSTRACT = words("noun.attribute noun.relation noun.cognition noun.possession noun.quantity")
_DIRECTIONS = words("weak strong low high poor bad good slow fall rise grow shrink decline limited")
_ANYONE = words("people person man woman")
_ARMS_OF_STATE = words("military army navy government ministry parliament president economy")
_NEED_MANNER = words("word regard receive know view treat time")  # "[highly] regarded"
_MANY_SENSES = 7
_NEED_FIELD = words("minister secretary expert citizen national site giant maker body party worker")


def cost_of_dropping(word: Word, head: Word) -> float:
    if word.dep in ("dobj", "attr", "oprd") and word is not child(head, word.dep):
        return 0.3  # a second object is a misparse
    if (
        word.dep == "xcomp"
        and head.dep == "xcomp"
        and child(head, "acomp", "attr")
        and head.lemma == "be"
    ):
        return INCOMPLETE  # as likely a purpose as a complement
    if word.dep in _NEEDED or qualifier(word) or is_bound(word, head):
        return NEVER
    if word.index < head.index and any(w.tag[:1] == "W" for w in (word, *word.children)):
        return NEVER  # "in which", "whose"
    if _stands_for_it(word, head):
        return NEVER
    cost = max(_usual_cost(word, head), cost_of_complement(word, head))
    if word.dep == "prep" and head.dep == "advcl" and qualifier(head):
        sets_terms = cost > 0.15 or any(w.pos == "NUM" for w in word.subtree())  # of a condition
        cost = NEVER if sets_terms else cost
    if head.dep == "csubj":
        cost += 0.8  # "talking [while driving] carries a fine"
    if word.index + 1 == head.index and word.dep in ("amod", "compound"):
        is_term = wordnet.synsets(f"{word.lower} {head.lemma}")  # "death penalty"
        cost += 1.0 if is_term else usage.stickiness(word.lower, head.lower)
    if word.index + 1 == head.index and head.dep == "compound" and not word.is_name:
        cost += 0.3  # "[fiscal] cliff talks"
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
    return cost + cost_of_widening(word, head)


def _stands_for_it(clause: Word, head: Word) -> bool:
    """As in "it is important [for them to know]"."""
    verb = head.head if head.dep in ("acomp", "attr") else head
    subject = child(verb, "nsubj") if verb is not None else None
    is_infinitive = clause.dep in ("advcl", "relcl") and any(c.tag == "TO" for c in clause.children)
    is_quality = verb is not None and (verb.lemma == "be" or verb.pos == "ADJ")
    return is_infinitive and is_quality and subject is not None and subject.lower == "it"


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
            return cost_of_preposition(word, head)
        case "conj":
            return _cost_of_conjunct(word, head)
        case "amod":
            return _cost_of_adjective(word, head)
        case "advmod":
            return _cost_of_adverb(word, head)
        case "compound" | "nmod":
            return _cost_of_compound(word, head)
        case "acl" | "relcl":
            is_idiom = head.dep == "pobj" and head.lower in ("course", "track", "pace", "verge")
            postponed = any(c.lower == "it" for c in head.children)  # "makes it a crime [to]"
            is_idiom |= head.dep == "attr" and child(word, "mark") is not None  # "is proof [that]"
            if head.pos in ("PRON", "DET", "NUM") or is_ranked(head) or is_idiom or postponed:
                return NEVER
            completes = word.dep == "acl" and child(word, "mark", "aux") is not None
            completes |= head.lemma in _ANYONE and head.dep not in SUBJECTS
            return 0.05 + 0.8 * completes + 0.5 * usage.is_light(head)
        case "npadvmod":
            dates_clause = head.dep == "advcl" and word.index < head.index  # "years after"
            return NEVER if dates_clause or head.pos not in (*_VERBS, "NOUN", "PROPN") else 0.05
        case "det" | "predet":
            quantifies = word.lower in ("every", "each", "any", "all", "either", "both")
            return NEVER if quantifies or head.entity in TIME_TYPES else 0.0
        case "nummod":
            # "Voters think" would speak for all of them.
            general = head.dep in SUBJECTS and head.head is not None and head.head.tag == "VBP"
            among = [above.tag for above in ancestors(head)][:2] == ["IN", "CD"]
            among |= (
                head.dep == "conj"
                and head.head is not None
                and child(head.head, "nummod") is not None
            )
            needed = general or among or head.lemma in ("people", "count") or head.tag == "NN"
            return NEVER if needed else 0.3 if head.dep == "dobj" else 0.08
        case "poss":
            needed = is_partitive(head) or any(c.lower == "own" for c in head.children)
            if word.lower in ("my", "our", "your") or (needed and word.tag == "PRP$"):
                return NEVER
            if word.entity == "GPE" and head.dep in SUBJECTS and head.lemma in _ARMS_OF_STATE:
                return 0.8
            return 0.0 if word.tag == "PRP$" else NEVER if is_ranked(head) else 0.1
        case "dep" | "parataxis":
            return 0.2 * word.is_content
        case "appos":
            return 0.4 * (word.entity == "PERSON" and head.dep in (*SUBJECTS, "conj"))
        case "advcl" if is_ranked(head):
            return NEVER
        case "advcl" if word.lower in ("killing", "injuring", "wounding", "leaving"):
            return 1.5 * LOST_POINT
        case "advcl":
            return LOST_POINT if any(aux.tag == "TO" for aux in word.children) else 0.03
    return 0.2 * (word.dep == "agent")


def _cost_of_adjective(word: Word, head: Word) -> float:
    among = [above.lower for above in ancestors(head)][:2] == ["of", "one"]
    if (
        among
        or any(degree.lower in ("too", "less", "least") for degree in word.children)
        or head.tag == "JJS"
        or (word.lower == "latest" and child(head, "relcl", "acl") is not None)
        or head.lemma in ("high", "low")
        or head.lower in ("number", "way", "manner", "fashion")
        or word.lower in ("next", "last", "same", "own")
        or (word.lower in ("additional", "extra", "further") and head.lemma in UNITS)
    ):
        return NEVER
    if is_ranked(head):  # "its two largest plants" are two plants, but most ranks have a range
        ranged = head.tag != "NNS" or head.dep == "attr" or child(head, "prep", "relcl", "acl")
        return NEVER if ranged or not is_rank(word) else 0.2
    defines = (usage.is_light(head) or head.lemma in _NEED_FIELD) and word.index + 1 == head.index
    if word.entity == "NORP" and head.dep in SUBJECTS and head.lemma in _ARMS_OF_STATE:
        return 0.8
    if word.lemma in _DIRECTIONS and noun_class(head.lemma) in _ABSTRACT | {
        "noun.act",
        "noun.state",
    }:
        return 0.5  # "weak demand" does what demand does not
    return 0.9 if word.tag == "JJR" else 0.55 if defines else 0.02


def _cost_of_adverb(word: Word, head: Word) -> float:
    is_degree = any(w.tag in ("WRB", "RBR", "RBS", "RP") for w in word.subtree())
    if is_degree and word.index < head.index and not child(word, "npadvmod"):
        return NEVER
    follows_not = any(c.dep == "neg" and c.index + 1 == word.index for c in head.children)
    if follows_not or word.lower in ("only", "solely", "entirely"):
        return NEVER
    if head.tag == "VBN" and word.index + 1 == head.index:
        if head.lemma in _NEED_MANNER:
            return NEVER
        if head.dep == "amod":
            return 0.8  # "a [closely] followed race"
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
    vague = (
        noun_class(head.lemma) in _ABSTRACT
        or head.lemma in usage.LIGHT_NOUNS
        or len(wordnet.synsets(head.lemma, "NOUN")) >= _MANY_SENSES  # "[apartment] block"
    )
    return 0.02 if word.is_name else 0.4 if vague and word.index + 1 == head.index else 0.1


def _cost_of_conjunct(word: Word, head: Word) -> float:
    first = next(above for above in ancestors(word) if above.dep != "conj" or above.head is None)
    is_role = first.dep == "nmod" and first.head is not None and first.head.entity == "PERSON"
    modifies = first.dep in ("compound", "nmod", "poss") and not is_role
    titles = [*children(first, "compound", "nmod"), *[first.head] * (first.dep == "appos")]
    counted = first.is_name and any(title and title.tag == "NNS" for title in titles)
    bare = all(c.dep in ("cc", "punct") for c in head.children if head.index < c.index < word.index)
    shares = bare and any(c.index > word.index and not c.is_punct for c in word.children)
    shares = shares and not child(word, *SUBJECTS)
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
