"""What kind of thing a noun names, by WordNet, and whether readers know a name."""

from functools import lru_cache

from headgen.article import Word
from headgen.language.language_model import headline_model
from headgen.wordnet import noun_class

_KNOWN = -12.3  # log probability, in headlines, of a name that readers know


def is_person_noun(word: Word) -> bool:
    lemma = word.lemma.rpartition("-")[2]
    return noun_class(lemma) == "noun.person" or lemma in (
        "head",
        "hopeful",
        "star",
        "sen.",
        "gov.",
        "rep.",
        "gen.",
        "dr.",
    )


@lru_cache(maxsize=20_000)
def is_known(name: str) -> bool:
    return bool(headline_model().unigram_log_probs([name.lower()])[0] > _KNOWN)
