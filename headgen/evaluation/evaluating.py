"""`headgen.evaluate`: run systems on a corpus, and get their scores as DataFrames."""

import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from headgen.core.drawn import Drawn
from headgen.core.errors import HeadgenError
from headgen.corpus import Columns, Row, read_rows
from headgen.corpus.in_memory import rows_of
from headgen.evaluation import proofs, saved_run, statistics
from headgen.evaluation.experiment import Experiment, of_pairings
from headgen.evaluation.findings import BASELINE
from headgen.evaluation.metrics import LEXICAL, metrics_named
from headgen.evaluation.runs import run_rows, worker_count
from headgen.evaluation.scorecard import Scorecard, score
from headgen.headline import Headline
from headgen.pipeline import settle
from headgen.selectors import DEFAULT_SELECTOR
from headgen.settings import Settings

if TYPE_CHECKING:
    from pandas import DataFrame

Described = str | tuple[str, str] | Mapping[str, Any] | Settings


@dataclass(frozen=True, eq=False)
class Evaluation(Drawn):
    experiment: Experiment
    scorecard: Scorecard

    def __repr__(self) -> str:
        run = self.experiment
        return f"<Evaluation systems={len(run.names)} articles={len(run.rows)}>"

    def to_frame(self) -> "DataFrame":
        """A row a system and a column a metric, with the count of headlines that `failed`."""
        from pandas import DataFrame

        card = self.scorecard
        frame = DataFrame({key: statistics.means(card, key) for key in card.metrics}, card.names)
        return frame.assign(failed=card.failed.sum(axis=1)).rename_axis("system")

    def headlines(self) -> "DataFrame":
        """A row for each article and system, with the verdict and that headline's own scores."""
        from pandas import DataFrame

        card = self.scorecard
        scores = {key: card.per_article(key) for key in card.metrics}
        return DataFrame(
            {
                "id": line.id,
                "system": name,
                "headline": output.headline,
                **dict(zip(("verdict", "why"), proofs.verdict_of(output), strict=True)),
                "opening": line.opening,
                "references": list(line.references),
                **{key: values[card.index(name), place] for key, values in scores.items()},
            }
            for place, line in enumerate(proofs.lines(self.experiment))
            for name, output in line.outputs.items()
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """As a saved run, for the Experiments page or `headgen replay`. It holds the articles."""
        saved_run.save(self.experiment, Path(path))


def evaluate(
    corpus: "str | os.PathLike[str] | DataFrame | Iterable[Mapping[str, Any] | str | Row]",
    systems: Iterable[Described] | Mapping[str, Described] | None = None,
    *,
    outputs: Mapping[str, Iterable[str]] | None = None,
    metrics: Iterable[str] = LEXICAL,
    text_column: str | None = None,
    reference_column: str | Iterable[str] | None = None,
    id_column: str | None = None,
    jobs: int | None = None,
) -> Evaluation:
    """Write and score headlines for a corpus: a path, a DataFrame, or a list of dicts or texts.

    A system is "lead + trimmer", a realizer's name, a (selector, realizer) pair, or a dict of the
    keywords of `generate`. Give a list of them, or a dict of them by name. With none, the default
    pairing and the baseline run. `outputs` has other systems' headlines by name, one for each row.
    """
    from tqdm import tqdm

    references = None if reference_column is None else tuple(_several(reference_column))
    name, rows = _corpus(corpus, Columns(text_column, references, id_column))
    keys = list(metrics_named(_several(metrics)))
    experiment = Experiment(name, rows, grid := _systems(systems))
    for other, headlines in (outputs or {}).items():
        experiment.add(str(other), _headlines(other, headlines, len(rows)))
    if not experiment.names:
        raise HeadgenError("There is nothing to score. Give at least one system or its outputs.")
    trial = [key for key in keys if key not in LEXICAL]
    score(rows[:1], {"trial": ["trial"]}, trial)  # a download that fails must not cost a run
    workers = worker_count(len(rows), jobs)
    run = run_rows(rows, list(grid.values()), workers, checked="meaning_warnings" in keys)
    experiment.outputs += tqdm(run, total=len(rows), unit=" articles", delay=3, leave=False)
    return Evaluation(experiment, experiment.score(metrics=keys))


def _corpus(corpus: Any, columns: Columns) -> tuple[str, list[Row]]:
    if isinstance(corpus, str | os.PathLike):
        name, rows = Path(corpus).name, list(read_rows(Path(corpus).expanduser(), columns))
    else:
        name, rows = "the corpus", list(rows_of(corpus, columns))
    errors = [row.error for row in rows if row.error]
    if len(errors) == len(rows):
        raise HeadgenError(" ".join([f"There is no article in {name}.", *errors[:1]]))
    if errors:
        warnings.warn(f"Rows that score 0: {len(errors):,}. {errors[0]}", stacklevel=3)
    return name, rows


def _systems(systems: Any) -> dict[str, Settings]:
    """By name. The writer's models are fetched here, before any worker needs them."""
    if isinstance(systems, Mapping):
        return {str(name): _settings(one) for name, one in systems.items()}
    return of_pairings(map(_settings, [{}, BASELINE] if systems is None else _several(systems)))


def _settings(described: object) -> Settings:
    is_named = True
    match described:
        case Settings():
            settings = described
        case str():
            selector, _, realizer = (part.strip() for part in described.rpartition("+"))
            settings = Settings.of(selector or DEFAULT_SELECTOR, realizer)
        case [selector, realizer]:
            settings = Settings.of(selector, realizer)
        case Mapping():
            settings, is_named = Settings.of(**described), "realizer" in described
        case _:
            raise HeadgenError(
                f'A system cannot be {type(described).__name__}. Give "lead + trimmer", or a dict '
                "of generate's keywords. Headlines that are already written go in outputs."
            )
    settings, told = settle(settings, is_named)
    for warning in told:
        warnings.warn(warning, stacklevel=2)
    return settings


def _headlines(name: str, given: Iterable[str], count: int) -> list[str]:
    """What is not text, such as a DataFrame's NaN, is a missing headline."""
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise HeadgenError(f"Give the outputs of {name} as a list, in the order of the articles.")
    headlines = [one.text if isinstance(one, Headline) else one for one in given]
    if len(headlines) != count:
        raise HeadgenError(f"{name} has {len(headlines):,} outputs for {count:,} articles.")
    return [one if isinstance(one, str) else "" for one in headlines]


def _several(given: Any) -> Iterable[Any]:
    return [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
