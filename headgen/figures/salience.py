"""The likeliest headline words, and what each group of features added to their scores."""

from typing import cast

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import ROW, Bar, Bars, SignedBars, label_room, note, nothing_to_draw
from headgen.figures.figure import Figure, Shading, Svg
from headgen.figures.theme import METHOD_COLOURS
from headgen.selectors.salience import SalienceTrace, WordSalience
from headgen.selectors.selection import Selection

_ROWS = 11
_TOP = 42
_SCORES_WIDTH = 230


def figures(article: Article, selection: Selection) -> list[Figure]:
    trace = cast(SalienceTrace, selection.trace)
    caption = (
        f"Each word’s chance of being in a headline starts at {trace.base:.0%}; the columns show "
        "how many points each kind of evidence adds or takes away."
    )
    return [Figure("Word scores", caption, lambda: _scores(trace), lambda: _shading(trace))]


def _scores(trace: SalienceTrace) -> Svg:
    best: dict[str, WordSalience] = {}
    for one in sorted(trace.words, key=lambda one: -one.score):
        best.setdefault(one.word.lemma, one)
    shown = list(best.values())[:_ROWS]
    if not shown:
        return nothing_to_draw("The opening has no words to score.")
    colour = METHOD_COLOURS["salience"]
    bars = [Bar(one.word.text, one.score, f"{one.score:.0%}") for one in shown]
    room = label_room((bar.label for bar in bars), 150)
    scores = Bars(0, _TOP, _SCORES_WIDTH, room, shown[0].score)
    parts = [note(scores.x(0), _TOP - 12, "Chance"), *scores.draw(bars, colour)]
    drivers = SignedBars(_SCORES_WIDTH, _TOP, svg.WIDTH - _SCORES_WIDTH, ROW, digits=0)
    points = [{name: 100 * added for name, added in one.drivers.items()} for one in shown]
    return svg.drawing([*parts, *drivers.draw(points, colour)], _TOP + ROW * len(shown) + 4)


def _shading(trace: SalienceTrace) -> Shading:
    top = max((one.score for one in trace.words), default=0) or 1
    strengths = {(one.word.start, one.word.end): one.score / top for one in trace.words}
    return Shading("likely words", strengths)
