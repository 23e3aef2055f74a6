"""Hindi tokens and sentences, with offsets into the text as it was given."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from headgen.language.hindi.script import INVISIBLE, LETTERS, fold, normalise

Kind = Literal["word", "latin", "number", "punctuation"]

# A dot after the name of a Latin letter, or after a short title, ends no sentence.
_LETTER_NAMES = """ए बी सी डी ई एफ जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई
जेड""".split()
INITIALS = dict(zip(_LETTER_NAMES, ascii_uppercase, strict=True))
_TITLES = "डॉ डा प्रो पं स्व मो रु रू कु लि प्रा सं मि".split()
_SHORT = "|".join(f"{word}\u093c?" for word in (*INITIALS, *_TITLES) if word != "आई")
_I = rf"(?<=\.)आई|आई(?=\. ?(?:{_SHORT})\.)"  # only among initials: alone it is "came"
# A Latin "I" or "l" is often typed for a danda. It is one after the verb that closes a clause.
_AFTER_VERB = "|".join(
    f"(?<={verb}{gap})"
    for verb in "है हैं था थी थे थीं या गई गए गे गी गा हुआ हुई हुए दी ली कहा".split()
    for gap in ("", " ")
)
_TOKEN = re.compile(
    rf"(?P<word>(?:{_SHORT}|{_I})[.॰](?!\.)|(?:डॉ|डा|प्रो|पं)[0०]|[{LETTERS}][{LETTERS}{INVISIBLE}]*॰?)"
    rf"|(?P<danda>(?=[Il](?!\S))(?:{_AFTER_VERB}).)"
    r"|(?P<latin>(?:[A-Za-z]\.){2,}|[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ\d]*(?:[-'&.][A-Za-z\d]+)*)"
    r"|(?P<number>\d+(?:[.,:]\d+)*)"
    rf"|(?P<punctuation>\.{{2,}}|[^\s{INVISIBLE}])"
)
_DANDAS = frozenset("।॥|.")
_ENDS = frozenset("।?!")
_CLOSERS = frozenset("\"'”’)]")
_KINDS: dict[str | None, Kind] = {"word": "word", "latin": "latin", "number": "number"}


@dataclass(frozen=True, slots=True)
class Token:
    text: str  # normalised; every kind of full stop is "।"
    start: int
    end: int
    key: str  # `fold(text)`, by which tables know the word
    kind: Kind


@dataclass(frozen=True, slots=True)
class Sentence:
    tokens: tuple[Token, ...]

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


def tokenize(text: str) -> list[Token]:
    """Words, numbers and punctuation. A hyphen is a token; initials keep their dot."""
    return list(_tokens(text))


def keys(text: str) -> list[str]:
    """The keys of a text's tokens, without punctuation."""
    return [fold(found[0]) for found in _TOKEN.finditer(text) if found.lastgroup in _KINDS]


def sentences(text: str) -> Iterator[Sentence]:
    """Sentences, read on demand. They end at a full stop or a blank line."""
    held: list[Token] = []
    ended = False
    for token in _tokens(text):
        gap = text[held[-1].end : token.start] if held else ""
        trails = token.text in _ENDS or (token.text in _CLOSERS and not gap)
        if (ended and not trails) or gap.count("\n") > 1:
            yield from _sentence(held)
            held, ended = [], False
        held.append(token)
        ended = ended or token.text in _ENDS
    yield from _sentence(held)


def _sentence(tokens: list[Token]) -> Iterator[Sentence]:
    if any(token.kind != "punctuation" for token in tokens):
        yield Sentence(tuple(tokens))


def _tokens(text: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        is_stop = found[0] in _DANDAS or found.lastgroup == "danda"
        written = "।" if is_stop else normalise(found[0])
        if found.lastgroup == "word":
            written = written.replace("0", ".")  # a zero typed for the mark of abbreviation
        kind = _KINDS.get(found.lastgroup, "punctuation")
        yield Token(written, found.start(), found.end(), fold(written), kind)
