"""The `headgen` command. Each subcommand is one module and one entry in the list below."""

from typing import Any

import click

from headgen.cli import (
    app,
    batch,
    check,
    evaluate,
    generate,
    replay,
    report,
    results,
    studies,
    train,
)
from headgen.errors import HeadgenError


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HeadgenError as error:
            raise _Refusal(str(error)) from error


@click.group(
    cls=_Commands,
    commands=[
        app.app,
        generate.generate,
        check.check,
        batch.batch,
        evaluate.evaluate,
        replay.replay,
        report.report,
        results.results,
        studies.studies,
        train.train,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="headgen")
@click.pass_context
def main(context: click.Context) -> None:
    """Write a headline for a news article and show how. With no command, open the dashboard."""
    if context.invoked_subcommand is None:
        context.invoke(app.app)
