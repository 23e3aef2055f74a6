"""`headgen batch`."""

from pathlib import Path
from typing import Any

import click

from headgen.batch import run_batch
from headgen.cli.columns import with_columns
from headgen.cli.options import settings_from, with_settings
from headgen.corpus import Columns


@with_settings
@click.command()
@click.argument("corpus", type=click.Path(path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help='Gets {"id", "headline", "verdict", "reasons"} or {"id", "error"} for each row.',
)
@with_columns
@click.option("--jobs", type=click.IntRange(min=1), help="Most processes. Default: one a core.")
@click.option(
    "--verdicts/--no-verdicts",
    default=True,
    help="Judge each headline. Every realizer but the writer is quicker without.",
)
def batch(
    corpus: Path, out: Path, jobs: int | None, columns: Columns, verdicts: bool, **options: Any
) -> None:
    """Write a headline for each row of CORPUS: a table, JSON Lines, a folder or a zip."""
    is_named = options["realizer"] is not None
    tally = run_batch(corpus, out, settings_from(options), jobs, columns, verdicts, is_named)
    for warning in tally.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(f"Wrote {out}. Rows: {tally.rows:,}; with an error: {tally.errors:,}.", err=True)
