"""Tell English from Hindi, and refuse other languages, from scripts and common words.

Text in Latin letters counts as English until it shows that it is not. So a list of names, which
a general language identifier would give to the names' own language, is never refused.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from headgen.core.errors import HeadgenError
from headgen.language.common_words import ENGLISH, FOREIGN, HINDI, NOT_HINDI

Language = Literal["en", "hi"]

_READ = 2500  # characters
_DEVANAGARI = re.compile(r"[\u0900-\u0963\u0971-\u097f\u200c\u200d]+")
_LATIN = re.compile(r"[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]+")
_OTHER_LETTER = re.compile(r"[^\W\d_\x00-\u036f\u0900-\u097f\u1e00-\u2bff]")
_QUOTATION = re.compile(r'["“][^"“”]*["”]')
_LETTERS_A_WORD = 4  # some scripts have no spaces
_SCRIPT_NAMES = {"CJK": "Chinese", "HIRAGANA": "Japanese", "KATAKANA": "Japanese"}
_PLAINLY_ENGLISH = 0.15  # the share of its common words, which is about 0.3 in news
_FEWEST_UNKNOWN = 12  # words, for refusing a language that has no list here


def language_of(text: str) -> Language:
    """Raises `HeadgenError` for any other language."""
    text = text[:_READ]
    if not text.isascii():
        latin = _LATIN.findall(text)
        devanagari, others = _DEVANAGARI.findall(text), _OTHER_LETTER.findall(text)
        if len(others) > _LETTERS_A_WORD * max(len(latin), len(devanagari)):
            raise _refusal(f"is in {_script(others)} script")
        if _is_mainly_devanagari(text, len(devanagari), len(latin)):
            _check_hindi(devanagari)
            return "hi"
    text = _unquoted(text)
    _check_english(_LATIN.findall(text), text)
    return "en"


def _is_mainly_devanagari(text: str, devanagari: int, latin: int) -> bool:
    """A story that opens with a whole Hindi sentence may go on to quote English at length."""
    opening = text.lstrip().partition("\n")[0]
    opens_in_hindi = len(_DEVANAGARI.findall(opening)) >= 10 + len(_LATIN.findall(opening))
    return devanagari > latin or (opens_in_hindi and 3 * devanagari > latin)


def _check_hindi(words: Sequence[str]) -> None:
    hindi = sum(word in HINDI for word in words)
    counts = {
        name: sum(map(bool, map(marks.fullmatch, words))) for name, marks in NOT_HINDI.items()
    }
    likeliest = max(counts, key=counts.__getitem__)
    if counts[likeliest] > max(hindi, 1):
        raise _refusal(f"seems to be in {likeliest}")
    if len(words) >= 20 and hindi < 0.04 * len(words):
        raise _refusal("is in Devanagari but does not read as Hindi")


def _unquoted(text: str) -> str:
    """An English story may quote a song or a slogan."""
    rest = _QUOTATION.sub(" ", text)
    return rest if len(rest.split()) >= _FEWEST_UNKNOWN else text


def _check_english(written: Sequence[str], text: str) -> None:
    # A capital marks a name, which says nothing of the language, unless all words have one.
    words = [word for word in written if word.islower()] or [
        word.lower() for word in written if word.isupper() and len(word) > 1
    ]
    english = sum(word in ENGLISH for word in words)
    if not words or english >= _PLAINLY_ENGLISH * len(words):
        return
    found = {name: [word for word in words if word in common] for name, common in FOREIGN.items()}
    likeliest = max(found, key=lambda name: len(set(found[name])))
    signs = found[likeliest]
    if len(set(signs)) >= 2 and len(signs) > max(2 * english, 0.12 * len(words)):
        advice = " Paste the story in Devanagari." * (likeliest == "romanised Hindi")
        raise _refusal(f"seems to be in {likeliest}", advice)
    is_list = 4 * (text.count(",") + text.strip().count("\n")) > len(written)
    if not is_list and not text.isupper() and _is_mostly_unknown(words):
        raise _refusal("does not read as English")


def _is_mostly_unknown(words: Sequence[str]) -> bool:
    from headgen.language.language_model import UNKNOWN, story_model

    distinct = {word for word in words if len(word) > 3 or not word.isascii()}
    if len(distinct) < _FEWEST_UNKNOWN:
        return False
    return bool((story_model().ids(distinct) == UNKNOWN).mean() > 0.7)


def _script(letters: Sequence[str]) -> str:
    names = Counter(unicodedata.name(letter, "another").split()[0] for letter in letters)
    name = "HIRAGANA" if "HIRAGANA" in names else names.most_common(1)[0][0]
    return _SCRIPT_NAMES.get(name, name.title())


def _refusal(finding: str, advice: str = "") -> HeadgenError:
    advice = advice or " Translate it into one of them first."
    return HeadgenError(f"The article {finding}, and headgen reads English and Hindi only.{advice}")
