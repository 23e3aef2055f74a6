"""Guesses at how a word that the lexicon lacks is made of words that it has. Model-written."""

from collections.abc import Iterator

_SLIPS = (("ि", "ी"), ("ी", "ि"), ("ु", "ू"), ("ू", "ु"), ("ई", "इ"), ("इ", "ई"), ("ब", "व"))
_PREFIXES = {"गैर": "non-{}", "उप": "deputy {}", "पुनर्": "renewed {}", "पुन": "renewed {}",
             "बहु": "multi-{}", "अति": "very {}", "सह": "co-{}", "नव": "new {}"}  # fmt: skip
# The last part of a compound, what it makes of the first, and the part of speech.
_SUFFIXES = {
    "मंत्री": ("{} minister", "noun"), "मंत्रालय": ("{} ministry", "noun"),
    "सचिव": ("{} secretary", "noun"), "ाध्यक्ष": ("{} chief", "noun"),
    "ाधिकारी": ("{} officer", "noun"), "कर्मी": ("{} worker", "noun"),
    "धारक": ("{} holder", "noun"), "वासी": ("{} resident", "noun"), "स्थल": ("{} site", "noun"),
    "ोत्सव": ("{} festival", "noun"), "दिवस": ("{} day", "noun"), "सेवा": ("{} service", "noun"),
    "कांड": ("{} case", "noun"), "पत्र": ("{} letter", "noun"), "बल": ("{} force", "noun"),
    "ग्रस्त": ("{}-hit", "adjective"), "मुक्त": ("{}-free", "adjective"),
    "रहित": ("{}-free", "adjective"), "रोधी": ("anti-{}", "adjective"),
    "विरोधी": ("anti-{}", "adjective"), "स्तरीय": ("{}-level", "adjective"),
    "व्यापी": ("{}-wide", "adjective"), "पूर्ण": ("{}", "adjective"), "ात्मक": ("{}", "adjective"),
    "ीय": ("{}", "adjective"), "कारी": ("{}", "adjective"),
}  # fmt: skip
_COMMON_ENDINGS = ("ों", "ओं", "एं", "ियां", "करण", "त्मक", "पूर्ण", "वादी", "शील", "िकता", "पूर्वक", "नीय")
_SHORTEST = 5  # letters and signs; shorter words match by chance


def readings(key: str) -> Iterator[tuple[str, str, str]]:
    """A word to look up, a pattern for its English, and a part of speech if that changes."""
    if key.endswith("े") and len(key) >= _SHORTEST:
        yield key + "ं", "{}", ""
    for written, meant in _SLIPS if len(key) >= _SHORTEST else ():
        for at in (at for at, letter in enumerate(key) if letter == written):
            yield key[:at] + meant + key[at + 1 :], "{}", ""
    for suffix, (pattern, pos) in _SUFFIXES.items():
        if key.endswith(suffix) and len(first := key.removesuffix(suffix)) > 2:
            yield first, pattern, pos
            yield first + "ा", pattern, pos
    for prefix, pattern in _PREFIXES.items():
        if key.startswith(prefix) and len(key) - len(prefix) >= _SHORTEST:
            yield key.removeprefix(prefix), pattern, ""


def is_common_word(key: str) -> bool:
    """Whether its ending shows that it is no name."""
    return key.endswith(_COMMON_ENDINGS) and len(key) >= _SHORTEST
