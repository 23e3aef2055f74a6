"""`headgen replay`."""

from pathlib import Path

import click

from headgen.core.errors import HeadgenError

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("run", type=_FILE)
@click.option("--resume", is_flag=True, help="Keep what is done, and run only the rest.")
@click.option("--out", type=_FILE, help="Saves the new run. With --resume, default: RUN itself.")
@click.option("--headlines", type=_FILE, help="Gets every headline, as CSV.")
@click.option("--jobs", type=click.IntRange(min=1), help="Most processes. Default: one a core.")
def replay(
    run: Path, resume: bool, out: Path | None, headlines: Path | None, jobs: int | None
) -> None:
    """Run a saved experiment again, or finish it, and print its scores."""
    from dataclasses import replace
    from tempfile import TemporaryDirectory

    from tqdm import tqdm

    from headgen.core.files import replacing
    from headgen.evaluation import proofs, saved_run
    from headgen.evaluation.export import to_csv, to_markdown
    from headgen.evaluation.metrics import HEADLINE_METRICS
    from headgen.evaluation.score_table import score_table

    saved = saved_run.load(run)
    for target in (headlines, None if resume else out):
        if target and target.exists() and target.samefile(run):
            raise HeadgenError(f"{target} is the saved run itself. Choose another file.")
    if saved.why_not_runnable and saved.finished and not resume:
        raise HeadgenError(f"{saved.why_not_runnable} --resume scores the saved headlines.")
    experiment = saved if resume else replace(saved, outputs=[])
    with TemporaryDirectory() as scratch:
        path = out or (run if resume else Path(scratch, run.name))
        done = saved_run.resume(experiment, path, jobs)
        start, total = len(experiment.outputs), len(experiment.rows)
        list(tqdm(done, initial=start, total=total, unit=" articles", mininterval=0.5))
    if not resume:
        rows = zip(saved.outputs, experiment.outputs, strict=False)
        same = [a.headline == b.headline for row in rows for a, b in zip(*row, strict=True)]
        click.echo(
            f"{sum(same):,} of the {len(same):,} saved headlines came out the same.", err=True
        )
    card = experiment.score()
    if headlines:
        with replacing(headlines) as file:
            file.write("\ufeff" + to_csv(proofs.table(experiment)))
    metrics = [
        key
        for key in (*HEADLINE_METRICS, "words", "meaning_warnings", "seconds")
        if key in card.metrics
    ]
    click.echo(to_markdown(score_table(card, metrics, card.names[0])).encode())
