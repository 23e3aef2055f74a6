"""How the metrics cut text into words, in any script."""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from functools import cache
from itertools import accumulate

import regex

from headgen.evaluation.metrics.text_cache import text_cache

DUC_BYTES = 75
Tokens = tuple[str, ...]

# Scripts written without spaces are scored a character at a time.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_WORD = regex.compile(rf"{_UNSPACED}\p{{M}}*|[[\p{{L}}\p{{M}}\p{{N}}]--{_UNSPACED}]+", regex.V1)
_APART = regex.compile(rf"{_UNSPACED}\p{{M}}*|[[\p{{P}}\p{{S}}]--\p{{ASCII}}]", regex.V1)
_PLAIN = str.maketrans("‘’“”", "''\"\"", "\u00ad\u200c\u200d\ufeff")


def cut(text: str) -> str:
    """The first 75 bytes. Any letter counts as one, or Hindi would keep a third as many."""
    text = " ".join(unicodedata.normalize("NFC", text).split())[:DUC_BYTES]
    if text.isascii():
        return text
    sizes = (1 if _WORD.match(c) else len(c.encode(errors="replace")) for c in text)
    return text[: bisect_right(list(accumulate(sizes)), DUC_BYTES)]


def words(text: str) -> list[str]:
    """Runs of letters and digits, in lower case."""
    return list(_WORD.findall(_folded(text)))


@text_cache
def duc_tokens(text: str) -> Tokens:
    """As ROUGE-1.5.5 reads text with `-m -b 75`."""
    from headgen.evaluation.metrics.stemming import rouge_stem

    return tuple(map(rouge_stem, words(cut(text))))


@text_cache
def barros_tokens(text: str) -> Tokens:
    """Cut, lower case, mteval-v13a tokens: what best reproduces Barros et al.'s LeadBaseline."""
    return tuple(_mteval()(_APART.sub(r" \g<0> ", _folded(cut(text)))).split())


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN)


@cache
def _mteval() -> Callable[[str], str]:
    from sacrebleu.metrics.bleu import BLEU

    tokenizer: Callable[[str], str] = BLEU(tokenize="13a").tokenizer
    return tokenizer
