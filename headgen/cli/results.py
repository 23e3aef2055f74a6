"""`headgen results`."""

from pathlib import Path

import click

from headgen.core.errors import HeadgenError
from headgen.evaluation import shipped
from headgen.evaluation.metrics import LEXICAL, METRICS
from headgen.evaluation.runs import worker_count
from headgen.models.house import MODEL_VARIABLE, has_house_model
from headgen.models.store import prepare
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS


@click.command()
@click.argument(
    "data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar=shipped.CORPORA_VARIABLE,
    required=False,
)
@click.option("--corpus", type=click.Choice(shipped.CORPORA), multiple=True, help="Just this one.")
@click.option("--selector", type=click.Choice(SELECTORS), multiple=True, help="Just this one.")
@click.option("--realizer", type=click.Choice(REALIZERS), multiple=True, help="Just this one.")
@click.option(
    "--metric",
    type=click.Choice([key for key in METRICS if key not in LEXICAL]),
    multiple=True,
    help="Add a metric that needs a download.",
)
@click.option("--jobs", type=click.IntRange(1), help="Most processes. Default: one a core.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=shipped.RESULTS,
    help="Folder to merge into. Default: the package's own.",
)
def results(
    data: Path | None,
    corpus: tuple[str, ...],
    selector: tuple[str, ...],
    realizer: tuple[str, ...],
    metric: tuple[str, ...],
    jobs: int | None,
    out: Path,
) -> None:
    """Rebuild the Results page's scores from the corpora in the folder DATA."""
    from headgen.training.results import rebuild, systems

    if has_house_model():
        raise HeadgenError(f"The shipped scores are the shipped writer's. Unset {MODEL_VARIABLE}.")
    corpora = {name: shipped.rows(name, data) for name in corpus or shipped.CORPORA}
    prepare()  # the judge, for the meaning warnings, and the writer
    for name, rows in corpora.items():
        if not (chosen := systems(selector, realizer)):
            continue
        try:
            out.mkdir(parents=True, exist_ok=True)
            rebuild(name, rows, out, chosen, metric, worker_count(len(rows), jobs))
        except OSError as error:
            raise HeadgenError(f"Cannot write to {out}: {error}. Check --out.") from error
        click.echo(f"Scored {len(chosen)} systems on {name}, in {out}", err=True)
