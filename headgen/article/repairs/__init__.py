"""Mend the parser's commonest faults on news sentences, where the tree itself shows them."""

from collections.abc import Sequence

from headgen.article.repairs import attribution, clauses, names, nouns, participles
from headgen.article.syntax import DAYS, SUBJECTS, child
from headgen.article.words import Word


def repair(words: Sequence[Word]) -> None:
    attribution.speaker_lost(words)
    attribution.attribution_taken_for_aside(words)
    attribution.clause_hung_from_attribution(words)
    for word in words:
        if word.dep == "advcl":
            clauses.condition_hung_from_adverb(word)
            clauses.request_hung_from_object(word)
        if word.lower in ("since", "in") and word.dep in ("prep", "mark"):
            clauses.range_hung_from_verb(word, words)
        elif word.lower in DAYS:
            nouns.day_taken_for_noun(word, words)
        elif word.dep in ("nsubj", "nsubjpass"):
            names.region_taken_for_subject(word, words)
            nouns.second_subject(word, words)
        elif word.text == "'" and word.tag == "POS":
            nouns.quote_taken_for_possessive(word, words)
        elif word.dep == "appos" and word.is_name:
            names.list_taken_for_gloss(word)
        elif word.dep == "conj" and word.entity == "PERSON":
            names.roles_taken_for_people(word)
        elif word.head is None and word.pos in ("NOUN", "PROPN"):
            nouns.subject_taken_for_sentence(word, words)
        elif word.lower in attribution.SAID and child(word, "ccomp") and not child(word, *SUBJECTS):
            attribution.speaker_taken_for_object(word)
        elif word.lower in attribution.SAID and child(word, "dobj"):
            attribution.statement_taken_for_subject(word, words)
        elif word.tag in ("VBD", "VBN") or (word.tag == "VBG" and word.head is None):
            participles.participle_taken_for_main_verb(word, words)
            participles.participle_taken_for_report(word)
        elif word.dep == "advcl" and word.pos == "NOUN":
            nouns.verb_taken_for_noun(word, words)
        elif word.tag == "VBG" and word.dep == "csubj":
            participles.participle_taken_for_subject(word, words)
        elif word.tag == "VBG" and word.dep == "pcomp":
            participles.participle_taken_for_object(word, words)
