"""What a figure is. Drawing is deferred, so that only the figure in view costs anything."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from plotly.graph_objects import Figure as PlotlyFigure


@dataclass(frozen=True)
class Svg:
    """A whole `<svg>` element, as `svg.drawing` makes it. It is scaled to the panel's width."""

    markup: str


@dataclass(frozen=True)
class Html:
    """Well-formed XHTML with inline styles, in which all of the user's text is escaped."""

    markup: str


Body: TypeAlias = "Svg | Html | PlotlyFigure"


@dataclass(frozen=True)
class Step:
    label: str  # plain text, one line: what happens in this step
    draw: Callable[[], Svg]
    sentence: Callable[[], str]  # HTML: the sentence as this step leaves it


@dataclass(frozen=True)
class Shading:
    """A tint on the article's words."""

    meaning: str  # for the legend
    strengths: Mapping[tuple[int, int], float]  # span of `Article.text` -> 0 to 1


@dataclass(frozen=True)
class Figure:
    title: str  # plain text, one to three words: it names a tab
    caption: str  # plain text, one sentence that says what to see
    body: Callable[[], Body] | Sequence[Step]  # steps get a stepper, which opens on the last
    shading: Callable[[], Shading] | None = None  # for the article beside it

    def still(self) -> str:
        """The markup of the drawing, or of its last step. A Plotly figure has none."""
        return markup_of(self.body() if callable(self.body) else self.body[-1].draw())


def markup_of(body: Body) -> str:
    assert isinstance(body, Svg | Html)
    return body.markup
