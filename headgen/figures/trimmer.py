"""Hedge Trimmer's parse tree, with a step for each cut."""

from collections.abc import Iterator, Sequence
from functools import partial

from headgen.article import Article, Word
from headgen.figures import svg, theme
from headgen.figures.figure import Figure, Step, Svg
from headgen.figures.tree import Mark, draw_tree
from headgen.headline import Headline
from headgen.realizers import trimmer
from headgen.selectors.selection import Selection

_MARKS = {
    "root S": Mark("1", "outside the chosen S", theme.GREY),
    "determiner": Mark("2a", "determiner", theme.SKY),
    "time expression": Mark("2b", "time expression", theme.VIOLET),
    "XP over XP": Mark("3a", "XP over XP", theme.ORANGE),
    "preposed adjunct": Mark("3b", "preposed adjunct", theme.PINK),
    "trailing PP": Mark("3c", "trailing PP", theme.BLUE),
    "trailing SBAR": Mark("3d", "trailing SBAR", theme.VERMILION),
    "make room": Mark("+", "room for a refill", theme.METHOD_COLOURS["topics"]),
    "last resort": Mark("!", "last resort", theme.METHOD_COLOURS["salience"]),
}
_OTHER_STEPS = {
    "sentence": "The sentence as parsed",
    "back-off": "Back-off: PPs were not enough, so {} returns",
    "make room": "Refill (not in the paper) makes room by dropping {}",
    "refill": "Refill (not in the paper) puts back {}",
    "last resort": "Last resort (not in the paper) drops {}",
}


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    trace = headline.trace
    assert isinstance(trace, trimmer.TrimmerTrace)
    return [trimming_figure(article, trace)]


def trimming_figure(article: Article, trace: trimmer.TrimmerTrace) -> Figure:
    words = article.sentences[trace.sentence].words
    steps = [Step(_label(step, words), partial(_draw, trace, step)) for step in trace.steps]
    caption = (
        f"The parse of sentence {trace.sentence + 1}: each dashed branch was cut by the rule on "
        "its badge, and the words in bold are left."
    )
    return Figure("Parse tree", caption, steps)


def _label(step: trimmer.Step, words: Sequence[Word]) -> str:
    quoted = "“" + svg.shortened(" ".join(_runs(step.words, words)), 44) + "”"
    if step.rule in _OTHER_STEPS:
        action = _OTHER_STEPS[step.rule].format(quoted)
    else:
        mark = _MARKS[step.rule]
        action = f"Step {mark.badge}, {mark.name}: cuts {quoted}"
    return f"{action} ({len(step.text)} characters)"


def _runs(indices: frozenset[int], words: Sequence[Word]) -> Iterator[str]:
    previous = min(indices, default=0)
    for index in sorted(indices):
        if not all(word.is_punct for word in words[previous + 1 : index]):
            yield "…"
        yield words[index].text
        previous = index


def _draw(trace: trimmer.TrimmerTrace, step: trimmer.Step) -> Svg:
    return draw_tree(
        trace.tree,
        cuts={index: _MARKS[rule] for index, rule in step.deleted.items()},
        colour=theme.METHOD_COLOURS["trimmer"],
        highlight=step.words,
    )
