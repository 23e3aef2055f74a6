"""`headgen train writer`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from headgen.cli.columns import with_columns
from headgen.core.errors import HeadgenError
from headgen.core.extras import require_torch
from headgen.corpus import Columns, read_rows

if TYPE_CHECKING:
    from headgen.training.house.steps import Outcome

_COUNT = click.IntRange(min=1)


@click.command()
@click.argument("archive", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder for the model. Give the same command again to go on after an interruption.",
)
@click.option("--rows", type=_COUNT, metavar="N", help="Learn from at most so many. Default: all.")
@click.option(
    "--held-out", type=_COUNT, metavar="N", help="Rows to compare on. Default: a tenth, up to 200."
)
@click.option("--passes", type=_COUNT, default=1, metavar="N", help="Over the rows. Default: 1.")
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take the base models' files from this folder, as `headgen fetch --from` does.",
)
@with_columns
def writer(
    archive: Path,
    out: Path,
    rows: int | None,
    held_out: int | None,
    passes: int,
    source: Path | None,
    columns: Columns,
) -> None:
    """Teach the writer your house's style, from an ARCHIVE of English stories with headlines."""
    from headgen.models.house import MODEL_VARIABLE
    from headgen.training.house.archive import split
    from headgen.training.house.steps import REPORT, train_house

    require_torch()
    chosen = split(read_rows(archive, columns), held_out, rows)
    click.echo(
        f"{len(chosen.learning):,} stories to learn from, and {len(chosen.held_out):,} held out. "
        "If this is interrupted, the same command goes on from where it stopped.",
        err=True,
    )
    try:
        outcome = train_house(chosen, out, passes, source)
    except OSError as error:
        raise HeadgenError(f"Cannot write to {out}: {error}. Check --out.") from error
    click.echo(_printed(outcome).encode())
    click.echo(
        f"\nThis report is in {out / REPORT}. "
        f"To use the model, set {MODEL_VARIABLE} to {out.resolve()}",
        err=True,
    )


def _printed(outcome: "Outcome") -> str:
    from tabulate import tabulate

    scores, examples = outcome.scores, outcome.examples
    figures = tabulate(scores.written(""), scores.columns, disable_numparse=True)
    shown = (
        tabulate(zip(examples.columns[1:], row[1:], strict=True), tablefmt="plain")
        for row in examples.written()
    )
    return "\n\n".join(
        [outcome.summary, scores.title, figures, scores.note, examples.title, *shown]
    )
