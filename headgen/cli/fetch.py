"""`headgen fetch`."""

from pathlib import Path

import click

from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.models.availability import set_declined
from headgen.models.cache import cache_folder
from headgen.models.house import has_house_model, house_model
from headgen.models.store import prepare


@click.command()
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take the models' files from this folder, such as a copy of a Hugging Face cache.",
)
@click.option(
    "--decline", is_flag=True, help="Fetch no large model unless it is asked for by name."
)
def fetch(source: Path | None, decline: bool) -> None:
    """Get the writer, the judge and spaCy's pipeline, so that all later use is offline."""
    set_declined(decline)
    if decline:
        click.echo("Declined. Until you run `headgen fetch`, `hybrid` stands in for the writer.")
        return
    prepare(source=source)
    if has_house_model():
        prepare([house_model().writer], source)
    ensure_pipeline()
    click.echo(f"Everything is ready, in {cache_folder()}.")
