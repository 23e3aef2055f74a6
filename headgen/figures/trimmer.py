"""Hedge Trimmer's parse tree, with a step for each cut."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from html import escape

from headgen.article import Article, Word
from headgen.figures import svg, theme
from headgen.figures.figure import Figure, Step, Svg
from headgen.figures.tree import Mark, Tree
from headgen.headline import Headline
from headgen.realizers import trimmer
from headgen.selectors.selection import Selection

_MARKS = {
    "root S": Mark("1", "outside the main statement", theme.GREY),
    "determiner": Mark("2a", "“a” or “the”", theme.SKY),
    "time expression": Mark("2b", "time", theme.VIOLET),
    "XP over XP": Mark("3a", "added detail", theme.ORANGE),
    "preposed adjunct": Mark("3b", "lead-in", theme.PINK),
    "trailing PP": Mark("3c", "trailing phrase", theme.BLUE),
    "trailing SBAR": Mark("3d", "trailing clause or its phrase", theme.VERMILION),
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

    @cache
    def tree() -> Tree:
        used = {step.rule for step in trace.steps}
        marks = [mark for rule, mark in _MARKS.items() if rule in used]
        return Tree(trace.tree, trace.steps[-1].deleted.keys(), marks)

    def draw(step: trimmer.Step) -> Svg:
        cuts = {index: _MARKS[rule] for index, rule in step.deleted.items()}
        return tree().draw(cuts, theme.METHOD_COLOURS["trimmer"], step.words)

    steps = [
        Step(_label(trace, step, words), partial(draw, step), partial(struck, words, step))
        for step in trace.steps
    ]
    caption = (
        f"The parse of sentence {trace.sentence + 1}: struck words were cut by the rule on their "
        "badge (S is a statement, NP a thing, VP an action, PP a detail, SBAR a clause)."
    )
    return Figure("Parse tree", caption, steps)


def rule_of(trace: trimmer.TrimmerTrace, step: trimmer.Step) -> str:
    """Step 3d takes a clause's PPs with names before it takes the clause."""
    if step.rule != "trailing SBAR":
        return step.rule
    holding = [phrase for phrase in trace.tree.walk() if phrase.children]
    smallest = [phrase for phrase in holding if step.words <= phrase.words][-1]
    return "PP in a trailing SBAR" if smallest.label == "PP" else step.rule


def struck(words: Sequence[Word], step: trimmer.Step) -> str:
    """The sentence as HTML: what is cut is struck through, and this step's words are marked."""
    parts, end = [], words[0].start
    for word in words:
        if word.index in step.deleted:
            tag = "del"
        elif word.is_punct:
            tag = "span"
        else:
            tag = "b"
        now = "hg-now" if word.index in step.words else ""
        space = " " if word.start > end else ""
        parts.append(space + svg.element(tag, escape(word.text), class_=now))
        end = word.end
    return "".join(parts)


def _label(trace: trimmer.TrimmerTrace, step: trimmer.Step, words: Sequence[Word]) -> str:
    quoted = "“" + svg.shortened(" ".join(_runs(step.words, words)), 44) + "”"
    if step.rule in _OTHER_STEPS:
        action = _OTHER_STEPS[step.rule].format(quoted)
    else:
        action = f"Step {_MARKS[step.rule].badge}, {rule_of(trace, step)}: cuts {quoted}"
    return f"{action} ({len(step.text)} characters)"


def _runs(indices: frozenset[int], words: Sequence[Word]) -> Iterator[str]:
    previous = min(indices, default=0)
    for index in sorted(indices):
        if not all(word.is_punct for word in words[previous + 1 : index]):
            yield "…"
        yield words[index].text
        previous = index
