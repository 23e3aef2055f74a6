"""Sentence boundaries from the words around each stop, so that finding the lead needs no parse."""

import re
from collections.abc import Iterator
from itertools import compress

MAX_SENTENCE_WORDS = 120  # longer runs are cut, which keeps every later step linear
REACH = 120  # characters on each side of a stop that bear on it

_PARAGRAPH = re.compile(r"[^\n]+")
STOP = re.compile(r"""(?<![.!?])([.!?]+)["')\]]* (?=["'(\[]*(\w+))""")
_LETTER = re.compile(r"(?m)^[A-Z]\.")  # as "Q." opens a question
_ABBREVIATION = re.compile(
    r"""(?<![\w'])(?:[A-Z]|(?:[A-Za-z]{1,2}\.)+[A-Za-z]|(?i:
    mr|mrs|ms|messrs|dr|prof|sen|sens|rep|reps|gov|gen|lt|col|maj|capt|sgt|cpl|pvt|pfc|adm|cmdr|brig
    |rev|hon|pres|supt|det|insp|atty|st|mt|ft|jr|sr|inc|corp|co|cos|ltd|bros|dept|univ|ave|blvd|vs|v
    |drs|profs|govs|gens|lts|sgts|revs|mmes?|mlle|msgr|fr|amb|asst|assoc|spc|cdr|comdr|lieut|treas
    |smt|govt|assn|mfg|pty|hwy|sq|ste|mts|vol|cf|viz|ph\.d
    |approx|etc|jan|feb|aug|sept|oct|nov|dec)
    |Mar|Apr|Jun|Jul|Sep|No|Nos|Rs|Ala|Ariz|Ark|Calif|Colo|Conn|Del|Fla|Ga|Ill|Ind|Kan|Ky|La|Md|Mass
    |Mich|Minn|Miss|Mo|Mont|Neb|Nev|Okla|Ore|Pa|Tenn|Tex|Va|Vt|Wash|Wis|Wyo|Figs?|Eq|pp|al)$""",
    re.VERBOSE,
)


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Start and end of each sentence of cleaned text. Stretches without a word are left out."""
    start = 0
    for end in _ends(text):
        start = end - len(text[start:end].lstrip())
        for span in _bounded(text, start, end):
            if any(map(str.isalnum, text[slice(*span)])):
                yield span
        start = end


def sides(text: str, end: int) -> tuple[str, str]:
    """What its paragraph has just before the space at `end`, and just after it."""
    before, after = text[max(0, end - REACH) : end], text[end + 1 : end + REACH]
    return before.rpartition("\n")[2], after.partition("\n")[0]


def without_final_stop(sentence: str) -> str:
    """A stop that also ends an abbreviation, as in "the U.S.", stays."""
    stem = sentence.removesuffix(".")
    return sentence if ends_in_abbreviation(stem) else stem


def ends_in_abbreviation(text: str) -> bool:
    return bool(_ABBREVIATION.search(text[-12:]))


def _ends(text: str) -> list[int]:
    """A plain stop before a capital is an end. A trained table decides the doubtful ones."""
    ends = [paragraph.end() for paragraph in _PARAGRAPH.finditer(text)]
    doubtful: list[int] = []
    for stop in STOP.finditer(text):
        marks, following = stop.groups()
        opens_with_letter = _LETTER.search(text, max(0, stop.start() - 1), stop.start() + 1)
        if opens_with_letter or (following.islower() and following[0].isalpha()):
            continue
        is_plain = stop[0] == "? " or (
            marks == "."
            and not ends_in_abbreviation(text[max(0, stop.start() - 13) : stop.start()])
        )
        (ends if is_plain else doubtful).append(stop.end() - 1)
    if doubtful:
        from headgen.article.sentences.stop_model import are_ends

        ends += compress(doubtful, are_ends([sides(text, end) for end in doubtful]))
    return sorted(ends)


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    words = text[start:end].split(" ")
    for first in range(0, len(words), MAX_SENTENCE_WORDS):
        length = len(" ".join(words[first : first + MAX_SENTENCE_WORDS]))
        yield start, start + length
        start += length + 1
