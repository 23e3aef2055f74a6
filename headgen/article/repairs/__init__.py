"""Mend the parser's commonest faults on news sentences, where the tree itself shows them."""

from collections.abc import Sequence

from headgen.article.repairs import attribution, nouns, participles
from headgen.article.words import Word
from headgen.language.english.dates import DAYS


def repair(words: Sequence[Word]) -> None:
    attribution.speaker_lost(words)
    attribution.attribution_taken_for_aside(words)
    for word in words:
        if word.lower in DAYS:
            nouns.day_taken_for_noun(word, words)
        elif word.dep in ("nsubj", "nsubjpass"):
            nouns.second_subject(word, words)
        elif word.dep == "conj" and word.entity == "PERSON":
            nouns.roles_taken_for_people(word)
        elif word.tag in ("VBD", "VBN") or (word.tag == "VBG" and word.head is None):
            participles.participle_taken_for_main_verb(word, words)
            participles.participle_taken_for_report(word)
        elif word.dep == "advcl" and word.pos == "NOUN":
            nouns.verb_taken_for_noun(word, words)
