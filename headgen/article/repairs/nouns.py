"""Nouns that the parser gave the wrong part."""

from collections.abc import Sequence

from headgen import wordnet
from headgen.article.repairs.attaching import attach
from headgen.article.syntax import (
    SUBJECTS,
    child,
    children,
    is_finite,
)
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


def quote_taken_for_possessive(mark: Word, words: Sequence[Word]) -> None:
    """The mark that closes 'Best Picture' makes nothing an owner."""
    earlier = [word for word in words[: mark.index] if word.text == "'"]
    if mark.opens or (earlier and earlier[-1].opens):
        mark.tag, mark.pos, mark.dep = "''", "PUNCT", "punct"
        if mark.head is not None and mark.head.dep == "poss":
            mark.head.dep = "compound"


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


def subject_taken_for_sentence(noun: Word, words: Sequence[Word]) -> None:
    """In "A storm that hit the coast has ended", "has ended" is the main verb."""
    verb = next(
        (
            v
            for v in children(noun, "relcl")
            if v.index > noun.index and is_finite(v) and not child(v, *SUBJECTS)
        ),
        None,
    )
    if verb is not None and not any(w.tag[:1] == "W" and w.head is verb for w in words):
        attach(verb, None, "ROOT")
        for word in [c for c in noun.children if c.index > verb.index]:
            attach(word, verb, word.dep)
        attach(noun, verb, "nsubjpass" if child(verb, "auxpass") else "nsubj")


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
