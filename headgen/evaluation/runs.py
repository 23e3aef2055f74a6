"""Many systems on many articles: streamed in order, on several processes, one analysis a row."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import takewhile

from headgen.article import Article
from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.core.workers import in_parallel
from headgen.corpus import Row
from headgen.evaluation import checking
from headgen.evaluation.metering import MeteredArticle
from headgen.evaluation.output import Output
from headgen.grid import attempt, run_grid
from headgen.models.house import house_model
from headgen.pipeline import write
from headgen.plugins.loading import with_plugins
from headgen.settings import Settings

_ROWS_A_WORKER = 50  # with one system, fewer are done before a new process has loaded spaCy
_WARM_UP = {
    "en": "The city council approved a new bridge over the river in Dover on Monday. "
    "The council said that the bridge would open next year. Work on the bridge starts in May.",
    "hi": "नगर परिषद ने सोमवार को धवलगढ़ में नदी पर नए पुल को मंजूरी दी। पुल अगले साल खुलेगा।",
}


def run_rows(
    rows: Iterable[Row],
    systems: Sequence[Settings],
    workers: int = 1,
    cancelled: Callable[[], bool] = lambda: False,
    checked: bool = False,
) -> Iterator[tuple[Output, ...]]:
    """Stream, for each row in order, an output for each system in order.

    Count them for progress. Once `cancelled()` is true, the rows already begun are the last.
    `checked` runs the meaning checks too, off the clock, while the parses are at hand.
    """
    ensure_pipeline()
    wanted = takewhile(lambda _: not cancelled(), rows)
    texts = ((row.text, row.error) for row in wanted)
    methods = (name for settings in systems for name in settings.methods)
    work = with_plugins(partial(_outputs, systems=systems, checked=checked), methods)
    yield from in_parallel(work, texts, workers)


def check_usable(settings: Settings, language: str = "en") -> None:
    """Raise if the methods fail on a plain story by default, as they do without their model.

    That is no fault of an article, and must not be scored as one.
    """
    if settings.uses_house_model:
        house_model()
    plain = Settings.of(settings.selector, settings.realizer, translator=settings.translator)
    write(Article(_WARM_UP[language]), plain)


def worker_count(rows: int, jobs: int | None = None) -> int:
    """As many processes as the rows can keep busy, up to `jobs` or the number of cores."""
    from joblib import cpu_count

    return max(1, min(jobs or int(cpu_count()), rows // _ROWS_A_WORKER))


def _outputs(
    given: tuple[str, str], systems: Sequence[Settings], checked: bool
) -> tuple[Output, ...]:
    text, error = given
    article, error = (None, error) if error else attempt(partial(MeteredArticle, text))
    if article is None:
        return (Output(seconds=0.0, error=error),) * len(systems)
    _load_models(tuple(systems), article.language)
    cells = list(run_grid(article, systems, article.timed))
    distinct = {c.headline.text: c.headline for c in cells if c.headline and checked}
    checks = checking.checked(article, list(distinct.values())) if distinct else []
    by_text = dict(zip(distinct, checks, strict=True))
    outputs = (
        Output(c.headline.text if c.headline else "", article.seconds(c.settings), {}, c.error)
        for c in cells
    )
    return tuple(with_check(output, by_text) for output in outputs)


def with_check(output: Output, checks: Mapping[str, checking.Check | None]) -> Output:
    """With its headline's check, if `checks` has one, which scoring then need not repeat."""
    from headgen.evaluation.metrics.meaning import WARNED, warned

    if output.headline not in checks:
        return output
    check = checks[output.headline]
    return replace(output, columns={**output.columns, WARNED.name: warned(check)}, check=check)


@lru_cache(maxsize=2)
def _load_models(systems: tuple[Settings, ...], language: str) -> None:
    """Run once off the clock, so that no article is charged for what a process loads."""
    for cell in run_grid(Article(_WARM_UP[language]), systems):
        if cell.error:
            check_usable(cell.settings, language)
