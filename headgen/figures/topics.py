"""Topics with their scores, and the words that support each."""

from collections.abc import Mapping, Sequence

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import Bar, Bars, note, nothing_to_draw
from headgen.figures.figure import Figure, Shading, Svg
from headgen.figures.theme import METHOD_COLOURS
from headgen.headline import Headline
from headgen.realizers.topics import Ranked, TopicsTrace
from headgen.selectors.selection import Selection

_ROWS = 12
_LABELS, _BARS = 160, 320  # where these columns end
_LETTER = 6.2  # the average width of one, in a note


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    trace = headline.trace
    assert isinstance(trace, TopicsTrace)
    return [topics_figure(trace.ranked, {"listed": trace.listed}, METHOD_COLOURS["topics"])]


def topics_figure(
    ranked: Sequence[Ranked], used: Mapping[str, Sequence[Ranked]], colour: str
) -> Figure:
    """`used` has the topics that reached the headline, by a word for how they did."""

    def shading() -> Shading:
        strengths = {s: t.score / ranked[0].score for t in ranked[::-1] for s in t.topic.spans}
        return Shading("topics", colour, strengths)

    caption = (
        "Topics score by their names' tf.idf and the words that support them, and the best that "
        "fit without repeating a word reach the headline."
    )
    return Figure("Topic scores", caption, lambda: _draw(ranked, used, colour), shading)


def _draw(ranked: Sequence[Ranked], used: Mapping[str, Sequence[Ranked]], colour: str) -> Svg:
    if not ranked:
        return nothing_to_draw("The article has no word that could name a topic.")
    fates = {topic.text: fate for fate, topics in used.items() for topic in topics}
    shown = [t for row, t in enumerate(ranked) if row < _ROWS or fates.get(t.text) == "listed"]
    column = Bars(0, 34, _BARS, _LABELS, ranked[0].score)
    bars = [Bar(t.text, t.score, f"{t.score:.1f}", t.text in fates) for t in shown]
    support_at = _BARS + 78
    headings = {_LABELS: "Score", _BARS: "Headline", support_at: "Supporting words"}
    parts = [svg.text(x, 12, heading, font_weight=600) for x, heading in headings.items()]
    parts += [svg.line(0, 27, svg.WIDTH, 27, opacity=0.25), *column.draw(bars, colour)]
    for row, topic in enumerate(shown):
        y = column.y(row)
        parts.append(svg.text(_BARS, y, fates.get(topic.text, ""), font_size=13))
        parts.append(_support(topic, support_at, y))
    return svg.drawing(parts, column.y(len(shown)))


def _support(topic: Ranked, x: float, y: float) -> str:
    assigned = topic.topic.assigned
    if assigned.kind == "own":
        count = len(assigned.places)
        content = f"the article's own term, {count} mention{'s' * (count != 1)}"
        return svg.text(x, y, content, font_size=13, font_style="italic", opacity=0.65)
    content = "inferred from " * (assigned.kind == "inferred") + ", ".join(assigned.support)
    return note(x, y, svg.shortened(content, int((svg.WIDTH - x) / _LETTER)))
