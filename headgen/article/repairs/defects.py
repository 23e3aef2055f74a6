"""Shapes that no English sentence has, and that therefore show a wrong parse."""

from collections.abc import Sequence

from headgen import wordnet
from headgen.article.syntax import SUBJECTS, child, children, is_finite
from headgen.article.words import Word
from headgen.language.english.dates import DAYS

_ONE_OF_EACH = (SUBJECTS, ("dobj",), ("pobj",), ("ccomp",))


def is_defective(words: Sequence[Word]) -> bool:
    is_spliced = any(word.text in (";", ":") for word in words)
    return any(
        _has_part_twice(word)
        or _is_stray_noun(word)
        or _is_stray_clause(word, is_spliced)
        or (word.head is None and not (is_finite(word) and child(word, "expl", *SUBJECTS)))
        for word in words
    )


def takes_clause(verb: str) -> bool:
    frames = wordnet.wordnet_frames(verb)
    return any(slot.kind == "CLAUSE" for frame in frames for slot in frame.slots)


def _has_part_twice(word: Word) -> bool:
    return len(word.children) > 1 and any(len(children(word, *deps)) > 1 for deps in _ONE_OF_EACH)


def _is_stray_noun(word: Word) -> bool:
    """A time as a subject, or a noun before a verb with no part to play."""
    is_time = word.lower in DAYS or word.entity == "TIME"
    if word.dep in SUBJECTS:
        return is_time
    return (
        word.dep in ("npadvmod", "dep")
        and word.pos in ("NOUN", "PROPN")
        and word.head is not None
        and word.head.pos in ("VERB", "AUX")
        and word.index < word.head.index
        and not is_time
        and (word.is_name or not word.entity)
    )


def _is_stray_clause(verb: Word, is_spliced: bool) -> bool:
    """A clause without a subject, or one that nothing ties to the verb above it."""
    head = verb.head
    if verb.dep not in ("ccomp", "advcl", "conj") or head is None or not is_finite(verb):
        return False
    if verb.dep == "conj":
        return not (is_spliced or child(head, "cc") or child(verb, "cc", "conj"))
    if not child(verb, "expl", *SUBJECTS):
        return verb.tag != "VBD"  # often a participle, which needs none
    is_linked = any(c.dep == "mark" or c.tag[0] == "W" for c in verb.children)
    return (
        verb.dep == "ccomp"
        and head.pos == "VERB"
        and verb.index > head.index
        and not (is_spliced or is_linked or takes_clause(head.lemma))
    )
