"""Topics with their scores, and the words that support each."""

from collections.abc import Mapping, Sequence

from headgen.article import Article
from headgen.core.counting import counted
from headgen.figures import lettering, svg
from headgen.figures.bars import Bar, Bars, label_room, note, nothing_to_draw
from headgen.figures.figure import Figure, Shading, Svg
from headgen.figures.theme import METHOD_COLOURS
from headgen.headline import Headline
from headgen.realizers.topics import Ranked, TopicsTrace
from headgen.selectors.selection import Selection

_ROWS = 11
_BARS, _FATES = 130, 92  # the widths of these columns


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
        return Shading("topics", strengths)

    caption = (
        "Topics score by their names' tf.idf and the words that support them, and the best that "
        "fit without repeating a word reach the headline."
    )
    return Figure("Topic scores", caption, lambda: _draw(ranked, used, colour), shading)


def _draw(ranked: Sequence[Ranked], used: Mapping[str, Sequence[Ranked]], colour: str) -> Svg:
    if not ranked:
        return nothing_to_draw("The article has no word that could name a topic.")
    fates = {topic.text: fate for fate, topics in used.items() for topic in topics}
    listed = [topic for topic in ranked if fates.get(topic.text) == "listed"]
    others = [topic for topic in ranked if topic not in listed][: max(0, _ROWS - len(listed))]
    shown = [topic for topic in ranked if topic in listed or topic in others]
    bars = [Bar(t.text, t.score, f"{t.score:.1f}", t.text in fates) for t in shown]
    labels = label_room((bar.label for bar in bars), 230)
    fate_at, support_at = labels + _BARS, labels + _BARS + _FATES
    column = Bars(0, 34, fate_at, labels, ranked[0].score)
    headings = {labels: "Score", fate_at: "Headline", support_at: "Supporting words"}
    parts = [svg.text(x, 12, heading, font_weight=600) for x, heading in headings.items()]
    parts += [svg.line(0, 27, svg.WIDTH, 27, opacity=0.25), *column.draw(bars, colour)]
    for row, topic in enumerate(shown):
        y = column.y(row)
        parts.append(svg.text(fate_at, y, fates.get(topic.text, "")))
        parts.append(_support(topic, support_at, y))
    return svg.drawing(parts, column.y(len(shown)))


def _support(topic: Ranked, x: float, y: float) -> str:
    assigned = topic.topic.assigned
    if assigned.kind == "own":
        content = f"the article’s term, {counted(len(assigned.places), 'mention')}"
        return svg.text(x, y, content, font_style="italic", opacity=svg.QUIET)
    opening = "inferred from " if assigned.kind == "inferred" else ""
    room = svg.WIDTH - x - lettering.width(opening)
    return note(x, y, opening + lettering.listed(list(assigned.support), room))
