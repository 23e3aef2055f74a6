"""What a word is worth in a headline: how the story dwells on it, and how headlines favour it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log

from headgen.hindi.translation.grammar import SMALL_WORDS
from headgen.hindi.translation.result import EnglishWord
from headgen.language.english.lexicon import words
from headgen.language.hindi.stems import stem
from headgen.language.hindi.story_model import story_log_probs
from headgen.language.hindi.tokens import Token
from headgen.language.language_model import UNKNOWN, headline_model, story_model, tokenize
from headgen.realizers.editor_requests import EditorRequests

_WISHED = 40.0
_SMALL = words("of in on to for and with by from at as is are be will its their this these that")


class Worth:
    def __init__(self, tokens: Sequence[Token], requests: EditorRequests) -> None:
        self._requests = requests
        self._starts = [token.start for token in tokens]
        stems = [stem(token.key) for token in tokens]
        counts = Counter(stems)
        rarity = (-story_log_probs(token.key for token in tokens) / 9).clip(max=1).tolist()
        self._salience = [
            0.0 if token.key in SMALL_WORDS else rare * log(min(counts[root], 6))
            for token, root, rare in zip(tokens, stems, rarity, strict=True)
        ]

    def __call__(self, word: EnglishWord) -> float | None:
        """None for a banned word."""
        if self._requests.bans(word.text):
            return None
        if (self._requests.keep or self._requests.focus) and self._requests.granted(word.text):
            return _WISHED
        if is_unknown_word(word):
            return -2.0
        if word.span is None or word.text in _SMALL or word.glued:
            return 0.05
        start, end = (bisect_left(self._starts, offset) for offset in word.span)
        salience: float = max(self._salience[start:end], default=0.0)
        doubt = 0.8 if word.transliterated and not _is_english(word.text) else 0.0
        return 0.8 + 0.5 * salience + _headline_bias(word.text) - doubt


def is_unknown_word(word: EnglishWord) -> bool:
    """A word that is no name, and that only its sound put into Latin letters."""
    return word.transliterated and word.text.islower() and not _is_english(word.text)


@lru_cache(maxsize=8192)
def _headline_bias(word: str) -> float:
    """How much commoner the word is in English headlines than in stories."""
    tokens = tokenize(word)[:1]
    bias = headline_model().unigram_log_probs(tokens) - story_model().log_probs(tokens)
    return 0.12 * float(bias.clip(-2, 2).sum())


@lru_cache(maxsize=8192)
def _is_english(word: str) -> bool:
    return UNKNOWN not in headline_model().ids(tokenize(word))
