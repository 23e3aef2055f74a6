"""`headgen blind`."""

from pathlib import Path
from random import Random
from typing import Literal

import click

from headgen.cli.columns import with_columns
from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.corpus import Columns, Row, read_corpus
from headgen.corpus.output_file import read_outputs
from headgen.corpus.outputs import match_outputs
from headgen.evaluation.blind import entrants
from headgen.evaluation.blind.findings import reading_table
from headgen.evaluation.blind.reading import HUMAN
from headgen.evaluation.blind.sheets import KEY, check_can_write, read_labels, write_sheets
from headgen.evaluation.export import to_markdown
from headgen.evaluation.runs import run_rows, worker_count
from headgen.realizers import REALIZERS


@click.group()
def blind() -> None:
    """Have headlines read blind, by people or a model, and count the printable ones."""


@blind.command()
@click.argument("corpus", type=click.Path(path_type=Path))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--realizer",
    type=click.Choice(REALIZERS),
    multiple=True,
    help="Repeat it for several. Default: all but the slow ones, unless --outputs is given.",
)
@click.option(
    "--outputs",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Another system's headlines, named after the file. Repeat it for several.",
)
@click.option("--articles", type=click.IntRange(1), default=200, show_default=True)
@click.option("--seed", default=0, show_default=True, help="Draws the articles, and shuffles.")
@with_columns
def sheets(
    corpus: Path,
    folder: Path,
    realizer: tuple[str, ...],
    outputs: tuple[Path, ...],
    articles: int,
    seed: int,
    columns: Columns,
) -> None:
    """Write sheets of unnamed headlines for articles of CORPUS into FOLDER."""
    from tqdm import tqdm

    quick = [name for name, method in REALIZERS.items() if not method.slow]
    realizers = list(dict.fromkeys(realizer or ([] if outputs else quick)))
    rows, others = _sample(list(read_corpus(corpus, columns)), outputs, articles, seed)
    has_references = all(row.references for row in rows)
    names = [*map(entrants.name_of, realizers), *(path.stem for path in outputs)]
    check_can_write(folder, [*names, HUMAN] if has_references else names)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise HeadgenError(f"Cannot make {folder}: {error.strerror}. Choose another.") from error

    entered = [entrants.outside(path.stem, rows, others[path]) for path in outputs]
    if has_references:
        entered.append(entrants.human(rows, seed))
    if realizers:
        run = run_rows(rows, list(map(entrants.best_known, realizers)), worker_count(len(rows)))
        by_realizer = zip(*tqdm(run, total=len(rows), unit=" articles"), strict=True)
        for name, written in zip(realizers, by_realizer, strict=True):
            entered.append(entrants.ours(name, rows, written))
    write_sheets(folder, corpus.name, rows, entered, seed)
    click.echo(
        f"Wrote sheets for {len(rows):,} articles in {folder}. Give each reader instructions.txt "
        f"and a sheet, but not {KEY}.",
        err=True,
    )


@blind.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--by", type=click.Choice(["model", "people"]), required=True, help="Who labelled.")
def count(folder: Path, by: Literal["model", "people"]) -> None:
    """Print the shares that the labels in FOLDER add up to, and save them as reading.json."""
    reading = read_labels(folder, by)
    with replacing(folder / "reading.json") as file:
        print(reading.model_dump_json(), file=file)
    click.echo(to_markdown(reading_table(reading)))


def _sample(
    rows: list[Row], outputs: tuple[Path, ...], count: int, seed: int
) -> tuple[list[Row], dict[Path, list[str]]]:
    """Articles that every file of outputs has a row for, and each file's headlines for them."""
    matched = {path: match_outputs(read_outputs(path), rows) for path in outputs}
    missing = {id for found in matched.values() for id in found.missing}
    places = [place for place, row in enumerate(rows) if str(row.id) not in missing]
    if not places:
        raise HeadgenError("No article is in both the corpus and every file of outputs.")
    drawn = Random(seed).sample(places, min(count, len(places)))
    headlines = {path: [found.headlines[at] for at in drawn] for path, found in matched.items()}
    return [rows[at] for at in drawn], headlines
