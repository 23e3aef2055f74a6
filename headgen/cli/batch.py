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
    help='Gets {"id", "headline"} or {"id", "error"} for each row, in order.',
)
@with_columns
@click.option("--jobs", type=click.IntRange(min=1), help="Most processes. Default: one a core.")
def batch(corpus: Path, out: Path, jobs: int | None, columns: Columns, **options: Any) -> None:
    """Write a headline for each row of CORPUS: a table, JSON Lines, a folder or a zip."""
    tally = run_batch(corpus, out, settings_from(options), jobs, columns)
    click.echo(f"Wrote {out}. Rows: {tally.rows:,}; with an error: {tally.errors:,}.", err=True)
