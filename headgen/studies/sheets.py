"""Ratings as a table for a spreadsheet, and a blank one for rating away from the dashboard."""

from collections.abc import Iterable

from headgen.evaluation.export import Table, Value, to_csv
from headgen.studies.store import new_token
from headgen.studies.study import Rating, Study
from headgen.studies.tasks import tasks

_MOST_IN_A_CELL = 32_000  # characters; Excel takes 32,767


def ratings_csv(study: Study, ratings: Iterable[Rating]) -> bytes:
    """A row a rating. A headline that two systems wrote has one row, which names both."""
    places = {code: place for place, code in enumerate(study.items)}
    rows: list[list[Value]] = []
    for rater, code, question, value in sorted(
        ratings, key=lambda r: (r.rater.name, places[r.item], r.question)
    ):
        story, item = study.items[code]
        about = story.id, " | ".join(item.systems), item.headline
        rows.append([rater.name, rater.id, code, *about, question, value])
    columns = "rater rater_id item article_id systems headline question rating"
    return _csv(columns, rows)


def blank_csv(study: Study) -> bytes:
    """Blind, and shuffled anew each time. `text` is what a rater would see beside the headline."""
    rows: list[list[Value]] = []
    last = ""
    for task in tasks(study, new_token()):
        text = (task.article or " | ".join(task.references))[:_MOST_IN_A_CELL]
        for code, headline in task.headlines.items():
            for question in task.questions:
                scale = f" 1: {question.low}. {task.highest}: {question.high}."
                asks = question.text if task.ranks else question.text + scale
                rows.append(["", code, text * (text != last), headline, question.key, asks, ""])
                last = text
    return _csv("rater item text headline question asks rating", rows)


def _csv(columns: str, rows: list[list[Value]]) -> bytes:
    return to_csv(Table("", columns.split(), rows)).encode("utf-8-sig", "replace")
