"""The long tour's steps, in order. No Streamlit here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from headgen.article import Article
from headgen.core.errors import HeadgenError
from headgen.evaluation import shipped
from headgen.evaluation.blind.reading import shipped_reading
from headgen.figures.line_up import Entry, line_up
from headgen.hindi.english_version import english_version
from headgen.models.house import house_note
from headgen.realizers import DEFAULT_REALIZER, STAND_IN
from headgen.settings import Settings
from headgen.ui.tour import evidence, faults, methods, scores
from headgen.ui.tour.equations import recall_equation
from headgen.ui.tour.slide import Slide


def slides(
    article: Article, grid: Sequence[Settings], corpus: str, reference: str, is_sample: bool
) -> Iterator[Slide]:
    """`grid` has the settings of each realizer to show, with one selector and one limit."""
    limit = grid[0].limit
    yield methods.problem(article, limit, is_sample)
    if article.language == "hi":
        default = Settings.of(max_chars=limit.chars, max_words=limit.words)
        if isinstance(entry := line_up(article, [default])[default.realizer], Entry):
            note = "The next steps use a rough machine translation."
            yield replace(methods.from_hindi(entry), note=note)
        article = english_version(article).article

    entries = line_up(article, grid)
    written = {name: entry for name, entry in entries.items() if isinstance(entry, Entry)}
    if not written:
        raise HeadgenError(str(entries[grid[0].realizer]))
    example = written.get(DEFAULT_REALIZER) or written.get(STAND_IN) or next(iter(written.values()))
    yield from methods.selecting(example)
    yield from (methods.realizing(name, entry) for name, entry in entries.items())

    caution = f"{shipped.CORPORA[corpus].caution} {house_note()}".strip()
    standings = scores.Standings(shipped.scorecard(corpus), caution, grid[0].selector)
    yield faults.side_by_side(entries)
    yield from faults.faults(entries, standings)
    yield evidence.every_system(shipped_reading())
    worked = [recall_equation(example.headline.text, reference)] if reference else []
    yield from scores.scoring(standings, worked)
    yield scores.conclusion(standings)
