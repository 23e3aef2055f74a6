"""`headgen check`."""

import json

import click

from headgen import checks
from headgen.article import Article
from headgen.cli.article_input import ARTICLE, ArticleInput
from headgen.core.errors import HeadgenError


@click.command()
@click.argument("file", type=ARTICLE)
@click.argument("headline")
@click.option("--json", "as_json", is_flag=True, help="Print the evidence too, as JSON.")
def check(file: ArticleInput, headline: str, as_json: bool) -> None:
    """Say where HEADLINE may not mean what the article in FILE does. Exit with 1 if anywhere."""
    if not headline.strip():
        raise HeadgenError("The headline is empty. Give it after the file, in quotes.")
    article = Article(file.read())
    if warning := checks.fetch_judge(article):
        click.echo(f"Warning: {warning}", err=True)
    reviewed = checks.review(article, headline)
    if as_json:
        report = {"version": 1, "headline": headline, **reviewed.as_json(), "article": article.text}
        click.echo(json.dumps(report, indent=2))
    else:
        lines = [f"{finding.kind}: {finding.message}" for finding in reviewed.findings]
        click.echo("\n".join(lines or ["No findings."]).encode(errors="replace"))
        for statement in reviewed.statements:
            source = " ".join(article.text[slice(*statement.source)].split())
            click.echo(f"Source: {source}".encode(errors="replace"), err=True)
    raise click.exceptions.Exit(int(bool(reviewed.findings)))
