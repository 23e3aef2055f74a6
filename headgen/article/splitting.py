"""Sentence boundaries from punctuation, so that finding the lead needs no parse of the rest."""

import re
from collections.abc import Iterator

MAX_SENTENCE_WORDS = 120  # longer runs are cut, which keeps every later step linear

_PARAGRAPH = re.compile(r"[^\n]+")
_STOP = re.compile(r"""(?<![.!?])([.!?]+)["')\]]* (?=["'(\[]*(\w+))""")
_ABBREVIATION = re.compile(
    r"""(?<![\w'])(?:[A-Z]|(?:[A-Za-z]{1,2}\.)+[A-Za-z]|(?i:
    mr|mrs|ms|messrs|dr|prof|sen|sens|rep|reps|gov|gen|lt|col|maj|capt|sgt|cpl|pvt|pfc|adm|cmdr|brig
    |rev|hon|pres|supt|det|insp|atty|st|mt|ft|jr|sr|inc|corp|co|cos|ltd|bros|dept|univ|ave|blvd|vs|v
    |drs|profs|govs|gens|lts|sgts|revs|mmes?|mlle|msgr|fr|amb|asst|assoc|spc|cdr|comdr|lieut|treas
    |smt|govt|assn|mfg|pty|hwy|sq|ste|mts|vol|cf|viz|ph\.d
    |approx|etc|jan|feb|aug|sept|oct|nov|dec)
    |Mar|Apr|Jun|Jul|Sep|No|Nos|Rs|Ala|Ariz|Ark|Calif|Colo|Conn|Del|Fla|Ga|Ill|Ind|Kan|Ky|La|Md|Mass
    |Mich|Minn|Miss|Mo|Mont|Neb|Nev|Okla|Ore|Pa|Tenn|Tex|Va|Vt|Wash|Wis|Wyo|Yahoo)$""",
    re.VERBOSE,
)
# After an abbreviation, only a word that seldom continues a name starts a new sentence.
_OPENERS = frozenset(
    """A An The He She It They We I You His Her Its Their Our This That These Those There But And
    However In On At As If When While After Before Some Many Most Now Then So Yet For Both Under
    Although Since Meanwhile According Mr Mrs Ms""".split()
)


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Start and end of each sentence of cleaned text. Stretches without a word are left out."""
    for paragraph in _PARAGRAPH.finditer(text):
        start = paragraph.start()
        stops = _STOP.finditer(text, *paragraph.span())
        ends = [stop.end() - 1 for stop in stops if _ends_sentence(text, stop)]
        for end in [*ends, paragraph.end()]:
            for span in _bounded(text, start, end):
                if any(map(str.isalnum, text[slice(*span)])):
                    yield span
            start = end + 1


def without_final_stop(sentence: str) -> str:
    """A stop that also ends an abbreviation, as in "the U.S.", stays."""
    stem = sentence.removesuffix(".")
    return sentence if ends_in_abbreviation(stem) else stem


def ends_in_abbreviation(text: str) -> bool:
    return bool(_ABBREVIATION.search(text[-12:]))


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    marks, following = stop.groups()
    if following.islower() and following[0].isalpha():
        return False
    abbreviated = _ABBREVIATION.search(text, max(0, stop.start() - 12), stop.start())
    if abbreviated or marks == "...":
        return following in _OPENERS and not text.startswith(".", stop.end(2))
    return True


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    words = text[start:end].split(" ")
    for first in range(0, len(words), MAX_SENTENCE_WORDS):
        length = len(" ".join(words[first : first + MAX_SENTENCE_WORDS]))
        yield start, start + length
        start += length + 1
