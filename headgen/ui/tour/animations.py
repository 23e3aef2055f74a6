"""The frames of the two animations. Each frame is a Studio figure at one moment of its trace."""

from collections.abc import Iterator
from html import escape

from headgen.core.counting import counted
from headgen.figures.figure import markup_of
from headgen.figures.line_up import Entry, bounds
from headgen.figures.svg import element
from headgen.figures.trellis import trellis
from headgen.figures.trimmer import rule_of, trimming_figure
from headgen.realizers.hmm import HmmTrace
from headgen.realizers.trimmer import TrimmerTrace
from headgen.ui.tour.slide import block, words

_MOST_FRAMES = 24  # a run-on sentence may take a hundred cuts
_RULES = {
    "sentence": "Start with the whole sentence",
    "root S": "Keep only the main statement",
    "determiner": "Drop “a” and “the”",
    "time expression": "Drop when it happened",
    "XP over XP": "Drop an added detail",
    "preposed adjunct": "Drop the lead-in",
    "trailing PP": "Drop a trailing phrase",
    "trailing SBAR": "Drop a trailing clause",
    "PP in a trailing SBAR": "Drop a phrase of a trailing clause",
    "back-off": "Not enough: put the phrases back",
    "make room": "Make room for something better",
    "refill": "There is room: put some back",
    "last resort": "Out of rules: drop what matters least",
}


def trimming_frames(entry: Entry, trace: TrimmerTrace) -> Iterator[str]:
    drawn = trimming_figure(entry.article, trace).body
    assert not callable(drawn)
    limit = entry.settings.limit
    for at in _spread(len(trace.steps)):
        step = trace.steps[at]
        sizes = {"character": len(step.text), "word": len(step.text.split())}
        used = (f"{counted(sizes[unit], unit)} of {most}" for unit, most in bounds(limit).items())
        fits = limit.fits(step.text)
        length = f"{', '.join(used)}: {'it fits' if fits else 'too long'}"
        is_last = at == len(trace.steps) - 1
        yield _frame(
            words("action", _RULES[rule_of(trace, step)])
            + block("sentence", drawn[at].sentence())
            + words("fits" if fits else "over", length),
            markup_of(drawn[at].draw()),
            entry.headline.text if is_last else "",
        )


def path_frames(entry: Entry, trace: HmmTrace) -> Iterator[str]:
    """The best path, a word at a time, and then its rivals."""
    states = [trace.states[state] for state in trace.ranked[0].path.states]
    kept = {state.position for state in states}

    def read_to(last: int) -> str:
        def word(position: int, text: str) -> str:
            if position > last:
                tag = "span"
            elif position in kept:
                tag = "b"
            else:
                tag = "del"
            return element(tag, escape(text), class_="hg-now" if position == last else "")

        return block("sentence", " ".join(word(i, w.text) for i, w in enumerate(trace.story)))

    for reached in _spread(len(states) + 1):
        action, at = "Start before the first word", -1
        if reached:
            at = states[reached - 1].position
            skipped = at - (states[reached - 2].position if reached > 1 else -1) - 1
            action = f"Skip {skipped}, keep" if skipped else "Keep"
            action += f" “{states[reached - 1].text}”"
        yield _frame(words("action", action) + read_to(at), trellis(trace, reached).markup)
    ending = words("action", "The best path, and its nearest rivals") + read_to(len(trace.story))
    yield _frame(ending, trellis(trace).markup, entry.headline.text)


def _frame(side: str, drawing: str, headline: str = "") -> str:
    return block("beside", block("side", side), block("art", drawing)) + words("result", headline)


def _spread(count: int) -> list[int]:
    """Every index, or as many as may be shown, with the first and the last."""
    return sorted({round(n * (count - 1) / (_MOST_FRAMES - 1)) for n in range(_MOST_FRAMES)})
