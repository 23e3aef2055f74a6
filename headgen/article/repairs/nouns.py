"""Nouns that the parser gave the wrong part."""

from collections.abc import Sequence

from headgen import wordnet
from headgen.article.repairs.attaching import attach
from headgen.article.syntax import SUBJECTS, ancestors, child, children, finite_part
from headgen.article.words import Word


def day_taken_for_noun(day: Word, words: Sequence[Word]) -> None:
    """In "Norway Monday signed", the day heads nothing."""
    noun, verb = words[day.index - 1], day.head
    if day.dep == "pobj" and verb is not None and verb.head is not None and verb.head.pos == "VERB":
        for word in children(day, "prep", "advcl"):  # "voted on Monday after a debate"
            attach(word, verb.head, word.dep)
    if not day.index or noun.head is not day or not noun.is_name or verb is None:
        return
    while verb.head is not None and verb.pos not in ("VERB", "AUX"):
        verb = verb.head
    is_subject = day.dep == "npadvmod" and day.index < verb.index and not child(verb, *SUBJECTS)
    attach(noun, day.head, "nsubj" if is_subject else day.dep)
    for word in [c for c in day.children if c.index < day.index]:
        attach(word, noun, word.dep)
    attach(day, verb, "npadvmod")


def second_subject(second: Word, words: Sequence[Word]) -> None:
    """It renames the first, as in "the bank Acme", or is the object of a clause on the first."""
    first = child(second.head, *SUBJECTS) if second.head else None
    if first is None or first is second or second.dep not in SUBJECTS:
        return
    before = words[min(word.index for word in second.subtree()) - 1]
    if before.pos in ("NOUN", "PROPN") and second.pos == "PROPN":
        attach(second, before, "appos")
    elif before.text == "," and second.entity == "PERSON" and first.pos == "NOUN":
        attach(second, first, "appos")
    elif before.pos == "VERB" and before.head is first and not child(before, "dobj"):
        attach(second, before, "dobj")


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
    finite = finite_part(verb)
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


def verb_taken_for_noun(subject: Word, words: Sequence[Word]) -> None:
    """In "if talks with the staff union collapse", the clause's verb is its last noun."""
    mark = child(subject, "mark")
    phrase = sorted(subject.subtree(), key=lambda word: word.index)
    if mark is None or any(word.pos in ("VERB", "AUX") for word in phrase):
        return
    for verb in phrase:
        noun = words[verb.index - 1]
        ends_compound = verb.dep == "pobj" and noun.head is verb and noun.dep == "compound"
        agrees = (verb.tag == "NN") == (subject.tag == "NNS")
        if ends_compound and agrees and wordnet.synsets(verb.lemma, "VERB"):
            attach(noun, verb.head, "pobj")
            for word in [c for c in verb.children if c.index < verb.index]:
                attach(word, noun, word.dep)
            attach(verb, subject.head, "advcl")
            for word in [mark, *(c for c in subject.children if c.index > verb.index)]:
                attach(word, verb, word.dep)
            attach(subject, verb, "nsubj")
            verb.pos, verb.tag = "VERB", "VBP" if verb.tag == "NN" else "VBZ"
            return
