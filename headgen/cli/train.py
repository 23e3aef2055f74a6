"""`headgen train`."""

from importlib import import_module
from pathlib import Path
from typing import BinaryIO

import click

from headgen.article.reading import read_article
from headgen.cli.train_writer import writer
from headgen.core.errors import HeadgenError
from headgen.core.extras import require_torch
from headgen.corpus import read_corpus
from headgen.models import catalogue

# Each module has `build(data: Path, out: Path)`, and is imported only when it is run.
BUILDERS = {
    "wordnet": "headgen.training.wordnet",
    "language-model": "headgen.training.language_model",
    "salience": "headgen.training.salience",
    "word-tags": "headgen.training.word_tags",
    "sentence-ends": "headgen.training.sentence_ends",
    "truecasing": "headgen.training.truecasing",
    "page-lines": "headgen.training.pages",
    "topics": "headgen.training.topics",
    "hindi": "headgen.training.hindi",
    "hindi-topics": "headgen.training.hindi_topics",
}
ADAPTERS = {
    "writer": ("headgen.training.adapters.writer", catalogue.WRITER),
    "judge": ("headgen.training.adapters.judge", catalogue.JUDGE),
    "hindi-writer": ("headgen.training.adapters.hindi_writer", catalogue.HINDI_WRITER),
    "hindi-judge": ("headgen.training.adapters.hindi_judge", catalogue.HINDI_JUDGE),
}
_SHIPPED = Path(__file__).parents[1] / "data"


@click.group()
def train() -> None:
    """Train models on your own archive, or rebuild the shipped ones."""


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


@train.command()
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="topics.json.xz",
    show_default=True,
    help="The model file to write.",
)
@click.option("--rejected", type=click.File("rb"), help="A file of names to refuse, one a line.")
def topics(corpus: Path, out: Path, rejected: BinaryIO | None) -> None:
    """Discover the topics of an English CORPUS, save the model and print their names."""
    from headgen.topics import english, write_model
    from headgen.training.topics import train_english

    inputs = [corpus, Path(rejected.name)] if rejected else [corpus]
    if not out.parent.is_dir() or out.resolve() in [path.resolve() for path in inputs]:
        raise HeadgenError(f"Cannot write {out}. Give --out a new file in a folder that exists.")
    names = read_article(rejected, rejected.name).splitlines() if rejected else []
    click.echo(f"Discovering topics in {corpus}", err=True)
    model = train_english((row.text for row in read_corpus(corpus)), names)
    write_model(model, out)
    click.echo("\n".join(topic.spelling for topic in model.topics.values()).encode())
    click.echo(
        f"Found {len(model.topics):,} topics in {model.documents:,} articles. "
        f"To use them, set {english.MODEL_VARIABLE} to {out.resolve()}",
        err=True,
    )


@train.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(list(ADAPTERS)), multiple=True, help="Build just this.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=_SHIPPED,
    help="Folder to write to. Default: the package's own, replacing each adapter at its end.",
)
def adapters(data: Path, only: tuple[str, ...], out: Path) -> None:
    """Rebuild the shipped adapters from the examples in the folder DATA."""
    require_torch()
    for name in only or ADAPTERS:
        module, base = ADAPTERS[name]
        finished = out / base.adapter.name
        try:
            out.mkdir(parents=True, exist_ok=True)
            import_module(module).build(data, unfinished := finished.with_suffix(".partial"))
            click.echo(f"Wrote {unfinished.replace(finished)}.", err=True)
        except OSError as error:
            raise HeadgenError(
                f"Cannot train the {base.name}: {error}. Check DATA and --out."
            ) from error


train.add_command(writer)
