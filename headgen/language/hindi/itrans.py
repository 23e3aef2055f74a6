"""ITRANS, the ASCII spelling of Devanagari that Dorr et al. show."""

from headgen.language.hindi.script import normalise

# The library passes over the vowels of English loans. ITRANS writes their crescent as `.c`.
_CRESCENTS = str.maketrans({"ॉ": "ा.c", "ऑ": "आ.c", "ॅ": "े.c", "ऍ": "ए.c", "॰": "."})


def itrans(text: str) -> str:
    """`text` with its Devanagari in ITRANS: मोदी gives modI."""
    from indic_transliteration import sanscript

    plain = normalise(text).translate(_CRESCENTS)
    return str(sanscript.transliterate(plain, sanscript.DEVANAGARI, sanscript.ITRANS))
