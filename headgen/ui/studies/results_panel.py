"""A study's tables and histograms."""

from statistics import fmean

import streamlit as st

from headgen.evaluation.export import Table, Value
from headgen.studies import tables
from headgen.studies.designs import Question
from headgen.studies.results import Results
from headgen.studies.study import Rating, Study
from headgen.ui.experiments.widgets import note
from headgen.ui.figure_panel import show_figure
from headgen.ui.results.tables import show_table
from headgen.ui.studies.histograms import histograms

VIEWS = ("Results", "Differences", "Agreement", "Metrics", "Headlines")


def results_panel(study: Study, ratings: list[Rating], view: str) -> None:
    results = {q: Results(study, ratings, q.key) for q in study.design.questions}
    if view == "Results":
        _standings(study, results)
    elif view == "Agreement":
        show_table(tables.agreement_table(results))
    else:
        question = _choose(list(results))
        own = results[question]
        if view == "Differences":
            show_table(tables.differences_table(question, own.standings(), study.design.ranks))
        elif view == "Metrics":
            show_table(tables.correlation_table(question, own))
        else:
            with st.container(key="hg-rated"):
                show_table(_headlines(question, own))


def _standings(study: Study, results: dict[Question, Results]) -> None:
    standings = {question: own.standings() for question, own in results.items()}
    first = next(iter(standings.values()))
    rated = len(next(iter(first.values())).by_article)
    skipped = len(study.stories) - len(study.asked)
    left_out = f" Left out, with nothing to judge or compare: {skipped:,}." if skipped else ""
    note(
        f"Articles rated: {rated:,} of {len(study.asked):,}. An article counts once a rater has "
        f"judged all of its headlines.{left_out}"
    )
    if rated:
        ranks = study.design.ranks
        show_table(tables.preference_table(first) if ranks else tables.means_table(standings))
        show_figure(histograms(study, standings), "hg-histograms")


def _choose(questions: list[Question]) -> Question:
    if len(questions) == 1:
        return questions[0]
    labels = [question.label for question in questions]
    chosen = st.pills(
        "Question", labels, default=labels[0], required=True, label_visibility="collapsed"
    )
    return questions[labels.index(chosen or labels[0])]


def _headlines(question: Question, results: Results) -> Table:
    rows: list[list[Value]] = [
        [unit.item.headline, " | ".join(unit.item.systems), fmean(unit.values), len(unit.values)]
        for unit in sorted(results.units, key=lambda unit: fmean(unit.values))
    ]
    scale = " Places are scaled from 0 (last) to 1 (first)." if results.study.design.ranks else ""
    columns = ["Headline", "Written by", "Mean", "Raters"]
    return Table(f"Headlines: {question.label}", columns, rows, f"The worst come first.{scale}")
