"""The stemmers of ROUGE-1.5.5 and of METEOR. NLTK is slow to import, so import this late."""

from functools import lru_cache

from nltk.stem.porter import PorterStemmer

_ENDINGS = "al ance ence er ic able ible ant ement ou ism ate iti ous ive ize".split()


class _RougeStemmer(PorterStemmer):  # type: ignore[misc]
    """Porter's own revision, but step 4 may take off three endings in turn, as ROUGE's does."""

    def _step4(self, word: str) -> str:
        for endings in (_ENDINGS, ["ment"], ["ent", "ion"]):
            ending = next(filter(word.endswith, endings), "")
            stem = word.removesuffix(ending)
            if self._measure(stem) > 1 and (ending != "ion" or stem.endswith(("s", "t"))):
                word = stem
        return word


_ROUGE = _RougeStemmer(PorterStemmer.MARTIN_EXTENSIONS)


@lru_cache(maxsize=50_000)
def rouge_stem(word: str) -> str:
    return word if len(word) <= 3 else str(_ROUGE.stem(word))


class CachedPorter:
    """NLTK's default stemmer, for its METEOR."""

    stem = staticmethod(lru_cache(maxsize=50_000)(PorterStemmer().stem))
