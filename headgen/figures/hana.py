"""HanaNLG's ranked candidates, and the verbs, frames and filled slots that they came from."""

from collections.abc import Iterator, Sequence
from functools import partial

from headgen.article import Article
from headgen.figures import lettering, svg, theme
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.svg import Block
from headgen.headline import Headline, pieces_of, spell
from headgen.realizers.hana import HanaTrace
from headgen.realizers.hana.frames import Fill
from headgen.realizers.hana.ranking import Candidate
from headgen.selectors.selection import Selection

_COLOUR = theme.METHOD_COLOURS["hana"]
_MODELS = (
    ("lemma after lemmas", theme.BLUE),
    ("lemma after tags", theme.ORANGE),
    ("tag after lemmas", theme.GREEN),
    ("background", theme.GREY),
)
_ROLES = {"NP": "object", "PREP": "detail", "ADJ": "adjective", "ADV": "adverb", "link": ""}
_CANDIDATES = 8
_SLOT, _PADDING, _GAP = 42, 10, 3  # a slot's height, and the room in and after it
_ROOM = svg.WIDTH - _PADDING  # for a slot's words
_SHARES = 330  # the width of a candidate's bar
_NONE = "No verb frame could be filled within the limit."


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    trace = headline.trace
    assert isinstance(trace, HanaTrace)
    return [
        Figure(
            "Frames",
            "The best sentence of each verb and frame, built outward from the verb, with selected "
            "terms in bold and the headline first.",
            partial(_frames, trace, selection),
        ),
        Figure(
            "Candidates",
            "The best candidates, each with a bar that shows every model's share of its words' "
            "probability (equation 7).",
            partial(_ranking, trace),
        ),
    ]


def _frames(trace: HanaTrace, selection: Selection) -> Svg:
    best: dict[tuple[tuple[str, str, str], ...], tuple[Fill, ...]] = {}
    for candidate in trace.candidates.values():
        fills = candidate.draft.fills
        frames = tuple((f.verb, f.frame.pattern, f.frame.source) for f in fills if f.frame)
        best.setdefault(frames, fills)
    if not best:
        return nothing_to_draw(_NONE)
    return svg.stacked(svg.that_fit(_frame(fills, selection) for fills in best.values()))


def _frame(fills: Sequence[Fill], selection: Selection) -> Block:
    frames = [(fill.verb, fill.frame) for fill in fills if fill.frame]
    names = (f"“{verb}” from {_origin(frame.source)}" for verb, frame in frames)
    codes = "; ".join(f"{verb}: {frame.pattern} ({frame.source})" for verb, frame in frames)
    slots = [slot for fill in fills for slot in _slots(fill)]
    lines = lettering.flow(map(_width, slots), svg.WIDTH, _GAP)
    rows = (
        Block("".join(_slot(slots[i], left, selection) for i, left in line.items()), _SLOT + _GAP)
        for line in lines
    )
    label = lettering.paragraph("A pattern of " + ", and of ".join(names), opacity=svg.QUIET)
    label = label._replace(markup=svg.span(codes, "title") + label.markup)
    return svg.joined([label, *rows, Block("", 10)])


def _origin(source: str) -> str:
    if source == "article":
        return "the article"
    return "WordNet" if source.startswith("wordnet") else "VerbNet"


def _slots(fill: Fill) -> list[Fill]:
    """A fill that is wider than the figure goes on in another slot."""
    widths = (lettering.width(word.text, bold=True) for word in fill.words)
    lines = lettering.flow(widths, _ROOM, lettering.SPACE)
    return [fill._replace(words=tuple(fill.words[index] for index in line)) for line in lines]


def _role(fill: Fill) -> str:
    return _ROLES.get(fill.role, fill.role.lower())


def _width(fill: Fill) -> float:
    words = lettering.width(spell(pieces_of(fill.words)), bold=True)
    return min(_ROOM, max(words, lettering.width(_role(fill)))) + _PADDING


def _slot(fill: Fill, left: float, selection: Selection) -> str:
    width, parts = _width(fill), []
    if role := _role(fill):
        shade = theme.tint(_COLOUR, 0.4) if fill.frame else theme.tint(theme.GREY, 0.18)
        parts.append(svg.box(left, 0, width, _SLOT, shade))
        parts.append(
            svg.text(left + width / 2, 31, role, "middle", font_style="italic", opacity=svg.QUIET)
        )
    words = "".join(
        svg.span(
            ("" if piece.glued else " ") + lettering.fitted(word.text, _ROOM, bold=True),
            font_weight=700 if word.is_content and word.lemma in selection.terms else 400,
        )
        for word, piece in zip(fill.words, pieces_of(fill.words), strict=True)
    )
    parts.append(svg.element("text", words, x=left + width / 2, y=17, text_anchor="middle"))
    return "".join(parts)


def _ranking(trace: HanaTrace) -> Svg:
    shown = list(trace.candidates.items())[:_CANDIDATES]
    if not shown:
        return nothing_to_draw(_NONE)
    legend = (
        svg.box(178 * column, 4, 12, 12, colour) + note(178 * column + 18, 10, name)
        for column, (name, colour) in enumerate(_MODELS)
    )
    blocks = [Block("".join(legend), 28)]
    for row, (text, candidate) in enumerate(shown):
        blocks.append(lettering.paragraph(f"{row + 1}. {text}", bold=not row))
        blocks.append(Block("".join(_shares(candidate)), 27))
    return svg.stacked(blocks)


def _shares(candidate: Candidate) -> Iterator[str]:
    left = 16.0
    for (name, colour), share in zip(_MODELS, candidate.shares, strict=True):
        width, label = _SHARES * share, f"{share:.0%}"
        if width > 1:
            yield svg.box(left, 1, width - 1, 19, theme.tint(colour, 0.5), f"{name} {label}")
        if width > lettering.width(label) + 4:
            yield svg.text(left + width / 2, 10, label, "middle")
        left += width
    content, log_probability = candidate.draft.content, candidate.log_probability
    summary = f"content {content:.1f} · log P {log_probability:.1f} · score {candidate.score:.2f}"
    yield note(_SHARES + 28, 10, summary)
