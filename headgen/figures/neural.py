"""The model's beams with their scores, and where the limit cuts each."""

from math import exp

from headgen.article import Article
from headgen.core.counting import counted
from headgen.figures import lettering, svg
from headgen.figures.bars import UNSELECTED, note
from headgen.figures.figure import Figure, Svg
from headgen.figures.svg import Block
from headgen.figures.theme import METHOD_COLOURS
from headgen.headline import Headline
from headgen.realizers.neural import NeuralTrace
from headgen.selectors.selection import Selection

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
    blocks = []
    for row, (beam, fitted) in enumerate(zip(trace.beams, trace.fitted, strict=True)):
        probability = exp(beam.score)
        cut = len(beam.text.split()) - len(fitted.split())
        notes = [f"{probability:.3f}"]
        if row == chosen:
            notes.append("chosen")
        if cut > 0:
            notes.append(f"{counted(cut, 'word')} cut")
        fill = METHOD_COLOURS["neural"] if row == chosen else UNSELECTED
        bar = svg.box(0, 4, _BAR * probability, 16, fill, beam.text)
        bar += note(8 + _BAR * probability, 12, ", ".join(notes))
        blocks.append(svg.joined([lettering.paragraph(beam.text), Block(bar, 34)]))
    return svg.stacked(svg.that_fit(blocks))
