"""Run the parts, each in a new process so that none finds its models loaded by another."""

import os
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import click
import psutil

from benchmarks.inputs import Inputs
from benchmarks.parts import LONG, USUAL, run
from benchmarks.table import HEADER, Figure, Skipped, row
from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.models.store import prepare


def conditions(inputs: Inputs) -> str:
    bytecode = " writing no bytecode" if sys.dont_write_bytecode else ""
    return (
        f"{os.cpu_count()} cores ({platform.machine()}), load {psutil.getloadavg()[0]:.1f} at the "
        f"start, Python {platform.python_version()}{bytecode}. "
        f"Articles from {inputs.source}. Times are by the clock unless they say CPU."
    )


@click.command(context_settings={"show_default": True})
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(USUAL + LONG),
    default=USUAL,
    help="The part to run. May be repeated.",
)
@click.option(
    "--corpora",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder that `headgen results` takes. Without it, the demo articles are used.",
)
@click.option("--seconds", type=click.IntRange(10), default=300, help="Of the visitors.")
@click.option("--articles", type=click.IntRange(100), default=10_000, help="Of the batch.")
def main(only: tuple[str, ...], **options: Any) -> None:
    """Time headgen, and print a Markdown table with the targets. Use a quiet machine."""
    inputs = Inputs(**options)
    ensure_pipeline()
    prepare()
    click.echo(f"{conditions(inputs)}\n\n{HEADER}")
    for part in only:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            try:
                for figure in process.submit(run, part, inputs).result():
                    click.echo(row(part, figure))
            except Skipped as reason:
                click.echo(row(part, Figure(f"skipped: {reason}", ())))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
