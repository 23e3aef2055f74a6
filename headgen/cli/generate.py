"""`headgen generate`."""

import json
from dataclasses import asdict
from typing import Any

import click

from headgen.article import Article
from headgen.article.cleaning import TEX
from headgen.checks import Review, review
from headgen.cli.article_input import ARTICLE, ArticleInput
from headgen.cli.options import settings_from, with_settings
from headgen.core.errors import HeadgenError
from headgen.headline import Headline
from headgen.pipeline import settle_and_write
from headgen.settings import Settings


@with_settings
@click.command()
@click.argument("file", type=ARTICLE)
@click.option("--json", "as_json", is_flag=True, help="Print the details too, as JSON.")
@click.option(
    "--put-back",
    metavar="KIND|TEXT",
    multiple=True,
    help="Put back what was set aside, as --json names it. May be repeated.",
)
@click.option(
    "--set-aside",
    metavar="N",
    type=click.IntRange(min=1),
    multiple=True,
    help="Leave out the story's Nth paragraph. May be repeated.",
)
def generate(
    file: ArticleInput,
    as_json: bool,
    put_back: tuple[str, ...],
    set_aside: tuple[int, ...],
    **options: Any,
) -> None:
    """Print a headline for the article in FILE, which may be a link, or - for standard input."""
    settings = settings_from(options)
    article = _article(file.read(), put_back, set_aside)
    settings, headline = settle_and_write(article, settings, options["realizer"] is not None)
    reviewed = review(article, headline)
    if as_json:
        click.echo(json.dumps(_details(article, settings, headline, reviewed), indent=2))
        return
    click.echo(headline.text.encode())  # UTF-8, whatever the locale can spell
    if kinds := dict.fromkeys(a.kind for a in article.set_aside if a.kind not in ("dateline", TEX)):
        click.echo(f"Set aside: {', '.join(kinds)}. See --json and --put-back.", err=True)
    for warning in headline.warnings:
        click.echo(f"Warning: {warning}", err=True)
    for finding in reviewed.findings:
        click.echo(f"Meaning: {finding.message}", err=True)
    click.echo(f"Verdict: {reviewed.verdict}", err=True)


def _article(text: str, put_back: tuple[str, ...], set_aside: tuple[int, ...]) -> Article:
    article = Article(text)
    names = {name for aside in article.set_aside for name in (aside.kind, aside.text)}
    if unknown := [name for name in put_back if name not in names]:
        kinds = ", ".join(dict.fromkeys(aside.kind for aside in article.set_aside)) or "nothing"
        raise HeadgenError(f"--put-back {unknown[0]!r} matches nothing. Set aside: {kinds}.")
    article = Article(text, put_back) if put_back else article
    if not set_aside:
        return article
    if max(set_aside) > (count := len(article.paragraphs)):
        raise HeadgenError(f"--set-aside takes a paragraph's number, and the last is {count}.")
    return Article(text, put_back, [article.paragraphs[number - 1] for number in set_aside])


def _details(
    article: Article, settings: Settings, headline: Headline, reviewed: Review
) -> dict[str, object]:
    return {
        "version": 1,
        "headline": headline.text,
        "old_headline": article.old_headline,
        "language": article.language,
        "settings": asdict(settings),
        "words": [asdict(piece) for piece in headline.pieces],
        "alternatives": list(headline.alternatives),
        "warnings": headline.warnings,
        **reviewed.as_json(),
        "set_aside": [asdict(aside) for aside in article.set_aside],
        "article": article.text,
    }
