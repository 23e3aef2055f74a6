"""What the hybrid realizer kept, cut and rewrote, and how it scored the alternatives."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from headgen.article import Article, Sentence
from headgen.article.phrases import project
from headgen.figures import lettering, svg, theme
from headgen.figures.bars import SignedBars, note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.svg import Block
from headgen.figures.tree import Mark, Tree
from headgen.headline import Headline, Piece, spell
from headgen.realizers.hybrid import HybridTrace
from headgen.realizers.hybrid.rerank import Ranked
from headgen.selectors.selection import Selection

_COLOUR = theme.METHOD_COLOURS["hybrid"]
_CUT = Mark("", "cut", theme.GREY)
_BARS, _SCORE_WIDTH = 30, 110  # the height of a row of bars, and the room on its left
_NOT_BY_SCORE = (
    "The best score was not chosen. Words to keep and a focus come first, and the headline favours "
    "the lead and the selector’s sentences. These scores leave both preferences out."
)


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    trace = headline.trace
    assert isinstance(trace, HybridTrace)
    sentences = trace.sentences or [_quoted(article, headline)]
    trees = [
        Figure(
            "Second tree" if place else "Tree",
            f"The parse of sentence {sentence.index + 1}: bold words are kept, struck words "
            "cut, numbered words rewritten."
            if trace.sentences
            else "No statement was built, so the bold words are quoted from sentence "
            f"{sentence.index + 1}.",
            partial(_tree, article, sentence, headline.pieces),
        )
        for place, sentence in enumerate(sentences)
    ]
    caption = (
        "The headline and its alternatives: content, fluency and form count against the average "
        "candidate, and risky cuts are taken off."
    )
    return [*trees, Figure("Scores", caption, partial(_scores, trace.ranked))]


def _quoted(article: Article, headline: Headline) -> Sentence:
    start = next((piece.span[0] for piece in headline.pieces if piece.span), 0)
    return next(sentence for sentence in article.sentences if start < sentence.end)


def _tree(article: Article, sentence: Sentence, pieces: Sequence[Piece]) -> Svg:
    def sources(some: Sequence[Piece]) -> list[int]:
        spans = [piece.span for piece in some if piece.span]
        return [w.index for w in sentence.words if any(a < w.end and w.start < b for a, b in spans)]

    kept = sources(pieces)
    cuts = {word.index: _CUT for word in sentence.words if word.index not in kept}
    rewrites = {
        Mark(str(number), _described(article, run), theme.ORANGE): sources(run)
        for number, run in enumerate(_rewrites(pieces), 1)
    }
    rewritten = {index: mark for mark, words in rewrites.items() for index in words}
    tree = Tree(project(sentence.root), cuts.keys(), rewrites)
    return tree.draw(cuts, _COLOUR, rewrites=rewritten)


def _rewrites(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Each run of pieces that one rewrite made, unless it is only punctuation."""
    runs = (list(run) for name, run in groupby(pieces, lambda piece: piece.rewrite) if name)
    return (run for run in runs if spell(run).strip(",;: "))


def _described(article: Article, run: Sequence[Piece]) -> str:
    spans = dict.fromkeys(piece.span for piece in run if piece.span)
    before, after = " ".join(article.text[start:end] for start, end in spans), spell(run)
    unchanged = before.lower() in ("", after.lower().strip(",:; "))
    return f"{run[0].rewrite}: " + (f"“{after}”" if unchanged else f"{before} → {after}")


def _scores(ranked: Sequence[Ranked]) -> Svg:
    if not ranked:
        return nothing_to_draw("No whole statement fits, so there was nothing to rank.")
    # What risk took off the score, which is the risk times the caution.
    rows = [{**one.parts, "Risk": one.score - sum(one.parts.values())} for one in ranked]
    outscored = any(round(one.score, 2) > round(ranked[0].score, 2) for one in ranked)
    texts = [
        lettering.paragraph(one.candidate.text, bold=not place) for place, one in enumerate(ranked)
    ]
    above = max(text.height for text in texts) + 3
    height, top = above + _BARS, 26
    columns = SignedBars(_SCORE_WIDTH, top, svg.WIDTH - _SCORE_WIDTH, height, 2, drop=above / 2)
    parts = [note(0, top - 12, "Score"), *columns.draw(rows, _COLOUR)]
    for row, (one, text) in enumerate(zip(ranked, texts, strict=True)):
        y = top + row * height
        score = f"{one.score:z.2f}".replace("-", "−")
        parts += [
            svg.line(0, y, svg.WIDTH, y, opacity=0.15),
            svg.lowered(text.markup, y + 3),
            svg.text(0, y + above + _BARS / 2, score, font_weight=700),
            note(48, y + above + _BARS / 2, "" if row else "chosen"),
        ]
    reason = lettering.paragraph(_NOT_BY_SCORE * outscored, opacity=svg.QUIET)
    return svg.stacked([reason, Block("".join(parts), top + height * len(ranked))])
