"""The model's beams with their scores, and where the limit cuts each."""

from math import exp

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import UNSELECTED, note
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import METHOD_COLOURS
from headgen.headline import Headline
from headgen.realizers.neural import NeuralTrace
from headgen.selectors.selection import Selection

_ROW = 62
_LONGEST = 84
_BAR = svg.WIDTH - 260


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    trace = headline.trace
    assert isinstance(trace, NeuralTrace)
    caption = (
        f"What the model wrote from sentence {selection.ranking[0] + 1}, "
        "with each beam's probability per token (geometric mean)."
    )
    return [Figure("Beams", caption, lambda: _beams(trace))]


def _beams(trace: NeuralTrace) -> Svg:
    chosen = next((row for row, text in enumerate(trace.fitted) if text), None)
    parts = []
    for row, (beam, fitted) in enumerate(zip(trace.beams, trace.fitted, strict=True)):
        y, probability = 18 + row * _ROW, exp(beam.score)
        cut = len(beam.text.split()) - len(fitted.split())
        notes = [f"{probability:.3f}", *["chosen"] * (row == chosen)]
        notes += [f"{cut} word{'s' * (cut > 1)} cut"] * (cut > 0)
        fill = METHOD_COLOURS["neural"] if row == chosen else UNSELECTED
        parts += [
            svg.text(2, y, svg.shortened(beam.text, _LONGEST)),
            svg.box(2, y + 14, _BAR * probability, 16, fill, beam.text),
            note(10 + _BAR * probability, y + 22, ", ".join(notes)),
        ]
    return svg.drawing(parts, _ROW * len(trace.beams))
