"""`headgen app`."""

import click

from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.ui.launch import LOOPBACK, launch


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="Default: the first free from 8501.")
@click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    help="Address to listen on. 0.0.0.0 lets anyone on your network in, with no password.",
)
def app(port: int | None, host: str) -> None:
    """Open the dashboard."""
    ensure_pipeline()
    launch(host or LOOPBACK, port)
