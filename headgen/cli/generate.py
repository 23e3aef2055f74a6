"""`headgen generate`."""

import json
from dataclasses import asdict
from typing import Any, BinaryIO

import click

from headgen.article import Article
from headgen.article.reading import read_article
from headgen.checks import check
from headgen.cli.options import settings_from, with_settings
from headgen.headline import Headline
from headgen.pipeline import write
from headgen.settings import Settings


@with_settings
@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the details too, as JSON.")
def generate(file: BinaryIO, as_json: bool, **options: Any) -> None:
    """Print a headline for the article in FILE, or - for standard input."""
    settings = settings_from(options)
    article = Article(read_article(file, getattr(file, "name", "The input")))
    headline = write(article, settings)
    if as_json:
        click.echo(json.dumps(_details(article, settings, headline), indent=2))
        return
    click.echo(headline.text.encode())  # UTF-8, whatever the locale can spell
    for warning in headline.warnings:
        click.echo(f"Warning: {warning}", err=True)
    for finding in check(article, headline):
        click.echo(f"Meaning: {finding.message}", err=True)


def _details(article: Article, settings: Settings, headline: Headline) -> dict[str, object]:
    return {
        "version": 1,
        "headline": headline.text,
        "language": article.language,
        "settings": asdict(settings),
        "words": [asdict(piece) for piece in headline.pieces],
        "alternatives": headline.alternatives,
        "warnings": headline.warnings,
        "findings": [asdict(finding) for finding in check(article, headline)],
        "set_aside": [asdict(aside) for aside in article.set_aside],
        "article": article.text,
    }
