"""How often each system got each rating or place (Barros et al., Figure 3)."""

from collections.abc import Iterator, Mapping

from headgen.figures import svg
from headgen.figures.figure import Figure
from headgen.figures.theme import GREY, METHOD_COLOURS
from headgen.studies.designs import POINTS, Question
from headgen.studies.results import Standing
from headgen.studies.study import Study
from headgen.studies.tables import best_first

_WIDTH, _LABELS, _TOP, _ROW, _BAR, _GAP = 1360, 250, 46, 58, 34, 44


def histograms(study: Study, standings: Mapping[Question, Mapping[str, Standing]]) -> Figure:
    """A row a system and a column a question, all on one scale."""
    ranks = study.design.ranks
    values = range(1, 1 + (len(study.systems) if ranks else POINTS))
    systems = best_first(next(iter(standings.values())), ranks)
    most = max(s.counts[v] for own in standings.values() for s in own.values() for v in values) or 1
    column = min((_WIDTH - _LABELS + _GAP) / len(standings), 80 * len(values) + _GAP)
    step = (column - _GAP) / len(values)
    bottom = _TOP + _ROW * len(systems)

    def histogram(x: float, y: float, system: str, standing: Standing) -> Iterator[str]:
        colour = METHOD_COLOURS[system.partition(" + ")[2].partition(" ")[0].rstrip(",")]
        yield svg.line(x, y, x + column - _GAP, y, GREY)
        for value in values:
            if count := standing.counts[value]:
                left, height = x + (value - 1) * step, _BAR * count / most
                yield svg.box(left + 3, y - height, step - 6, height, colour)
                yield svg.text(left + step / 2, y - height - 9, f"{count:,}", "middle")

    def parts() -> Iterator[str]:
        for row, system in enumerate(systems, 1):
            yield svg.text(10, _TOP + _ROW * row - 12, svg.shortened(system, 30), font_size=17)
        for place, (question, own) in enumerate(standings.items()):
            x = _LABELS + place * column
            yield svg.text(x, 10, question.label, font_size=17, font_weight=700)
            for row, system in enumerate(systems, 1):
                yield from histogram(x, _TOP + _ROW * row, system, own[system])
            for value in values:
                middle = x + (value - 0.5) * step
                for y in (_TOP - 14, bottom + 14):
                    yield svg.text(middle, y, str(value), "middle", font_weight=700)

    scale = "place, from 1 (best)" if ranks else f"rating, from 1 (worst) to {POINTS} (best)"
    caption = f"How often each system got each {scale}."
    return Figure("Ratings", caption, lambda: svg.drawing(parts(), bottom + 28, _WIDTH))
