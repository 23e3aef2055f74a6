"""The units of a Hindi sentence: a word or set phrase, a postposition, or a verb group."""

from collections.abc import Sequence
from dataclasses import dataclass

from headgen.hindi.translation.english import noun_class, singular
from headgen.hindi.translation.frames import Frame
from headgen.hindi.translation.result import Choice, EnglishWord, Span
from headgen.hindi.translation.verb_groups import VerbGroup
from headgen.language.english.lexicon import words

NOMINALS = ("noun", "name", "pronoun")
_HONORIFICS = words("mr mrs ms dr prof shri")
_TITLES = _HONORIFICS | words(
    """pm cm cji ceo mp mla dgp lg cds chief head general governor minister president secretary
    justice commissioner chairman speaker director in-charge ambassador guru swami mahant"""
)
_PERIODS = words(
    """second minute hour day night morning evening afternoon midnight week fortnight month quarter
    year decade century time period date"""
)
_NO_TITLES = words("party bank power world union state house")


@dataclass(eq=False)
class Term:
    # noun, name, adjective, number, date, verb, comma, aside, or a kind in `grammar.SMALL_WORDS`
    kind: str
    key: str
    span: Span
    english: str
    choices: tuple[Choice, ...] = ()
    transliterated: bool = False
    group: VerbGroup | None = None
    frame: Frame | None = None
    has_host: bool = False  # a light verb that has taken in its noun or adjective
    short: str = ""  # its English in a headline, if that differs
    is_guessed_start: bool = False  # it starts a phrase, on weak evidence

    def words(self, english: str | None = None) -> list[EnglishWord]:
        texts = (self.english if english is None else english).split()
        glued = self.kind == "comma"
        return [EnglishWord(t, self.span, self.choices, self.transliterated, glued) for t in texts]

    @property
    def is_finite(self) -> bool:
        return self.group is not None and self.group.use == "finite"

    @property
    def is_office(self) -> bool:
        """Its holder takes a polite plural verb."""
        return self._head in _TITLES | {"spokesperson", "leader", "captain", "judge"}

    @property
    def _head(self) -> str:
        return self.english.lower().partition(" of ")[0].rpartition(" ")[2]

    @property
    def is_title(self) -> bool:
        """A word for a person, such as "minister", as opposed to a person's name."""
        head = self._head
        is_common = self.kind == "noun" and head not in _NO_TITLES
        return head in _TITLES or (is_common and noun_class(head) == "person")

    @property
    def is_honorific(self) -> bool:
        return self.english.lower() in _HONORIFICS

    @property
    def is_place(self) -> bool:
        english = self.choices[0].english if self.choices else self.english  # not a short form
        return self.kind == "name" and noun_class(english) in ("location", "object")

    @property
    def is_destination(self) -> bool:
        is_spot = self.key in ("जेल", "अस्पताल", "घर", "स्कूल", "विदेश", "स्वदेश", "मंदिर", "संसद")
        return is_spot or (self.kind == "name" and (self.is_place or " " not in self.key))

    @property
    def is_period(self) -> bool:
        return self.kind != "name" and singular(self.english).rpartition(" ")[2] in _PERIODS

    @property
    def is_year(self) -> bool:
        year = self.english.partition("-")[0]
        return (
            self.kind == "number" and len(year) == 4 and year.isdigit() and "1800" < year < "2100"
        )

    @property
    def is_quantifier(self) -> bool:
        return self.kind in ("number", "determiner", "bound")

    @property
    def is_many(self) -> bool:
        """A count above one."""
        count = self.choices[0].english if self.choices else ""
        is_count = count[:1].isdigit() and (count[-1].isdigit() or count.endswith("llion"))
        is_count = is_count and self.kind == "number" and count != "1" and not self.is_year
        return is_count or count in ("many", "both", "three", "four")


def name_start(terms: Sequence[Term]) -> int | None:
    """Where a person's name starts, in a run that is a title and then a name."""
    if not terms:
        return None
    at = len(terms)
    while at and terms[at - 1].kind in ("name", "aside") and not terms[at - 1].is_title:
        at -= 1
    is_person = 0 < at < len(terms) and terms[at - 1].is_title and terms[at].kind == "name"
    is_other = terms[-1].english.isupper() or (at == len(terms) - 1 and terms[-1].is_place)
    return at if is_person and not is_other else None
