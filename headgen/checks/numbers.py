"""Numbers, compared by value, unit and bound, so that "$1.2bn" is "1.2 billion dollars"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import isclose

from headgen.article import Article
from headgen.article.syntax import children
from headgen.checks.alignment import Reading
from headgen.checks.finding import Fault, Finding, Span
from headgen.core.remembering import remembered
from headgen.language.english.forms import guessed_lemmas
from headgen.language.english.lexicon import UNITS
from headgen.language.english.numbers import BELOW_TWENTY, SCALES, TENS

_VALUES = BELOW_TWENTY | TENS
_DIGITS = [word for word, value in BELOW_TWENTY.items() if 0 < value < 10]
_SCALES = SCALES | {"k": 1e3, "tn": 1e12}
_SCALES |= dict.fromkeys(("mln", "mn", "mil", "m"), 1e6)
_SCALES |= dict.fromkeys(("bln", "bn", "b"), 1e9)
_SAME_UNIT = {"$": "dollar", "dlrs": "dollar", "£": "pound", "€": "euro", "₹": "rupee", "¥": "yen"}
_SAME_UNIT |= dict.fromkeys(("%", "pct", "pc", "per cent"), "percent") | {"tonne": "ton"}
_SAME_UNIT |= {"kilometre": "km", "kilometer": "km", "metre": "meter", "kilogram": "kg"}
_SAME_UNIT |= {"percentage": "point"}
# By what share a number may differ: after "about" or the like, if round and large, and otherwise.
_OWNED_ROUNDING, _SILENT_ROUNDING, _EXACT = 0.15, 0.04, 1e-9
_NUMBER = re.compile(
    r"(?:\b(?P<link>to|from|by) )?"
    r"(?:\b(?:(?P<most>up to|as (?:many|much) as|at most|no more than|(?:less|fewer) than|under"
    r"|nearly|almost)|(?P<least>at least|more than|over|above|tops?|exceeds?)"
    r"|(?P<about>about|around|some|roughly|approximately|estimated)) )?"
    r"(?:(?:US)?(?P<sign>[$£€₹¥]|dlrs) ?)?(?<![\w.])(?:(?P<digits>\d+(?:,\d{3})*(?:\.\d+)?)"
    rf"|(?P<word>(?:{'|'.join(TENS)})-(?:{'|'.join(_DIGITS)})|{'|'.join(_VALUES)})\b)"
    rf"(?:[ -]?(?P<scale>{'|'.join(_SCALES)})\b)?(?P<plus>\+|-plus| or more)?"
    r"(?=(?P<gap>[ -]?)(?P<next>%|per cent|[a-z]*))",
    re.I | re.A,
)


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: str
    bound: str  # "most", "least", "about" or none
    text: str
    span: Span
    is_figure: bool
    link: str  # the "to", "from" or "by" before it


def quantities(text: str) -> tuple[Quantity, ...]:
    return tuple(_quantity(match) for match in _NUMBER.finditer(text))


@remembered
def _given(article: Article) -> tuple[Quantity, ...]:
    return quantities(article.text)


def changed_numbers(article: Article, headline: str, sentences: list[Span]) -> Iterator[Finding]:
    """`sentences` are those that the headline draws on."""
    given = _given(article)
    near = [q for q in given if any(start <= q.span[0] < end for start, end in sentences)]
    for said in quantities(headline):
        same = [q for q in given if _agrees(said, q)]
        if not same and (said.is_figure or said.value > 2):
            like = [q for q in near if q.unit == said.unit] or near
            message = f'The article does not have the number "{said.text}".'
            yield Finding(
                Fault.NUMBER, message, tuple(q.span for q in like), (said.span,), is_exact=True
            )
        elif same and (said.is_figure or said.value > 1):
            source = next((q for q in same if q in near), same[0])
            if not any(_is_faithful(said, q) for q in same):
                message = f'The headline has "{said.text}" where the article has "{source.text}".'
                yield Finding(Fault.NUMBER, message, (source.span,), (said.span,), is_exact=True)


def moved_numbers(reading: Reading) -> Iterator[Finding]:
    """A number set beside a word that has another in the article, as when tolls are exchanged."""
    numbers = {t.index: w for w, t in reading.kept.items() if w.tag == "CD" and w.entity != "DATE"}
    for word, token in reading.kept.items():
        holders = [word, *children(word, "nsubjpass", "dobj")]
        holders += [other for noun in holders[1:] for other in children(noun, "conj")]
        own = [n for h in holders for n in (h, *children(h, "nummod")) if n.tag == "CD"]
        beside = [numbers[i] for i in (token.index - 1, token.index + 1) if i in numbers]
        if word.tag != "CD" and own and beside and not set(own) & set(beside):
            is_next = token.index - 1 in numbers or word.pos == "VERB"
            if is_next and not any(n in word.subtree() and n.head in own for n in beside):
                message = f'The article has "{own[0].text}" with "{word.text}".'
                yield reading.finding(Fault.NUMBER, message, [own[0], word], beside[0])


def _quantity(match: re.Match[str]) -> Quantity:
    if match["digits"]:
        value = float(match["digits"].replace(",", ""))
    else:
        value = sum(_VALUES[part] for part in match["word"].lower().split("-"))
    value *= _SCALES.get((match["scale"] or "").lower(), 1)
    names = sorted(guessed_lemmas((match["sign"] or match["next"]).lower()))
    unit = next((_SAME_UNIT.get(n, n) for n in names if n in UNITS or n in _SAME_UNIT), "")
    bounds = (name for name in ("most", "least", "about") if match[name])
    end = match.end("next") if unit and not match["sign"] else match.end()
    bound = "least" if match["plus"] else next(bounds, "")
    link = (match["link"] or "").lower()
    start = match.end("link") + 1 if link else match.start()
    text = match.string[start:end]
    return Quantity(value, unit, bound, text, (start, end), bool(match["digits"]), link)


def _agrees(said: Quantity, given: Quantity) -> bool:
    """Equal, or rounded in a way that the headline owns up to or that a short form implies."""
    if said.bound in ("most", "least") and (said.value > given.value) != (said.bound == "most"):
        return isclose(said.value, given.value)
    if said.bound:
        return isclose(said.value, given.value, rel_tol=_OWNED_ROUNDING)
    is_round = given.value >= 10_000 and said.value % 1000 == 0
    return isclose(said.value, given.value, rel_tol=_SILENT_ROUNDING if is_round else _EXACT)


def _is_faithful(said: Quantity, given: Quantity) -> bool:
    is_age = given.unit == "year" and given.text.count("-") > 0
    keeps_unit = said.unit == given.unit or not given.unit or (is_age and not said.unit)
    is_loose = given.bound in ("", "about") or given.text.lower().startswith("over")
    is_near = said.bound == "about" and given.text.lower().startswith(("nearly", "almost"))
    keeps_link = said.link == given.link or not (said.link and given.link)
    return keeps_unit and keeps_link and (is_loose or is_near or said.bound == given.bound)
