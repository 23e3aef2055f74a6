"""Lines from each English word to its Hindi source."""

from collections.abc import Sequence

from headgen.figures import lettering, svg
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import ORANGE
from headgen.language.hindi.itrans import itrans
from headgen.language.hindi.units import EnglishWord

# Where the first column ends, and the others start.
_ENGLISH, _HINDI, _ITRANS, _CHOICES = 120, 190, 340, 485
_TOP, _ROW = 38, 23
_HINDI_LETTERS = 20


def sources_figure(text: str, words: Sequence[EnglishWord], colour: str) -> Figure:
    caption = (
        "A line joins each English word to its Hindi source; lines cross where the order changed."
    )
    written = [word for word in words if any(map(str.isalnum, word.text))]
    return Figure("Word sources", caption, lambda: _sources(text, written, colour))


def _sources(text: str, words: Sequence[EnglishWord], colour: str) -> Svg:
    sources = {word.span: word for word in reversed(words) if word.span}
    if not sources:
        return nothing_to_draw("The translator does not say where each word came from.")
    height = _ROW * (len(words) - 1)
    pitch = height / max(1, len(sources) - 1)
    places = {span: _TOP + row * pitch for row, span in enumerate(sorted(sources))}
    headings = {0: "English", _HINDI: "Hindi", _ITRANS: "ITRANS", _CHOICES: "In the lexicon"}
    parts = [svg.text(x, 10, heading, font_weight=600) for x, heading in headings.items()]
    parts.append(svg.line(0, 24, svg.WIDTH, 24, opacity=0.25))
    for row, word in enumerate(words):
        y, label = _TOP + row * _ROW, lettering.fitted(word.text, _ENGLISH, bold=True)
        parts.append(svg.text(_ENGLISH, y, label, "end", font_weight=600 if word.span else 400))
        if word.span:
            paint = ORANGE if word.transliterated else colour
            dashes = "5 3" if word.transliterated else "none"
            ends = _ENGLISH + 8, y, _HINDI - 8, places[word.span]
            parts.append(svg.line(*ends, paint, stroke_width=2, stroke_dasharray=dashes))
        else:
            parts.append(note(_ENGLISH + 8, y, "added"))
    for span, middle in places.items():
        hindi = text[slice(*span)]
        parts += [
            svg.text(_HINDI, middle, svg.shortened(hindi, _HINDI_LETTERS)),
            note(_ITRANS, middle, lettering.fitted(itrans(hindi), _CHOICES - _ITRANS - 10)),
            svg.text(_CHOICES, middle, _choices(sources[span])),
        ]
    return svg.drawing(parts, _TOP + height + _ROW / 2)


def _choices(word: EnglishWord) -> str:
    if word.transliterated:
        return "not there: transliterated"
    choices = [f"{choice.english} {choice.score:.0%}" for choice in word.choices]
    return lettering.listed(choices, svg.WIDTH - _CHOICES)
