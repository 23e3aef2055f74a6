"""One spelling for quotes, spaces and line breaks, however the text was typed or saved."""

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise, starmap

TEX_QUOTES = re.compile(r"``|''")
BULLET = re.compile(r"(?:[-*–] |[•·▪●◦‣] ?|\d\d?[.)] )(?=\S)")
_SENTENCE_END = re.compile(r"""[.!?…।॥|]["')\]]{0,3}$""")
_HEADLINE_BREAK = re.compile(r"\w{4}(?<!with)(?<!from)(?<!told)(?<!that)\n(?:The|An?) ")
_WIDEST_WRAP = 130  # longer lines are paragraphs

_PLAIN = (
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’`´", "'")
    | dict.fromkeys("‐‑", "-")
    | {"…": "...", "ﬁ": "fi", "ﬂ": "fl"}
)
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m"  # a terminal's colour
    r"|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]"
)
_SOFT_BREAK = re.compile(r"\xad *\r?\n")
_WIRE_DOLLARS = re.compile(r"dlrs (?<!\wdlrs )(?=\d)")
_WIRE_DASH = re.compile(r" (?:_|--) |(?:--(?<=\w--)|—(?<=\w—))(?=[\w\"'])")
_EMOJI = re.compile(
    "(?:[\u231a\u231b\u23e9-\u23fa\u2600-\u266c\u2670-\u27bf\u2b00-\u2bff\ufe0f\u20e3"
    "\U0001f000-\U0001faff\U000e0020-\U000e007f]\u200d?)+"
)
_MISSING_SPACE = re.compile(
    r"""[.!?](?=["A-Z])(?:(?<=[A-Za-z][a-z].)|(?<=\d\d.)|(?<=[%)].)"""
    r"""|(?<=[A-Z]{3}.)(?=\S\w))(?<!Ph\.)("?)(?=[A-Z][A-Za-z]{0,30}[ ,'-])"""
)
_STRAY_SPACE = re.compile(r" (?<=\w )(?=(?:[,.;:!?]|'s)(?: |$))")


def normalise(text: str) -> str:
    text = _INVISIBLE.sub("", _SOFT_BREAK.sub("", unicodedata.normalize("NFC", text)))
    text = _WIRE_DOLLARS.sub("$", text if text.isascii() else _EMOJI.sub(" ", text))
    text = TEX_QUOTES.sub('"', text)
    for mark, plain in _PLAIN.items():  # much quicker than `str.translate`
        text = text.replace(mark, plain)
    return text


def ends_sentence(paragraph: str) -> bool:
    return bool(_SENTENCE_END.search(paragraph[-4:]))


def paragraphs_of(text: str, stands_apart: Callable[[str], object] = lambda _: False) -> list[str]:
    """Each line is a paragraph, unless it was broken only to fit a width."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    width = max(map(len, lines), default=0)

    def breaks_clause(line: str, following: str) -> bool:
        return _breaks_clause(line, following) and not stands_apart(following)

    wrapped = width <= _WIDEST_WRAP and (
        any(starmap(breaks_clause, pairwise(lines))) or _may_be_wrapped(lines, width)
    )
    paragraphs: list[list[str]] = []
    for previous, line in pairwise(["", *lines]):
        goes_on = (wrapped and _is_full(previous, line, width)) or breaks_clause(previous, line)
        is_item = BULLET.match(line) and (not line[0].isdigit() or ends_sentence(previous))
        is_first = len(paragraphs) == 1 and len(paragraphs[0]) == 1
        is_headed = is_first and _HEADLINE_BREAK.search(f"{previous[-20:]}\n{line[:5]}")
        if previous and line and goes_on and not is_item and not is_headed:
            paragraphs[-1].append(line if _is_hyphenated(previous) else " " + line)
        elif line:
            paragraphs.append([line])
    return [_spaced("".join(parts)) for parts in paragraphs]


def _may_be_wrapped(lines: list[str], width: int) -> bool:
    pairs = [(line, following) for line, following in pairwise(lines) if line and following]
    if "\n\n" in "\n".join(lines).strip():
        return True
    # Capitals and Devanagari have no lower case to show that a line goes on.
    cut = sum(_is_full(*pair, width) and not ends_sentence(pair[0]) for pair in pairs)
    caseless = not any(pair[1].partition(" ")[0].istitle() for pair in pairs[:3])
    return caseless and cut > max(1, len(pairs) / 3) and any(map(ends_sentence, lines))


def _is_full(line: str, following: str, width: int) -> bool:
    """The next word would not have fitted on it."""
    return len(line) + 1 + len(following.partition(" ")[0]) > 0.85 * width


def _breaks_clause(line: str, following: str) -> bool:
    if not line or not following or line[-1] in ".!?":
        return False
    return following.partition(" ")[0].islower() or line[-1] == "," or _is_hyphenated(line)


def _is_hyphenated(line: str) -> bool:
    return line[-1] == "-" and line[-2:-1].isalnum()


def _spaced(paragraph: str) -> str:
    paragraph = _MISSING_SPACE.sub(_with_space, _STRAY_SPACE.sub("", paragraph))
    has_dash = "_" in paragraph or "--" in paragraph or "—" in paragraph
    return _WIRE_DASH.sub(" — ", paragraph) if has_dash else paragraph


def _with_space(stop: re.Match[str]) -> str:
    """The space goes after a quote that closes, and before one that opens."""
    before = stop.string[max(0, stop.start() - 1000) : stop.start()]
    _, quote, quoted = before.rpartition('"')
    closes = quote and quoted[:1].isalnum() and not before.endswith(f'."{quoted}')
    return f"{stop[0]} " if closes else f"{stop[0][0]} {stop[1]}"
