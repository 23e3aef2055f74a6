"""The `headgen` command. Each subcommand is one module and one entry in the table below."""

import atexit
import gc
import signal
import sys
from importlib import import_module
from typing import Any

import click

from headgen import __version__
from headgen.core.errors import HeadgenError

# A command's module is imported only to run it, so `--help` has its summary from here.
COMMANDS = {
    "app": "Open the dashboard.",
    "fetch": "Get the models ahead of time.",
    "generate": "Print a headline for an article.",
    "check": "Say where a headline may not mean what its article does.",
    "batch": "Write a headline for each row of a corpus.",
    "evaluate": "Score headlines against a corpus's references.",
    "blind": "Have headlines read blind, and count the printable ones.",
    "replay": "Run a saved experiment again, or finish it.",
    "report": "Write a report on an article, as one HTML file.",
    "reproduce": "Rebuild both papers' tables and figures from your copy of DUC.",
    "results": "Rebuild the Results page's scores.",
    "studies": "List, export or import this computer's rating studies.",
    "train": "Train models on your own archive, or rebuild the shipped ones.",
}


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return command(cmd_name) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HeadgenError as error:
            raise _Refusal(str(error)) from error

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


def command(name: str) -> click.Command:
    found: click.Command = getattr(import_module(f"headgen.cli.{name}"), name)
    return found


@click.group(
    cls=_Commands,
    commands=[click.Command(name) for name in COMMANDS],  # for completion and "Did you mean"
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__)
@click.pass_context
def main(context: click.Context) -> None:
    """Write a headline for a news article and show how. With no command, open the dashboard."""
    atexit.register(gc.freeze)  # or Python searches the models for garbage on its way out
    # By default SIGTERM would skip all cleaning up, and leave half-written files.
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    context.call_on_close(lambda: signal.signal(signal.SIGTERM, usual))
    if context.invoked_subcommand is None:
        context.invoke(command("app"))
