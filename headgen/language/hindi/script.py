"""Devanagari spelling: one form to show, and one key for all spellings of a word."""

import re
import unicodedata
from functools import lru_cache

LETTERS = "\u0900-\u0963\u0971-\u097f"  # for character classes: no danda, no digits
INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"

_LETTER = re.compile(f"[{LETTERS}]")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_DIGITS = str.maketrans("०१२३४५६७८९", "0123456789")
_TYPED_DANDA = re.compile(rf"(?<=[{LETTERS}\d])( ?)\|")
# Old keyboards build a vowel from two signs that look like it.
_BUILT_VOWELS = (("ाे", "ो"), ("ाै", "ौ"), ("ाॅ", "ॉ"), ("अा", "आ"), ("अो", "ओ"), ("अौ", "औ"))
_VARIANTS = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("\u093c|[ः्॰.]$", ""),  # nukta, and final signs that writers leave out
        ("[.॰]", ""),  # initials
        ("ँ|[ङञ]्|ण्(?=[टठडढ])|न्(?=[कगचछजझटठडढतथदधसश])|म्(?=[पफबभ])", "ं"),
        ("ं([ा-ौ])", r"\1ं"),  # the dot typed before its vowel
        (r"([ंा-्])\1+", r"\1"),
        ("(?<=[ेएो])गें$", "ंगे"),  # करेगें
        ("(?<=[^्])ये", "ए"),
        ("(?<=[^्])यी", "ई"),
    )
)


def has_devanagari(text: str) -> bool:
    return _LETTER.search(text) is not None


def normalise(text: str) -> str:
    """NFC with ASCII digits and real dandas, without invisible characters. Offsets may shift."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_DIGITS)
    for built, vowel in _BUILT_VOWELS:
        text = text.replace(built, vowel)
    return _TYPED_DANDA.sub(r"\1।", text)


@lru_cache(maxsize=65_536)
def fold(word: str) -> str:
    """The key that a word's spellings share: हिन्दी and हिंदी, गये and गए, ज़िला and जिला."""
    word = normalise(word)
    if not has_devanagari(word):
        return word.lower()
    word = unicodedata.normalize("NFD", word)
    for pattern, replacement in _VARIANTS:
        word = pattern.sub(replacement, word)
    return word
