"""What a reading shows: as sentences, as a table, and beside ROUGE."""

from math import isnan, nan

import numpy as np

from headgen.evaluation.blind.reading import (
    HUMAN,
    LARGE_MODEL,
    PRINTABLE,
    SHARES,
    SMALL_MODEL,
    Labelled,
    Reading,
)
from headgen.evaluation.export import Table, Value, rounded
from headgen.realizers import DEFAULT_REALIZER

PAPERS_REALIZERS = ("trimmer", "hmm", "topics", "topiary", "hana")
ALL_THREE = "A headline is printable if it is grammatical, true and on the main point."
READERS_BIAS = (
    "The reader may favour the large model, which is of its own kind, and the Writer, which such a "
    "model taught. It saw only each story’s opening, while the people summed up all of it, often "
    "as notes."
)


def percent(system: Labelled, share: str = PRINTABLE) -> str:
    """Whole, and never 100 if a headline failed."""
    mean = system.share(share).mean
    return f"{rounded(mean if mean == 100 else min(mean, 99.0), 0)}%"


def best_of_the_papers(reading: Reading) -> Labelled:
    return next(system for system in reading.ranked if system.realizer in PAPERS_REALIZERS)


def reading_findings(reading: Reading) -> list[str]:
    """Of the shipped reading. The first sentence is the main one."""
    ours, older = reading.by(DEFAULT_REALIZER), best_of_the_papers(reading)
    large, small = reading.named(LARGE_MODEL), reading.named(SMALL_MODEL)
    return [
        f"{percent(ours)} of the {ours.name}’s headlines are printable, against "
        f"{percent(older)} for the papers’ best method.",
        f"That method is {older.name}, in our version.",
        f"The {ours.name}, headgen’s default, is {_standing(ours, large)} a large model "
        f"({percent(large)}) and {_standing(ours, small)} {small.name} ({percent(small)}).",
    ]


def agreement_findings(reading: Reading) -> list[str]:
    """Of the shipped reading. The first sentence is the main one."""
    topiary, human = reading.by("topiary"), reading.named(HUMAN)
    return [
        _agreement_sentence(rouge_agreement(reading)),
        "A coin would do so half the time.",
        f"{topiary.name}, which puts topics before a cut sentence, scores "
        f"{rounded(topiary.mean_rouge, 1)} and is printable for {percent(topiary)} of the "
        f"articles. Human writers score {rounded(human.mean_rouge, 1)}, with {percent(human)}.",
    ]


def rouge_agreement(reading: Reading) -> float:
    """Over the pairs of systems of which just one is printable on an article. A tie counts half."""
    passes = np.array([system.passes(PRINTABLE) for system in reading.systems])
    rouge = np.array([system.rouge for system in reading.systems], dtype=float)
    leads = (rouge[:, None] - rouge[None, :])[passes[:, None] > passes[None, :]]
    leads = leads[~np.isnan(leads)]
    return float(50 + 50 * np.sign(leads).mean()) if leads.size else nan


def reading_table(reading: Reading) -> Table:
    def row(system: Labelled) -> list[Value]:
        printable, *others = map(system.share, SHARES)
        milliseconds = nan if system.seconds is None else 1000 * system.seconds
        figures = [printable.mean, printable.low, printable.high, *(one.mean for one in others)]
        return [system.name, *figures, system.mean_rouge, milliseconds]

    shares = [PRINTABLE, "95% from", "95% to", *SHARES[1:], "ROUGE-1 recall"]
    agreement = rouge_agreement(reading)
    method = "Shares are percentages, with Wilson’s interval."
    note = f"{reading.source} {method} {ALL_THREE} {settings_note(reading)}"
    if not isnan(agreement):
        note += f" {_agreement_sentence(agreement)}"
    return Table(
        f"Blind reading of {reading.corpus}",
        ["System", *shares, "Time (ms)"],
        [row(system) for system in reading.ranked],
        note,
        dict.fromkeys(shares, 1) | {"Time (ms)": 0},
    )


def settings_note(reading: Reading) -> str:
    names_by_how: dict[str, list[str]] = {}
    for system in reading.systems:
        if system.how:
            names_by_how.setdefault(system.how, []).append(system.name)
    return " ".join(f"{', '.join(names)}: {how}." for how, names in names_by_how.items())


def _agreement_sentence(agreement: float) -> str:
    often = f"{rounded(agreement, 0)}% of the time"
    return f"ROUGE ranks a printable headline over an unprintable one {often}."


def _standing(ours: Labelled, other: Labelled) -> str:
    test = ours.against(other)
    if not test.significant:
        return "within chance of"
    return "ahead of" if test.difference > 0 else "behind"
