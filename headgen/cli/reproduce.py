"""`headgen reproduce`."""

from pathlib import Path

import click
from tabulate import tabulate

from headgen.article.language import language_of
from headgen.core.errors import HeadgenError
from headgen.report.papers import exhibits, measuring
from headgen.report.papers.corpora import HINDI, RUNS, find_duc, is_output, rows_in
from headgen.report.papers.folder import AUTHORS, INDEX, write_folder


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write. Give the same one again to go on after an interruption.",
)
@click.option(
    "--hindi",
    type=click.Path(exists=True, path_type=Path),
    metavar="CORPUS",
    help="Hindi stories with English headlines, for Dorr et al.'s comparison.",
)
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="Articles of each corpus.")
@click.option(
    "--embeddings/--no-embeddings",
    default=True,
    help="Measure Barros et al.'s Table 4, which fetches 400 MB once. Default: yes.",
)
@click.option("--jobs", type=click.IntRange(min=1), help="Most processes. Default: one a core.")
def reproduce(
    data: Path,
    out: Path,
    hindi: Path | None,
    sample: int | None,
    embeddings: bool,
    jobs: int | None,
) -> None:
    """Rebuild both papers' tables and figures from the copy of DUC in DATA, ours beside theirs.

    DATA holds folders or corpus files that are named like duc2003 and duc2004. One year will do.
    """
    sources = find_duc(data) | ({HINDI: [hindi]} if hindi else {})
    corpora = {name: rows_in(paths) for name, paths in sources.items()}
    if hindi and language_of(corpora[HINDI][0].text) != "hi":
        raise HeadgenError(f"The first story of {hindi} is not in Hindi. Check --hindi.")
    _make_folder(out)
    metrics, faults = (
        measuring.embedding_metrics() if embeddings else ([], ["You gave --no-embeddings."])
    )
    scored = {}
    for name, rows in corpora.items():
        click.echo(
            f"Read {len(rows):,} articles in {', '.join(map(str, sources[name]))}.", err=True
        )
        scored[name] = measuring.measure(name, rows, sample, metrics, out / RUNS, jobs)
    made = {
        "barros": list(exhibits.barros(scored, " ".join(faults))),
        "dorr": list(exhibits.dorr(scored)),
    }
    write_folder(out, made, [one.note for one in scored.values()])
    lines = [[f"{AUTHORS[p]}, {one.name}", one.status, one.remark] for p in made for one in made[p]]
    click.echo(tabulate(lines, tablefmt="plain"))
    click.echo(f"\nOpen {out / INDEX}. Each table and figure is also a file beside it.")


def _make_folder(out: Path) -> None:
    try:
        if out.is_dir() and any(out.iterdir()) and not is_output(out):
            raise HeadgenError(f"{out} holds other files. Give --out a new or empty folder.")
        (out / RUNS).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise HeadgenError(f"Cannot write to {out}: {error.strerror}. Check --out.") from error
