"""What it costs to drop a dependent: `NEVER` where grammar or `headgen.meaning` needs it."""

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import SUBJECTS, ancestors, child, children, is_finite, is_verb
from headgen.article.words import TIME_TYPES
from headgen.language.english.lexicon import words
from headgen.meaning import qualifier
from headgen.meaning.qualifiers import is_rank, is_ranked
from headgen.realizers.hybrid import costs, usage
from headgen.realizers.hybrid.prepositions import cost_of_complement, cost_of_preposition
from headgen.realizers.hybrid.restrictions import cost_of_lost_restriction
from headgen.realizers.hybrid.shortenings import is_partitive

_NEEDED = words(
    """nsubj nsubjpass csubj csubjpass expl dobj dative pobj pcomp attr acomp oprd xcomp ccomp prt
    case aux auxpass mark preconj quantmod"""
)
_MEASURES = frozenset({"MONEY", "PERCENT", "QUANTITY", "CARDINAL", *TIME_TYPES})
_QUANTIFIERS = words("every each any all either both")
_NEEDED_ADVERBS = words("only solely entirely ago as so far")
_NEEDED_ADJECTIVES = words("next last same own")
_NEED_MODIFIER = words("high highs low lows number way")
_DEGREE_TAGS = ("WRB", "RBR", "RBS", "RP")


def cost_of_dropping(word: Word, head: Word) -> float:
    opens_clause = word.index < head.index and any(w.tag[:1] == "W" for w in (word, *word.children))
    if word.dep in _NEEDED or opens_clause or qualifier(word) or _are_one_name(word, head):
        return costs.NEVER
    cost = max(_cost_by_relation(word, head), cost_of_complement(word, head))
    is_in_condition = word.dep == "prep" and head.dep == "advcl" and qualifier(head)
    if is_in_condition and (cost >= costs.NOTABLE or any(w.pos == "NUM" for w in word.subtree())):
        return costs.NEVER
    if word.index + 1 == head.index and word.dep in ("amod", "compound"):
        is_term = wordnet.synsets(f"{word.lower} {head.lemma}")  # "death penalty"
        cost += costs.CONFUSING if is_term else usage.stickiness(word.lower, head.lower)
        if head.dep == "compound" and not word.is_name:  # "[fiscal] cliff talks"
            cost += costs.NOTABLE
    return cost + cost_of_lost_restriction(word, head)


def _are_one_name(word: Word, head: Word) -> bool:
    """Whether the two are parts of one name or amount."""
    if word.entity_start == head.entity_start >= 0 and (word.is_name or word.entity in _MEASURES):
        return True
    if head.pos != "PROPN" or not head.text[0].isupper():
        return False
    if word.dep == "prep":
        return word.lower == "of" and any(c.pos == "PROPN" for c in word.children)
    is_person = head.entity == "PERSON" or usage.is_person_noun(head)
    is_owner = word.entity in ("GPE", "NORP") or (word.is_name and is_person)  # "[US] President"
    is_modifier = word.dep in ("compound", "amod", "nmod", "nummod")
    return is_modifier and not word.text[0].islower() and not is_owner


def _cost_by_relation(word: Word, head: Word) -> float:
    match word.dep:
        case "prep":
            return cost_of_preposition(word, head)
        case "conj":
            return _cost_of_conjunct(word, head)
        case "amod" | "compound" | "nmod":
            return _cost_of_modifier(word, head)
        case "advmod":
            return _cost_of_adverb(word, head)
        case "acl" | "relcl" | "advcl":
            return _cost_of_clause(word, head)
        case "nummod":
            return _cost_of_number(head)
        case "npadvmod":
            dates_clause = head.dep == "advcl" and word.index < head.index  # "[years] after"
            is_degree = not is_verb(head) and head.pos not in ("NOUN", "PROPN")
            return costs.NEVER if dates_clause or is_degree else costs.TRIVIAL
        case "det" | "predet" if word.lower in _QUANTIFIERS or head.entity in TIME_TYPES:
            return costs.NEVER
        case "poss" if word.tag == "PRP$":
            is_needed = word.lower in ("my", "our", "your") or is_partitive(head)
            return costs.NEVER if is_needed else 0.0
        case "poss":
            return costs.NEVER if is_ranked(head) else costs.MINOR
        case "appos" if word.entity == "PERSON" and head.dep in (*SUBJECTS, "conj"):
            return costs.VAGUE
        case "agent" | "dep" | "parataxis" if word.dep == "agent" or word.is_content:
            return costs.NOTABLE
    return 0.0


