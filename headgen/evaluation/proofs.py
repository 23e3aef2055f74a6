"""An experiment's headlines as an editor reads them: beside the story, and with their verdicts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

from headgen.core.verdict import Reason
from headgen.evaluation.experiment import Experiment
from headgen.evaluation.export import Table
from headgen.evaluation.notes import Notes
from headgen.evaluation.output import Output
from headgen.realizers import DEFAULT_REALIZER, STAND_IN
from headgen.selectors import DEFAULT_SELECTOR

OPENING, REFERENCE = "Story's opening", "Reference"


@dataclass(frozen=True)
class Line:
    """One article."""

    id: Any
    opening: str
    references: tuple[str, ...]
    outputs: Mapping[str, Output]  # by system


def lines(experiment: Experiment) -> list[Line]:
    """Of the rows that are done, in the corpus's order."""
    written = experiment.written()
    notes = chain(experiment.notes, repeat(Notes()))
    return [
        Line(row.id, noted.opening, row.references, dict(zip(written, outputs, strict=True)))
        for row, noted, *outputs in zip(experiment.rows, notes, *written.values(), strict=False)
    ]


def default_first(experiment: Experiment) -> list[str]:
    """The systems' names, led by the default pairing or else by its stand-in."""
    pairings = {name: (s.selector, s.realizer) for name, s in experiment.systems.items()}
    defaults = (
        name
        for realizer in (DEFAULT_REALIZER, STAND_IN)
        for name in pairings
        if pairings[name] == (DEFAULT_SELECTOR, realizer)
    )
    return list(dict.fromkeys([next(defaults, experiment.names[0]), *experiment.names]))


def doubted_first(given: Iterable[Line], system: str) -> list[Line]:
    """Those that may be untrue, then the others to check, the missing ones and the ready ones."""

    def urgency(line: Line) -> tuple[bool, ...]:
        if (check := line.outputs[system].check) is None:
            return False, False, False, True
        return bool(check.doubts), Reason.UNSUPPORTED in check.reasons, bool(check.reasons), False

    return sorted(given, key=urgency, reverse=True)


def verdict_of(output: Output) -> tuple[str, str]:
    """In a word or two, and why."""
    if not output.headline:
        return "No headline", output.error
    return (output.check.label, output.check.why) if output.check else ("Not checked", "")


def summary(given: Sequence[Line], system: str) -> list[str]:
    """How many headlines can go out, in plain sentences. The first is the main one."""
    outputs = [line.outputs[system] for line in given]
    written = sum(bool(output.headline) for output in outputs)
    checks = [output.check for output in outputs if output.check]
    to_check = [check for check in checks if check.reasons]
    sentences = [_main_sentence(written, len(checks), ready=len(checks) - len(to_check))]
    if unsure := sum(Reason.UNSUPPORTED in check.reasons for check in to_check):
        sentences.append(
            f"For {unsure:,}, the checker is not sure that the story supports the headline."
        )
    reasons = Counter(reason for check in to_check for reason in check.reasons)
    for reason, count in reasons.most_common(1):
        if reason != Reason.UNSUPPORTED:
            sentences.append(f"The commonest reason to check, for {count:,}: {reason}.")
    if written and (missing := len(outputs) - written):
        sentences.append(f"{missing:,} {'story' if missing == 1 else 'stories'} got no headline.")
    return sentences


def _main_sentence(written: int, checked: int, ready: int) -> str:
    rest = written - ready
    if not written:
        return "No story got a headline."
    if not checked:
        return "No headline was checked."
    look = "looks ready to use" if ready == 1 else "look ready to use"
    need = "needs an editor's check" if rest == 1 else "need an editor's check"
    if ready and rest:
        return f"{ready:,} of {written:,} headlines {look}, and {rest:,} {need}."
    subject = "The one headline" if written == 1 else f"All {written:,} headlines"
    return f"{subject} {look if ready else need}."


def table(experiment: Experiment, first: str = "") -> Table:
    """A row an article, in the corpus's order. The last column says why a cell is empty."""
    lead, *others = dict.fromkeys(filter(None, [first, *default_first(experiment)]))

    def heads(name: str) -> list[str]:
        return [name, f"{name}: verdict"]

    def cells(output: Output) -> list[str]:
        label, why = verdict_of(output)
        return [output.headline, f"{label}: {why}" if output.check and why else label]

    def row(line: Line) -> list[str]:
        errors = dict.fromkeys(output.error for output in line.outputs.values() if output.error)
        story = line.opening, " | ".join(line.references)
        rest = (cell for name in others for cell in cells(line.outputs[name]))
        return [str(line.id), *cells(line.outputs[lead]), *story, *rest, " ".join(errors)]

    columns = ["id", *heads(lead), OPENING, REFERENCE, *chain(*map(heads, others)), "error"]
    return Table(f"Headlines for {experiment.corpus}", columns, list(map(row, lines(experiment))))
