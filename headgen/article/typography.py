"""One spelling for quotes, spaces and line breaks, however the text was typed or saved."""

import re
import unicodedata
from itertools import pairwise

TEX_QUOTES = re.compile(r"``|''")
_WIDEST_WRAP = 130  # longer lines are paragraphs

_PLAIN = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’`´", "'")
    | dict.fromkeys("‐‑", "-")
    | {"…": "...", "ﬁ": "fi", "ﬂ": "fl"}
)
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_WIRE_DOLLARS = re.compile(r"\bdlrs (?=\d)")
_WIRE_DASH = re.compile(r" (?:_|--) |(?<=\w)(?:--|—)(?=[\w\"'])")
_MISSING_SPACE = re.compile(r"(?<=[a-z]{2}[.!?])(?=[A-Z][a-z]*[ ,'])")
_STRAY_SPACE = re.compile(r"(?<=\w) (?=(?:[,.;:!?]|'s)(?: |$))")


def normalise(text: str) -> str:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    text = _WIRE_DOLLARS.sub("$", text)
    return TEX_QUOTES.sub('"', text).translate(_PLAIN)


def paragraphs_of(text: str) -> list[str]:
    """Each line is a paragraph, unless it was broken only to fit a width."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    width = max(map(len, lines), default=0)
    blank_lines_part_paragraphs = "\n\n" in "\n".join(lines).strip()
    wrapped = width <= _WIDEST_WRAP and (
        blank_lines_part_paragraphs or any(_breaks_clause(*pair) for pair in pairwise(lines))
    )
    paragraphs: list[list[str]] = []
    for previous, line in pairwise(["", *lines]):
        # A full line is one that the next word would not have fitted on.
        full = wrapped and len(previous) + 1 + len(line.partition(" ")[0]) > 0.85 * width
        if previous and line and (full or _breaks_clause(previous, line)):
            hyphenated = previous[-1] == "-" and previous[-2:-1].isalnum()
            paragraphs[-1].append(line if hyphenated else " " + line)
        elif line:
            paragraphs.append([line])
    return [_spaced("".join(parts)) for parts in paragraphs]


def _breaks_clause(line: str, following: str) -> bool:
    if not line or not following or line[-1] in ".!?":
        return False
    return following.partition(" ")[0].islower() or line[-1] == ","


def _spaced(paragraph: str) -> str:
    paragraph = _MISSING_SPACE.sub(" ", _STRAY_SPACE.sub("", paragraph))
    return _WIRE_DASH.sub(" — ", paragraph)
