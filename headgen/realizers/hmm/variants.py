"""Morphological variants: headlines tell in the present what stories tell in the past."""

from headgen.article import Word
from headgen.article.inflection import present_tense
from headgen.article.syntax import subject_of


def variant(word: Word) -> str | None:
    """The present of a past-tense verb, in agreement with its subject."""
    subject = subject_of(word) if word.tag == "VBD" and word.pos == "VERB" else None
    if subject is None or word.lemma == "be" or not word.text.islower():
        return None
    form = present_tense(word, subject)
    return form if form != word.text else None
