"""A metric against the values of a swept parameter."""

from typing import TYPE_CHECKING

from headgen.core.counting import counted
from headgen.evaluation.experiment import BOUNDS, Experiment, Sweep
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import Scorecard
from headgen.evaluation.statistics import intervals
from headgen.figures.figure import Figure
from headgen.figures.theme import METHOD_COLOURS, plotly_text

if TYPE_CHECKING:
    from plotly.graph_objects import Figure as PlotlyFigure


def sweep_figure(experiment: Experiment, sweep: Sweep, card: Scorecard, metric: str) -> Figure:
    estimates = intervals(card, metric)
    points = [(v, estimates[n]) for v, n in zip(sweep.values, experiment.systems, strict=True)]
    numeric = not isinstance(sweep.values[0], bool | str)
    if numeric:
        points.sort(key=lambda point: point[0])
    label = METRICS[metric].label

    def draw() -> "PlotlyFigure":
        import plotly.graph_objects as go

        bars = {
            "array": [e.high - e.mean for _, e in points],
            "arrayminus": [e.mean - e.low for _, e in points],
            "thickness": 1.5,
        }
        line = go.Scatter(
            x=[value if numeric else plotly_text(str(value)) for value, _ in points],
            y=[e.mean for _, e in points],
            error_y=bars,
            mode="lines+markers" if numeric else "markers",
            marker={"size": 10},
            line={"color": METHOD_COLOURS[next(iter(experiment.systems.values())).realizer]},
            hovertemplate="%{x}: %{y:.2f}<extra></extra>",
        )
        return go.Figure(line).update_layout(
            height=340,
            margin={"t": 20, "b": 20},
            xaxis={"title": sweep.parameter, "type": "linear" if numeric else "category"},
            yaxis={"title": label},
        )

    count = int(card.scored(metric).sum())
    caption = (
        f"{label} for each value of {sweep.parameter}, with its 95% interval over "
        f"{counted(count, 'article')}."
    )
    if sweep.parameter in BOUNDS and METRICS[metric].needs_references:
        caption += " It reads a headline's first 75 characters only, so it levels off there."
    return Figure("Sweep", caption, draw)
