"""The steps about this article: the problem, the selector and each realizer."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import islice

from headgen.article import Article
from headgen.headline import Headline
from headgen.limit import Limit
from headgen.realizers.hmm import HmmTrace
from headgen.realizers.trimmer import TrimmerTrace
from headgen.ui.figures import svg
from headgen.ui.figures.figure import Figure
from headgen.ui.figures.marked_article import marked_article
from headgen.ui.figures.pairing import selected_words
from headgen.ui.figures.theme import GREY
from headgen.ui.line_up import Entry
from headgen.ui.tour.animations import path_frames, trimming_frames
from headgen.ui.tour.equations import realizer_equations, selector_equations
from headgen.ui.tour.slide import Chapter, Slide, block, words
from headgen.ui.tour.wording import counted, plain, room

_OPENING = 420  # characters that the back of a room can read at once
_TOP_TERMS = 6
_FIGURE = {"hybrid": "Scores"}  # where the Studio's first is not the one that tells the idea


def problem(article: Article, limit: Limit, is_sample: bool) -> Slide:
    size = counted(len(article.text.split()), "word")
    opening = svg.shortened(article.text, _OPENING).split("\n\n")
    return Slide(
        Chapter.PROBLEM,
        f"A story of {size}. Room for {counted(*room(limit))}.",
        "What would your headline be? A computer has to choose what to say, then how to say it.",
        [block("story", *(svg.element("p", escape(paragraph)) for paragraph in opening))],
        note="This story is fictional." * is_sample,
    )


def from_hindi(entry: Entry) -> Slide:
    return Slide(
        Chapter.PROBLEM,
        "This story is in Hindi, so it must be translated too",
        "headgen’s own Hindi method wrote this. The next steps use a rough machine translation.",
        [_illustrated(entry.figures[1][0], entry)],
    )


def selecting(entry: Entry) -> Iterator[Slide]:
    article, selector, selection = entry.article, entry.settings.selector, entry.selection
    sentence = article.sentences[selection.ranking[0]]
    shading = selected_words(article, selector, selection)
    marked = marked_article(
        article, Headline(()), shading, GREY, within=(sentence.start, sentence.end)
    )
    terms = (words("term", term) for term in islice(selection.terms, _TOP_TERMS))
    tint = "No word is preferred." if selection.neutral else "Darker words matter more."
    yield Slide(
        Chapter.SELECTING,
        "First, choose what matters",
        f"A selector weighs the words and picks a sentence: here, number {sentence.index + 1} of "
        f"{len(article.sentences):,}. {tint}",
        [block("story", marked.markup) + block("terms", *terms) * (not selection.neutral)],
        selector,
        " ".join(selection.warnings),
    )
    figure = entry.figures[0][0]
    yield Slide(
        Chapter.SELECTING,
        *plain(selector),
        [block("art", figure.still())],
        selector,
        figure.caption,
        list(selector_equations(entry)),
    )


def realizing(realizer: str, entry: Entry | str) -> Slide:
    slide = Slide(Chapter.REALIZING, *plain(realizer), [], realizer)
    if isinstance(entry, str):
        return replace(slide, frames=[words("story", f"It wrote no headline here. {entry}")])
    figures = entry.figures[1]
    figure = next((one for one in figures if one.title == _FIGURE.get(realizer)), figures[0])
    match entry.headline.trace:
        case TrimmerTrace() as trace:
            frames, note = list(trimming_frames(entry, trace)), "Dashed branches are cut."
        case HmmTrace() as trace:
            frames, note = list(path_frames(entry, trace)), "The line steps down at each kept word."
        case _:
            frames, note = [_illustrated(figure, entry)], figure.caption
    return replace(slide, frames=frames, note=note, equations=list(realizer_equations(entry)))


def _illustrated(figure: Figure, entry: Entry) -> str:
    return block("art", figure.still()) + words("result", entry.headline.text)
