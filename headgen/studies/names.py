"""Raters' names: which are allowed, and which count as the same."""

import re
import unicodedata

from headgen.core.errors import HeadgenError

MAX_NAME = 60
_DATE = re.compile(
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?)\W*\d[\d\W]*",
    re.IGNORECASE,
)


def checked_name(typed: str) -> str:
    """A name that no spreadsheet takes for a formula, a number or a date."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(c for c in name if c.isprintable() or c in "\u200c\u200d")
    if not name[:1].isalpha() or not name_key(name) or len(name) > MAX_NAME:
        raise HeadgenError(
            f"Give a name that starts with a letter and has at most {MAX_NAME} characters."
        )
    if _DATE.fullmatch(name):
        raise HeadgenError("A spreadsheet would take that name for a date. Add a letter to it.")
    return name


def name_key(name: str) -> str:
    """Without case, spacing, or characters that cannot be seen."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if c.isprintable() and not c.isspace())
