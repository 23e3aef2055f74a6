"""Run the papers' systems on a corpus, and score them."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.evaluation import saved_run, shipped
from headgen.evaluation.experiment import Experiment, of_pairings
from headgen.evaluation.metrics import LEXICAL, METRICS
from headgen.evaluation.published import Scored, paper
from headgen.evaluation.scorecard import INTRAGOLD, System, score
from headgen.evaluation.style import corpus_style
from headgen.grid import pairings
from headgen.report.papers.corpora import HINDI
from headgen.settings import Settings

_TRIAL = Row(1, "A trial.", ("A trial",))


def measure(
    name: str,
    rows: Sequence[Row],
    sample: int | None,
    more_metrics: Sequence[str],
    runs: Path,
    jobs: int | None,
) -> Scored:
    """`name` is a year of DUC, or `HINDI`. The headlines are kept in the folder `runs`."""
    is_hindi, chosen = name == HINDI, _sampled(rows, sample or len(rows))
    label = "the Hindi corpus" if is_hindi else shipped.CORPORA[name].label
    systems = _systems_of("dorr") if is_hindi else _systems_of("barros", "dorr")
    experiment = Experiment(label, chosen, systems)
    _run(experiment, runs / f"{name}-{len(chosen)}.jsonl", jobs)
    outputs = {System.of(systems[n], n): written for n, written in experiment.written().items()}
    card = score(chosen, outputs, [*LEXICAL, *more_metrics], label, intragold=True)
    note = f"Ours are on {len(chosen):,} of the {len(rows):,} articles in your copy of {label}."
    if failed := card.failed.sum():
        note += f" Of {len(chosen) * len(systems):,} headlines, {failed:,} failed (score 0)."
    return Scored(card, None if is_hindi else corpus_style(chosen), note)


def embedding_metrics() -> tuple[list[str], list[str]]:
    """Fetch what Barros et al.'s Table 4 needs. Give the metrics that work, and why others fail."""
    working: list[str] = []
    faults: dict[str, str] = {}  # by download
    for key in paper("barros")["stand_ins"].values():
        if (download := METRICS[key].download) and download not in faults:
            try:
                score([_TRIAL], {"trial": ["Trial"]}, [key])
                working.append(key)
            except HeadgenError as error:
                faults[download] = str(error)
    return working, list(faults.values())


def _systems_of(*papers: str) -> dict[str, Settings]:
    """Ours for each of those papers' rows, by name."""
    known = of_pairings(Settings.of(*pair) for pair in pairings())
    known |= {extra.name: extra.settings for extra in shipped.EXTRAS}
    names = (name for one in papers for ours in paper(one)["ours"].values() for name in ours)
    return {name: known[name] for name in names if name != INTRAGOLD}


def _run(experiment: Experiment, path: Path, jobs: int | None) -> None:
    """Keep the run in `path`, and go on from what that holds of the same experiment."""
    from tqdm import tqdm

    with suppress(HeadgenError):  # there is none, or it is damaged
        earlier = saved_run.load(path)
        rows = [replace(row, fields={}) for row in experiment.rows]
        if (earlier.rows, earlier.systems) == (rows, experiment.systems):
            experiment.outputs = earlier.outputs
    done, total = len(experiment.outputs), len(experiment.rows)
    progress = saved_run.resume(experiment, path, jobs)
    list(tqdm(progress, experiment.corpus, total, initial=done, unit=" articles", mininterval=2))


def _sampled(rows: Sequence[Row], count: int) -> list[Row]:
    """The same articles each time, in their own order."""
    places = random.Random(0).sample(range(len(rows)), min(count, len(rows)))
    return [rows[place] for place in sorted(places)]
