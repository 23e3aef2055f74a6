"""The verb in a headline's tense, agreeing with its subject."""

from dataclasses import replace

from headgen.article import Word
from headgen.article.inflection import present_tense
from headgen.language.english.lexicon import HEDGING_ADVERBS
from headgen.meaning.dating import is_long_ago
from headgen.realizers.hana.frames import frames_of

_HEDGES = HEDGING_ADVERBS | {"longer", "not", "never", "yet"}


def is_hedge(word: Word) -> bool:
    """Whether the claim changes without this word."""
    return word.dep == "neg" or (word.dep == "advmod" and word.lower in _HEDGES)


def present(verb: Word, subject: Word) -> Word:
    return replace(verb, text=present_tense(verb, subject))


def mid_sentence(word: Word) -> Word:
    """Without the capital that it has only for opening its sentence."""
    is_common = word.pos != "PROPN" and not word.is_name and word.text != "I"
    opens = word.index == 0 and is_common and word.text.istitle()
    return replace(word, text=word.lower) if opens and len(word.lower) == len(word.text) else word


def verb_group(verb: Word, subject: Word, is_news: bool) -> tuple[Word, ...]:
    """The verb with its auxiliaries and hedges. News is told in the present: "has won" becomes
    "wins" and "was killed" "killed". A group with a negation or a modal stays as it is."""
    helpers = [c for c in verb.children if c.dep in ("aux", "auxpass")]
    hedges = [word for c in verb.children if is_hedge(c) for word in c.subtree()]
    is_plain = not hedges and verb.lemma != "be"
    if is_news and is_plain and all(c.lemma in ("be", "have") for c in helpers):
        if helpers and helpers[-1].dep == "auxpass":
            if helpers[-1].lower != "being" and verb.lemma != "suppose":
                return (verb,)
        elif verb.tag == "VBG":
            if verb.lemma != "go" and [c.tag for c in helpers] in (["VBZ"], ["VBP"]):
                return (present(verb, subject),)
        elif verb.tag in ("VBD", "VBN") and not (is_long_ago(verb) or _may_be_passive(verb)):
            return (present(verb, subject),)
    group = (word for word in (verb, *helpers, *hedges) if not word.is_punct)
    return tuple(sorted(group, key=lambda word: word.index))


def _may_be_passive(verb: Word) -> bool:
    """Whether it lacks the object that all its frames have, as in "the mayor ousted in May"."""
    frames = frames_of(verb.lemma)
    is_transitive = bool(frames) and all(f.slots and f.slots[0].kind == "NP" for f in frames)
    return is_transitive and not any(c.dep in ("dobj", "ccomp", "xcomp") for c in verb.children)
