"""NLTK's METEOR (Lavie and Agarwal 2007), with synonyms from the shipped WordNet table."""

from dataclasses import dataclass
from functools import lru_cache

from headgen import wordnet
from headgen.corpus import Row
from headgen.evaluation.metrics.tokens import barros_tokens


def meteor(headline: str, row: Row) -> list[float]:
    """Against the reference that suits the headline best."""
    from nltk.translate.meteor_score import meteor_score

    from headgen.evaluation.metrics.stemming import CachedPorter

    references = [barros_tokens(reference) for reference in row.references]
    words = barros_tokens(headline)
    return [meteor_score(references, words, stemmer=CachedPorter, wordnet=_WordNet)]


@dataclass(frozen=True)
class _Synonym:
    """One word, standing in for both a synset and a lemma of NLTK's."""

    word: str

    def lemmas(self) -> list["_Synonym"]:
        return [self]

    def name(self) -> str:
        return self.word


class _WordNet:
    @staticmethod
    @lru_cache(maxsize=20_000)
    def synsets(word: str) -> list[_Synonym]:
        """NLTK asks for stems, which have lost their regular endings but not irregular ones."""
        names = {
            name
            for pos in ("NOUN", "VERB", "ADJ", "ADV")
            for lemma in (word, *wordnet.exceptions(pos).get(word, ()))
            for synset in wordnet.synsets(lemma, pos)
            for name in wordnet.lemmas(synset)
        }
        return [_Synonym(name) for name in sorted(names) if " " not in name]
