"""FLM training (section 3.3.1): factored trigram models of one article.

The paper names no smoothing or back-off path. These use Witten-Bell interpolation, and go from
words to lemmas to synsets before they shorten the context.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from headgen import wordnet
from headgen.article import Article, Word
from headgen.core.remembering import remembered

WORD, LEMMA, TAG, SYNSET = range(4)


class Factors(NamedTuple):
    word: str
    lemma: str
    tag: str
    synset: str  # the most frequent sense, or the lemma if WordNet has none


START = Factors("<s>", "<s>", "<s>", "<s>")


def factors(word: Word) -> Factors:
    return _factors(word.text, word.lemma, word.pos)


@lru_cache(maxsize=20_000)
def _factors(text: str, lemma: str, pos: str) -> Factors:
    senses = wordnet.synsets(lemma, pos) if pos in wordnet.POS_LETTERS else ()
    return Factors(text.lower(), lemma, pos, senses[0] if senses else lemma)


def trigrams(words: Iterable[Word]) -> list[tuple[Factors, Factors, Factors]]:
    """Articles and punctuation are left out, since headlines go without them."""
    kept = (w for w in words if w.lemma not in ("a", "an", "the") and not w.is_punct)
    padded = [START, START, *map(factors, kept)]
    return list(zip(padded, padded[1:], padded[2:], strict=False))


class FactoredModel:
    """P(one factor of a word | the two words before it).

    `parents` are the factors tried for both words, finest first. The last is then tried for the
    nearer word alone.
    """

    def __init__(
        self, seen: Sequence[tuple[Factors, Factors, Factors]], child: int, *parents: int
    ) -> None:
        self._child, self._parents = child, parents
        self.counts = Counter(word[child] for _, _, word in seen)
        self._total = len(seen) + len(self.counts) + 1  # add one, with a class for the unseen
        self._following: dict[tuple[object, ...], list[str]] = {}
        for first, second, word in seen:
            for context in self._contexts(first, second):
                self._following.setdefault(context, []).append(word[child])
        self._kinds = {context: len(set(after)) for context, after in self._following.items()}

    def _contexts(self, first: Factors, second: Factors) -> list[tuple[object, ...]]:
        """Coarsest first."""
        pairs = [(parent, first[parent], second[parent]) for parent in reversed(self._parents)]
        return [(second[self._parents[-1]],), *pairs]

    def probability(self, first: Factors, second: Factors, word: Factors) -> float:
        return self.probabilities(first, second, [word[self._child]])[0]

    def probabilities(self, first: Factors, second: Factors, values: Sequence[str]) -> list[float]:
        estimates = [(self.counts.get(value, 0) + 1) / self._total for value in values]
        for context in self._contexts(first, second):
            if after := self._following.get(context):
                kinds = self._kinds[context]
                estimates = [
                    (after.count(value) + kinds * coarser) / (len(after) + kinds)
                    for value, coarser in zip(values, estimates, strict=True)
                ]
        return estimates


class ArticleModels:
    def __init__(self, sentences: Sequence[Sequence[Word]]) -> None:
        self.sentences = sentences
        self._seen = [trigram for words in sentences for trigram in trigrams(words)]
        # The three models of section 4.2, in the order of their weights.
        self.ranking = (
            FactoredModel(self._seen, LEMMA, LEMMA, SYNSET),
            FactoredModel(self._seen, LEMMA, TAG),
            FactoredModel(self._seen, TAG, LEMMA, SYNSET),
        )
        self.lemma_counts = self.ranking[0].counts

    @cached_property
    def rightward(self) -> FactoredModel:
        return FactoredModel(self._seen, WORD, WORD, LEMMA, SYNSET)

    @cached_property
    def leftward(self) -> FactoredModel:
        """Reads right to left, to build a subject outward from its verb."""
        seen = [trigram for words in self.sentences for trigram in trigrams(reversed(words))]
        return FactoredModel(seen, WORD, WORD, LEMMA, SYNSET)


@remembered
def models_of(article: Article) -> ArticleModels:
    """Trained once, and forgotten with the article."""
    return ArticleModels([sentence.words for sentence in article.parsed()])
