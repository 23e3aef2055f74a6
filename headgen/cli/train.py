"""`headgen train`."""

from importlib import import_module
from pathlib import Path

import click

from headgen.errors import HeadgenError

# Each module has `build(data: Path, out: Path)`, and is imported only when it is run.
BUILDERS = {
    "wordnet": "headgen.training.wordnet",
    "language-model": "headgen.training.language_model",
}
_SHIPPED = Path(__file__).parents[1] / "data"


@click.group()
def train() -> None:
    """Build trained tables."""


@train.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(list(BUILDERS)), multiple=True, help="Build just this.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=_SHIPPED,
    help="Folder to write to. Default: the package's own, replacing its tables.",
)
def tables(data: Path, only: tuple[str, ...], out: Path) -> None:
    """Rebuild the shipped tables from the sources in the folder DATA."""
    for name in only or BUILDERS:
        click.echo(f"Building {name} in {out}", err=True)
        try:
            out.mkdir(parents=True, exist_ok=True)
            import_module(BUILDERS[name]).build(data, out)
        except OSError as error:
            raise HeadgenError(f"Cannot build {name}: {error}. Check DATA and --out.") from error
