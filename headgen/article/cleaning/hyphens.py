"""Join a word that was broken at the end of a line, and leave a compound its hyphen."""

import re

_BROKEN = re.compile(r"(?<![\w-])([A-Za-z]{1,30})-(?: *\r?\n *| )([a-z]{2,30})\b")


def unbroken(text: str) -> str:
    """A copy from a PDF may have a space where the line ended."""
    if "- " not in text and "-\n" not in text and "-\r" not in text:
        return text
    words = set(re.findall(r"[a-z]+(?:-[a-z]+)*", text.lower()))
    return _BROKEN.sub(
        lambda found: found[1] + found[2] if _is_word(found, words) else found[0], text
    )


def _is_word(broken: re.Match[str], words: set[str]) -> bool:
    """By the article's own spelling, or else by that of other news."""
    from headgen.language.language_model import UNKNOWN, story_model

    first, rest = broken[1].lower(), broken[2]
    spellings = [first + rest, f"{first}-{rest}"]
    if used := [spelling for spelling in spellings if spelling in words]:
        return used == spellings[:1]
    joined, compound, last = story_model().ids([*spellings, rest])
    if joined == compound == UNKNOWN:
        return bool(last == UNKNOWN)  # a compound ends in a word, as "island-based" does
    as_one, as_two = story_model().log_probs(spellings)
    return bool(as_one > as_two)
