"""`headgen check`."""

import json
from dataclasses import asdict
from typing import BinaryIO

import click

from headgen import checks
from headgen.article import Article
from headgen.article.reading import read_article
from headgen.errors import HeadgenError


@click.command()
@click.argument("file", type=click.File("rb"))
@click.argument("headline")
@click.option("--json", "as_json", is_flag=True, help="Print the evidence too, as JSON.")
def check(file: BinaryIO, headline: str, as_json: bool) -> None:
    """Say where HEADLINE may not mean what the article in FILE does. Exit with 1 if anywhere."""
    if not headline.strip():
        raise HeadgenError("The headline is empty. Give it after the file, in quotes.")
    article = Article(read_article(file, getattr(file, "name", "The input")))
    findings = checks.check(article, headline)
    if as_json:
        report = {"version": 1, "headline": headline, "findings": list(map(asdict, findings))}
        click.echo(json.dumps(report | {"article": article.text}, indent=2))
    else:
        lines = [f"{finding.kind}: {finding.message}" for finding in findings]
        click.echo("\n".join(lines or ["No findings."]).encode(errors="replace"))
    raise click.exceptions.Exit(int(bool(findings)))
