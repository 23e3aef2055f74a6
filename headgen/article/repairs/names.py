"""Names that the parser parted from the words that belong to them."""

from collections.abc import Sequence

from headgen import wordnet
from headgen.article.repairs.attaching import attach
from headgen.article.syntax import SUBJECTS, ancestors, auxiliaries, child
from headgen.article.words import Word

_PLACES = ("GPE", "LOC")


def roles_taken_for_people(name: Word) -> None:
    """In "singer and actor Ana Ruiz died", one person died."""
    last_role = next((c for c in reversed(name.children) if c.tag == "NN"), None)
    roles = []
    for above in ancestors(name):
        roles.append(above)
        if above.dep not in ("conj", "appos"):
            break
    first, verb = roles[-1], roles[-1].head
    if last_role is None or last_role.index > name.index or child(name, "det", "conj"):
        return
    if first.dep not in SUBJECTS or verb is None or not all(map(_is_role, [*roles, last_role])):
        return
    finite = next(iter(auxiliaries(verb)), verb)
    has_own_name = any(c.entity == "PERSON" and c is not name for r in roles for c in r.children)
    if finite.tag == "VBP" or finite.lower == "were" or has_own_name:
        return
    attach(name, verb, first.dep)
    for word in [c for role in roles for c in role.children if c.index > name.index]:
        attach(word, name, word.dep)
    for word in [c for c in name.children if c.index < last_role.index]:
        attach(word, last_role, word.dep)
    for role in roles[:-1]:
        role.dep = "conj"
    attach(last_role, roles[0], "conj")
    attach(first, name, "nmod")


def _is_role(noun: Word) -> bool:
    is_common = noun.tag in ("NN", "NNP") and noun.entity != "PERSON"
    is_person = wordnet.noun_class(noun.lemma) == "noun.person" or noun.lemma in ("star", "head")
    return is_common and is_person


def list_taken_for_gloss(second: Word) -> None:
    """In "Ruiz, Voss and Nowak met", Voss is not another name for Ruiz."""
    first = second.head
    is_name = first is not None and first.entity == second.entity and second.entity != "GPE"
    if is_name and second.is_name and child(second, "conj") and child(second, "cc"):
        second.dep = "conj"


def region_taken_for_subject(region: Word, words: Sequence[Word]) -> None:
    """In "A court in Lyon, France has ruled", France has not."""
    start = min(word.index for word in region.subtree())
    if region.entity != "GPE" or start < 2 or words[start - 1].text != ",":
        return
    town = words[start - 2]
    noun = next((w for w in (town, *ancestors(town)) if w.head is region.head), None)
    if town.entity in _PLACES and noun and noun.pos in ("NOUN", "PROPN") and noun.entity != "DATE":
        noun.dep = region.dep
        attach(region, town, "appos")
