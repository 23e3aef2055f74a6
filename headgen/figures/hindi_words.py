"""Lines from each English word to its Hindi source, and the phrases of the default headline."""

from collections.abc import Iterator, Sequence

from headgen.figures import svg
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import ORANGE, tint
from headgen.hindi.headline import HindiTrace
from headgen.hindi.translation.result import EnglishWord
from headgen.language.hindi.itrans import itrans

_ENGLISH, _HINDI, _CHOICES = 112, 244, 396  # where the first column ends, and the others start
_TOP, _ROW = 50, 40
_SHOWN = 3


def sources_figure(text: str, words: Sequence[EnglishWord], colour: str) -> Figure:
    caption = (
        "A line joins each English word to its Hindi source; lines cross where the order changed."
    )
    written = [word for word in words if any(map(str.isalnum, word.text))]
    return Figure("Word sources", caption, lambda: _sources(text, written, colour))


def phrases_figure(text: str, trace: HindiTrace, colour: str) -> Figure:
    caption = "The Hindi sentence by phrases: those with a filled dot reached the headline."
    return Figure("Phrases", caption, lambda: _phrases(text, trace, colour))


def _sources(text: str, words: Sequence[EnglishWord], colour: str) -> Svg:
    sources = {word.span: word for word in reversed(words) if word.span}
    if not sources:
        return nothing_to_draw("The translator does not say where each word came from.")
    height = max(_ROW * len(sources), 24 * len(words))
    places = {s: _TOP + n * height / len(sources) for n, s in enumerate(sorted(sources))}
    parts = list(_headings({0: "English", _HINDI: "Hindi, ITRANS", _CHOICES: "Translations"}))
    for row, word in enumerate(words):
        y, label = _TOP + row * height / len(words), svg.shortened(word.text, 13)
        style = {"font_size": 17, "font_weight": 600 if word.span else 400}
        parts.append(svg.text(_ENGLISH, y, label, "end", **style))
        if word.span:
            paint = ORANGE if word.transliterated else colour
            dashes = "5 3" if word.transliterated else "none"
            ends = _ENGLISH + 8, y, _HINDI - 8, places[word.span]
            parts.append(svg.line(*ends, paint, stroke_width=2, stroke_dasharray=dashes))
        else:
            parts.append(note(_ENGLISH + 8, y, "added"))
    for span, y in places.items():
        parts += [*_hindi(_HINDI, y, text[slice(*span)], 23), *_choices(sources[span], y, colour)]
    return svg.drawing(parts, _TOP + height - 10)


def _choices(word: EnglishWord, y: float, colour: str) -> Iterator[str]:
    width = (svg.WIDTH - _CHOICES) / _SHOWN
    shown = word.choices[: _SHOWN - word.transliterated]
    for place, choice in enumerate(shown):
        x = _CHOICES + place * width
        yield svg.text(x, y - 7, svg.shortened(choice.english, 14), font_size=14)
        yield svg.box(x + 30, y + 5, max(1.0, (width - 42) * choice.score), 7, tint(colour, 0.7))
        yield svg.text(x, y + 9, f"{choice.score:.2f}", font_size=12, opacity=0.75)
    if word.transliterated:
        x = svg.WIDTH - width
        yield svg.box(x, y - 11, width - 4, 22, tint(ORANGE, 0.3))
        yield svg.text(x + width / 2 - 2, y, "transliterated", "middle", font_size=13)


def _phrases(text: str, trace: HindiTrace, colour: str) -> Svg:
    if not trace.phrases:
        return nothing_to_draw("The sentence was not divided into phrases.")
    parts = list(_headings({24: "Role", 120: "Hindi, ITRANS", 400: "English"}))
    for row, phrase in enumerate(trace.phrases):
        y, fill = _TOP + row * _ROW, colour if phrase.kept else "none"
        style = {"font_weight": 600} if phrase.kept else {"opacity": 0.65}
        parts += [
            svg.element("circle", cx=8, cy=y, r=6, fill=fill, stroke=colour, stroke_width=1.5),
            note(24, y, phrase.role),
            *_hindi(120, y, text[slice(*phrase.span)], 42),
            svg.text(400, y, svg.shortened(phrase.english, 40), "start", **style),
        ]
    return svg.drawing(parts, _TOP + len(trace.phrases) * _ROW - 10)


def _hindi(x: float, y: float, written: str, length: int) -> Iterator[str]:
    yield svg.text(x, y - 7, svg.shortened(written, length))
    yield svg.text(x, y + 10, svg.shortened(itrans(written), length), font_size=12, opacity=0.75)


def _headings(by_place: dict[int, str]) -> Iterator[str]:
    yield from (svg.text(x, 10, heading, font_weight=600) for x, heading in by_place.items())
    yield svg.line(0, 24, svg.WIDTH, 24, opacity=0.25)
