"""HanaNLG's ranked candidates, and the verbs, frames and filled slots that they came from."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape

from headgen.article import Article
from headgen.figures import svg, theme
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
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
_ROLES = {"NP": "object", "PREP": "PP", "ADJ": "adjective", "ADV": "adverb", "link": ""}
_FRAMES, _CANDIDATES = 6, 8
_LETTER = 7.4  # the width allowed for one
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
    shown = list(best.items())[:_FRAMES]
    width = max(svg.WIDTH, *(sum(_width(fill) + 4 for fill in fills) for _, fills in shown))
    parts = []
    for row, (frames, fills) in enumerate(shown):
        label = "  +  ".join(f"{verb}: {pattern} ({source})" for verb, pattern, source in frames)
        label = svg.shortened(label, int(width / 6.5))
        parts.append(svg.text(0, 68 * row + 10, label, font_size=14, font_weight=600))
        parts += _slots(fills, selection, 68 * row + 21)
    return svg.drawing(parts, 68 * len(shown), width)


def _width(fill: Fill) -> float:
    text = spell(pieces_of(fill.words))
    return max(_LETTER * len(text), 6.0 * len(_ROLES.get(fill.role, fill.role))) + 12


def _slots(fills: Sequence[Fill], selection: Selection, top: float) -> Iterator[str]:
    left = 0.0
    for fill in fills:
        width, role = _width(fill), _ROLES.get(fill.role, fill.role.lower())
        if role:
            shade = theme.tint(_COLOUR, 0.45) if fill.frame else theme.tint(theme.GREY, 0.2)
            yield svg.box(left, top, width, 38, shade)
            yield svg.text(left + width / 2, top + 30, role, "middle", font_size=12, opacity=0.8)
        words = "".join(
            svg.element(
                "tspan",
                escape(word.text if piece.glued else " " + word.text),
                font_weight=700 if word.is_content and word.lemma in selection.terms else 400,
            )
            for word, piece in zip(fill.words, pieces_of(fill.words), strict=True)
        )
        yield svg.element("text", words, x=left + width / 2, y=top + 18, text_anchor="middle")
        left += width + 4


def _ranking(trace: HanaTrace) -> Svg:
    shown = list(trace.candidates.items())[:_CANDIDATES]
    if not shown:
        return nothing_to_draw(_NONE)
    parts = []
    for column, (name, colour) in enumerate(_MODELS):
        parts.append(svg.box(170 * column, 4, 12, 12, colour))
        parts.append(note(170 * column + 18, 10, name))
    for row, (text, candidate) in enumerate(shown):
        top, weight = 40 + 46 * row, 400 if row else 700
        parts.append(svg.text(0, top, f"{row + 1}. {svg.shortened(text, 88)}", font_weight=weight))
        parts += _shares(candidate, top + 12)
    return svg.drawing(parts, 30 + 46 * len(shown))


def _shares(candidate: Candidate, top: float) -> Iterator[str]:
    left = 16.0
    for (name, colour), share in zip(_MODELS, candidate.shares, strict=True):
        width = 380 * share
        if width > 1:
            yield svg.box(left, top, width - 1, 16, theme.tint(colour, 0.5), f"{name} {share:.0%}")
        if width > 28:
            yield svg.text(left + width / 2, top + 8, f"{share:.0%}", "middle", font_size=12)
        left += width
    content, log_probability = candidate.draft.content, candidate.log_probability
    summary = f"content {content:.1f} · log P {log_probability:.1f} · score {candidate.score:.2f}"
    yield note(406, top + 8, summary)
