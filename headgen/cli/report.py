"""`headgen report`."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from headgen.article import Article
from headgen.cli.article_input import ARTICLE, ArticleInput
from headgen.cli.options import settings_from, settled, with_settings
from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.samples import load_samples
from headgen.settings import Settings


@with_settings
@click.command()
@click.argument("file", type=ARTICLE, required=False)
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Gets the report, as one HTML file.",
)
@click.option("--reference", metavar="TEXT", help="The story's own headline, to compare with.")
@click.option("--corpus", metavar="NAME", help="Whose shipped results to show. Default: duc2004.")
@click.option("--metric", metavar="KEY", help="What ranks the systems. Default: rouge1_recall.")
@click.option("--baseline", metavar="SYSTEM", help='To test against. Default: "lead + prefix".')
def report(file: ArticleInput | None, out: Path, reference: str | None, **options: Any) -> None:
    """Write a report on the article in FILE (- for standard input), or on the first sample."""
    from headgen.figures.line_up import realizers_beside
    from headgen.report import ChosenResults, Story, report_html

    _check_target(out, file)
    results = ChosenResults.of(*map(options.pop, ("corpus", "metric", "baseline")))
    settings = settings_from(options)
    if file:
        article = Article(file.read())
        story = Story(article, reference or article.old_headline)
    elif reference:
        raise HeadgenError("--reference goes with an article. Give its FILE too.")
    else:
        sample = next(iter(load_samples().values()))
        story = Story(Article(sample.text), sample.reference, is_sample=True)
    settings = settled(settings, options, story.article.language)
    others = [
        replace(settings, realizer=name, realizer_params=Settings.of(realizer=name).realizer_params)
        for name in realizers_beside(settings.realizer)
        if name != settings.realizer
    ]
    html = report_html(story, settings, others, results)
    with replacing(out) as written:
        written.write(html)
    click.echo(f"Wrote {out}.", err=True)


def _check_target(out: Path, file: ArticleInput | None) -> None:
    """The report replaces neither its input nor a story that was given as --out by mistake."""
    if file and file.is_file(out):
        raise HeadgenError(f"{out} is the article itself. Choose another path for --out.")
    with suppress(OSError):  # there is no such file yet
        if out.is_file() and out.stat().st_size and out.suffix.lower() not in (".html", ".htm"):
            raise HeadgenError(f"{out} exists and is no HTML file. Choose another path for --out.")