def _cost_of_modifier(word: Word, noun: Word) -> float:
    is_nearest = word.index + 1 == noun.index
    if word.lower in _NEEDED_ADJECTIVES or noun.lower in _NEED_MODIFIER:
        return costs.NEVER
    if word.dep != "amod":
        if word.is_name:
            return costs.TRIVIAL
        return costs.VAGUE if is_nearest and usage.has_many_senses(noun.lemma) else costs.MINOR
    is_one_of = [above.lower for above in ancestors(noun)][:2] == ["of", "one"]
    if is_one_of or is_ranked(noun) or is_rank(noun):
        return costs.NEVER
    if word.tag == "JJR":
        return costs.CONFUSING
    return costs.VAGUE if is_nearest and usage.is_light(noun) else costs.TRIVIAL


def _cost_of_adverb(word: Word, head: Word) -> float:
    is_degree = word.index < head.index and any(w.tag in _DEGREE_TAGS for w in word.subtree())
    follows_not = any(c.index + 1 == word.index for c in children(head, "neg"))  # "not [fully]"
    if is_degree or follows_not or word.lower in _NEEDED_ADVERBS or is_rank(head):
        return costs.NEVER
    is_manner = word.lower.endswith("ly")
    if word.index == head.index + 1 and is_verb(head):  # "acts [responsibly]", "goes [online]"
        return costs.VAGUE if is_manner else costs.CONFUSING
    return costs.TRIVIAL if is_manner else costs.MINOR


def _cost_of_clause(clause: Word, head: Word) -> float:
    if is_ranked(head):
        return costs.NEVER
    if clause.dep == "advcl":
        is_purpose = any(aux.tag == "TO" for aux in clause.children)
        is_toll = clause.lower in ("killing", "injuring", "wounding", "leaving")
        return costs.NOTABLE if is_purpose or is_toll else costs.TRIVIAL
    if head.pos in ("PRON", "DET", "NUM"):  # "those [who stayed]"
        return costs.NEVER
    cost = costs.VAGUE if usage.is_light(head) else costs.TRIVIAL
    is_content = clause.dep == "acl" and child(clause, "mark", "aux")  # "a plan [to close it]"
    return cost + costs.CONFUSING if is_content else cost


def _cost_of_number(noun: Word) -> float:
    # Without its number, "[three] voters think" would speak for all of them.
    is_general = noun.dep in SUBJECTS and noun.head is not None and noun.head.tag == "VBP"
    is_whole = [above.tag for above in ancestors(noun)][:2] == ["IN", "CD"]  # "two of [five] ships"
    if is_general or is_whole or noun.lemma in ("people", "count") or noun.tag == "NN":
        return costs.NEVER
    return costs.NOTABLE if noun.dep in ("dobj", "conj") else costs.MINOR


def _cost_of_conjunct(word: Word, head: Word) -> float:
    is_modifier = head.dep in ("compound", "nmod", "poss") or head.entity == "NORP"
    is_role = head.dep == "nmod" and head.head is not None and head.head.entity == "PERSON"
    if (is_modifier and not is_role) or usage.is_set_pair(head, word):
        return costs.NEVER
    if any(cc.lower in ("but", "yet") for cc in children(head, "cc")):
        return costs.NOTABLE
    return costs.TRIVIAL if is_finite(word) else costs.MINOR
