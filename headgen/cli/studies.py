"""`headgen studies`."""

from pathlib import Path

import click

from headgen.core.errors import HeadgenError
from headgen.studies import links, raters, store
from headgen.studies.database import database_path
from headgen.ui.launch import LOOPBACK


@click.group(invoke_without_command=True)
@click.option(
    "--url", default=f"http://{LOOPBACK}:8501", show_default=True, help="The dashboard's address."
)
@click.pass_context
def studies(context: click.Context, url: str) -> None:
    """List this computer's rating studies, with their secret links."""
    if context.invoked_subcommand:
        return
    every = store.all_keys()
    click.echo(f"{'Studies' if every else 'There are no studies'} in {database_path()}")
    for keys in every:
        _, study, created, closed = store.for_owner(keys)
        people, ratings = raters.collected(keys)
        title = "".join(filter(str.isprintable, study.title))  # a visitor typed it
        state = ", closed" if closed else ""
        click.echo(
            f"\n{title} ({study.design.label}, {created[:10]}{state})\n"
            f"  Raters: {len(people):,}. Ratings: {len(ratings):,}.\n"
            f"  Code:       {keys.code}\n"
            f"  For raters: {links.invitation(url, keys.code)}\n"
            f"  For owner:  {links.owners(url, keys)}"
        )


@studies.command()
@click.argument("code")
def export(code: str) -> None:
    """Print a study's ratings as CSV."""
    from headgen.studies.sheets import ratings_csv

    keys = _keys(code)
    click.echo(ratings_csv(store.for_owner(keys).study, raters.collected(keys)[1]), nl=False)


@studies.command("import")
@click.argument("code")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_(code: str, file: Path) -> None:
    """Add the ratings in a CSV or xlsx FILE to a study."""
    from headgen.studies.importing import import_ratings

    click.echo(import_ratings(_keys(code), file))


def _keys(code: str) -> store.Keys:
    for keys in store.all_keys():
        if keys.code == code:
            return keys
    raise HeadgenError(f'No study has the code "{code}". `headgen studies` lists them.')
