"""`headgen generate`."""

import json
from dataclasses import asdict
from typing import Any, BinaryIO

import click

from headgen.article import Article
from headgen.article.cleaning import TEX
from headgen.article.reading import read_article
from headgen.checks import check
from headgen.cli.options import settings_from, with_settings
from headgen.errors import HeadgenError
from headgen.headline import Headline
from headgen.pipeline import write
from headgen.settings import Settings


@with_settings
@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the details too, as JSON.")
@click.option(
    "--put-back",
    metavar="KIND|TEXT",
    multiple=True,
    help="Put back what was set aside, as --json names it. May be repeated.",
)
def generate(file: BinaryIO, as_json: bool, put_back: tuple[str, ...], **options: Any) -> None:
    """Print a headline for the text, Markdown or saved page in FILE, or - for standard input."""
    settings = settings_from(options)
    article = _article(read_article(file, getattr(file, "name", "The input")), put_back)
    headline = write(article, settings)
    if as_json:
        click.echo(json.dumps(_details(article, settings, headline), indent=2))
        return
    click.echo(headline.text.encode())  # UTF-8, whatever the locale can spell
    if kinds := dict.fromkeys(a.kind for a in article.set_aside if a.kind not in ("dateline", TEX)):
        click.echo(f"Set aside: {', '.join(kinds)}. See --json and --put-back.", err=True)
    for warning in headline.warnings:
        click.echo(f"Warning: {warning}", err=True)
    for finding in check(article, headline):
        click.echo(f"Meaning: {finding.message}", err=True)


def _article(text: str, put_back: tuple[str, ...]) -> Article:
    article = Article(text)
    names = {name for aside in article.set_aside for name in (aside.kind, aside.text)}
    if unknown := [name for name in put_back if name not in names]:
        kinds = ", ".join(dict.fromkeys(aside.kind for aside in article.set_aside)) or "nothing"
        raise HeadgenError(f"--put-back {unknown[0]!r} matches nothing. Set aside: {kinds}.")
    return Article(text, put_back) if put_back else article


def _details(article: Article, settings: Settings, headline: Headline) -> dict[str, object]:
    return {
        "version": 1,
        "headline": headline.text,
        "old_headline": article.old_headline,
        "language": article.language,
        "settings": asdict(settings),
        "words": [asdict(piece) for piece in headline.pieces],
        "alternatives": list(headline.alternatives),
        "warnings": headline.warnings,
        "findings": [asdict(finding) for finding in check(article, headline)],
        "set_aside": [asdict(aside) for aside in article.set_aside],
        "article": article.text,
    }
