"""`headgen evaluate`."""

from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import click

from headgen.checks import has_judge
from headgen.cli.columns import with_columns
from headgen.cli.options import settings_from, settled, with_settings
from headgen.core.errors import HeadgenError
from headgen.core.params import specs
from headgen.corpus import Columns, Row, read_rows
from headgen.corpus.output_file import read_outputs
from headgen.corpus.outputs import match_outputs
from headgen.corpus.records import count_rows
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.settings import Settings


def _with_pairings(command: click.Command) -> click.Command:
    """The options of `with_settings`, but taking several selectors and realizers."""
    for option in with_settings(command).params:
        if isinstance(option, click.Option) and option.name in ("selector", "realizer"):
            option.multiple = True
            option.help = f"{option.help} Repeat it for several, or give all."
    return command


@_with_pairings
@click.command()
@click.argument("corpus", type=click.Path(path_type=Path))
@click.option(
    "--outputs",
    multiple=True,
    type=click.Path(path_type=Path),
    help='Score this file of {"id", "headline"} rows, or of one headline a line. '
    "Repeat it for several systems.",
)
@click.option("--outputs-column", metavar="NAME", help="Holds the headlines in each such file.")
@click.option("--outputs-id-column", metavar="NAME", help='Holds their ids. "" is by position.')
@click.option("--metric", multiple=True, metavar="KEY", help="Repeat it for several, or give all.")
@click.option("--intragold", is_flag=True, help="Add each reference against the others as a row.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, not a table.")
@with_columns
@click.option("--jobs", type=click.IntRange(min=1), help="Most processes. Default: one a core.")
def evaluate(
    corpus: Path,
    outputs: tuple[Path, ...],
    outputs_column: str | None,
    outputs_id_column: str | None,
    metric: tuple[str, ...],
    intragold: bool,
    as_json: bool,
    jobs: int | None,
    columns: Columns,
    **options: Any,
) -> None:
    """Score headlines against the references of a CORPUS.

    Each system is compared with the first.
    """
    from tqdm import tqdm

    from headgen.cli.score_report import json_report, table_report
    from headgen.evaluation.metrics import HEADLINE_METRICS, LEXICAL, METRICS, metrics_named
    from headgen.evaluation.output import Output
    from headgen.evaluation.reliability import checker_note
    from headgen.evaluation.runs import run_rows, worker_count
    from headgen.evaluation.scorecard import System, score

    default = LEXICAL if as_json else (*HEADLINE_METRICS, "bleu1", "words", "meaning_warnings")
    metrics = metrics_named(METRICS if "all" in metric else _split(metric) or default)
    options = {name: value for name, value in options.items() if value not in (None, ())}
    grid = _grid(options) if options or not outputs else []
    rows = _rows(corpus, columns, any(chosen.needs_references for chosen in metrics.values()))
    systems: dict[System, Sequence[Output | str]] = {
        System(str(path)): _headlines(path, rows, outputs_column, outputs_id_column)
        for path in outputs
    }
    if grid:
        grid = [settled(settings, options) for settings in grid]
        score(rows[:1], {"trial": ["trial"]}, metrics)  # a download that fails must not cost a run
        workers = worker_count(len(rows), jobs)
        run = run_rows(rows, grid, workers, checked="meaning_warnings" in metrics)
        results = tqdm(run, total=len(rows), unit=" articles", mininterval=0.5)
        for settings, made in zip(grid, zip(*results, strict=True), strict=True):
            systems[System.of(settings)] = made
    card = score(rows, systems, metrics, corpus.name, intragold)
    if "meaning_warnings" in metrics and not (as_json and has_judge()):
        click.echo(checker_note(card), err=True)
    click.echo(json_report(card) if as_json else table_report(card, list(metrics)))


def _split(given: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(name.strip() for names in given for name in names.split(",")))


def _grid(options: Mapping[str, Any]) -> list[Settings]:
    """Each pairing takes the parameters and preset that it has. One that none has is refused."""
    shared = dict(options)
    selectors = _split(shared.pop("selector", [DEFAULT_SELECTOR]))
    realizers = _split(shared.pop("realizer", [DEFAULT_REALIZER]))
    for names, table in ((selectors, SELECTORS), (realizers, REALIZERS)):
        if "all" in names:
            names[:] = dict.fromkeys([*(n for n in table if not table[n].slow), *names])
            names.remove("all")
    pairs = [Settings.of(s, r) for r, s in product(realizers, selectors)]
    unused = shared.keys() - {name for pair in pairs for name in _accepted(pair, shared)}
    return [
        settings_from(
            {"selector": pair.selector, "realizer": pair.realizer}
            | {n: value for n, value in shared.items() if n in unused | _accepted(pair, shared)}
        )
        for pair in pairs
    ]


def _accepted(pair: Settings, options: Mapping[str, Any]) -> set[str]:
    names = {s.name for p in (pair.selector_params, pair.realizer_params) for s in specs(type(p))}
    return names | ({"preset"} if options.get("preset") in pair.realizer_params.PRESETS else set())


def _rows(corpus: Path, columns: Columns, need_references: bool) -> list[Row]:
    rows = list(read_rows(corpus, columns))
    count_rows(str(corpus), rows)
    _warn("Rows with no usable article", [row.error for row in rows if row.error])
    bare = [str(row.id) for row in rows if not row.references]
    if need_references and len(bare) == len(rows):
        raise HeadgenError(f'{corpus} has no references. Give rows a list under "references".')
    _warn("Articles with no reference, left out of the scores that need one", bare)
    return rows


def _headlines(
    path: Path, rows: Sequence[Row], column: str | None, id_column: str | None
) -> Sequence[str]:
    matched = match_outputs(read_outputs(path), rows, column, id_column)
    _warn(f"Articles missing from {path}, scored 0", matched.missing)
    _warn(f"Ids of {path} that are not in the corpus, ignored", matched.unknown)
    return matched.headlines


def _warn(what: str, ids: Sequence[str]) -> None:
    if ids:
        click.echo(f"{what}: {len(ids):,}, such as {ids[0]!r}.", err=True)
