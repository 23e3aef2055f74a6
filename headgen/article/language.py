"""Tell English from Hindi, and refuse other languages.

Text in Latin letters counts as English, and Devanagari as Hindi, until CLD2 is sure that it is not.
"""

import re
from typing import Literal

from headgen.core.errors import HeadgenError
from headgen.language.common_words import HINDI, ROMANISED_HINDI

Language = Literal["en", "hi"]

_READ = 2500  # characters
_DEVANAGARI = re.compile(r"[\u0900-\u0963\u0971-\u097f\u200c\u200d]+")
_LATIN = re.compile(r"[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]+")
_OTHER_LETTER = re.compile(r"[^\W\d_\x00-\u036f\u0900-\u097f\u1e00-\u2bff]")
_QUOTATION = re.compile(r'["“][^"“”]*["”]')
_LETTERS_A_WORD = 4  # some scripts have no spaces
_PLAIN = 0.15  # this share of a language's common words settles it; news has about 0.3
_MOSTLY_KNOWN = 0.65  # this share of words that English news uses settles it too
_FEWEST_WORDS = 5  # that are no names; fewer do not show a language
_FEWEST_UNQUOTED = 12  # words, for the quotations to be left out


def language_of(text: str) -> Language:
    """Raises `HeadgenError` for any other language."""
    text = text[:_READ]
    if not text.isascii():
        latin = _LATIN.findall(text)
        devanagari, others = _DEVANAGARI.findall(text), _OTHER_LETTER.findall(text)
        if len(others) > _LETTERS_A_WORD * max(len(latin), len(devanagari)):
            raise _refusal(_identified(_LATIN.sub("", text).split()) or "another script")
        if _is_mainly_devanagari(text, len(devanagari), len(latin)):
            _check_hindi(devanagari)
            return "hi"
    _check_english(_unquoted(text))
    return "en"


def _is_mainly_devanagari(text: str, devanagari: int, latin: int) -> bool:
    """A story that opens with a whole Hindi sentence may go on to quote English at length."""
    opening = text.lstrip().partition("\n")[0]
    opens_in_hindi = len(_DEVANAGARI.findall(opening)) >= 10 + len(_LATIN.findall(opening))
    return devanagari > latin or (opens_in_hindi and 3 * devanagari > latin)


def _check_hindi(words: list[str]) -> None:
    if _share(words, HINDI) < _PLAIN and (name := _identified(words)) not in ("", "Hindi"):
        raise _refusal(name)


def _unquoted(text: str) -> str:
    """An English story may quote a song or a slogan."""
    rest = _QUOTATION.sub(" ", text)
    return rest if len(rest.split()) >= _FEWEST_UNQUOTED else text


def _check_english(text: str) -> None:
    from headgen.language.word_classes import is_known  # late, as it brings NumPy

    # A capital marks a name, which says nothing of the language.
    words = [word.lower() for word in _LATIN.findall(text) if not word.istitle()]
    if len(words) < _FEWEST_WORDS or sum(map(is_known, words)) >= _MOSTLY_KNOWN * len(words):
        return
    # CLD2 does not know Hindi in Latin letters.
    if len(ROMANISED_HINDI.intersection(words)) > 1 and _share(words, ROMANISED_HINDI) >= _PLAIN:
        raise _refusal("romanised Hindi", "Paste the story in Devanagari.")
    if (name := _identified(words)) not in ("", "English"):
        raise _refusal(name)


def _share(words: list[str], common: frozenset[str]) -> float:
    return sum(word in common for word in words) / len(words)


def _identified(words: list[str]) -> str:
    """The name of their language, or "" if CLD2 is not sure."""
    import pycld2

    printable = "".join(filter(str.isprintable, " ".join(words)))  # CLD2 rejects the rest
    is_sure, _, ranked = pycld2.detect(printable, isPlainText=True)
    name: str = ranked[0][0]  # such as "SCOTS_GAELIC", or "ChineseT" for traditional characters
    return name.replace("ChineseT", "Chinese").replace("_", " ").title() if is_sure else ""


def _refusal(name: str, advice: str = "Translate it into one of them first.") -> HeadgenError:
    return HeadgenError(
        f"The article seems to be in {name}, and headgen reads English and Hindi only. {advice}"
    )
