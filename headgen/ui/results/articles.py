"""A system's best, worst and most disputed articles, each of which opens in the Studio."""

from html import escape

import streamlit as st

from headgen.article import Article
from headgen.core.limit import MAX_CHARS, MAX_WORDS
from headgen.corpus import Row
from headgen.evaluation.findings import ranking, shown
from headgen.evaluation.scorecard import System
from headgen.evaluation.shipped import CORPORA_VARIABLE, settings_of
from headgen.evaluation.texts import Case, Texts, notable_articles
from headgen.grid import run_grid
from headgen.realizers import REALIZERS, is_at_hand
from headgen.settings import Settings
from headgen.ui import browser, choices
from headgen.ui.figure_panel import reopen_figures
from headgen.ui.page import PAGES, analysing
from headgen.ui.results.state import Focus, choose, choose_system
from headgen.ui.results.tables import show_note
from headgen.ui.workbench import Brought, workbench

_KINDS = {
    "Best": "Where it scores best, beside the baseline.",
    "Worst": "Where it scores worst, beside the baseline.",
    "Most disputed": "Where it is furthest from the systems' median, beside its opposite.",
}


def articles_view(focus: Focus, texts: Texts | None) -> None:
    card, key = focus.card, focus.key
    names = list(ranking(card, focus.metric)) or card.names
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = choose_system(
            "System", card, list(dict.fromkeys(names + card.names)), f"{key} system"
        )
        kind = choose("Show", list(_KINDS), f"{key} kind", width=180)
        show_note(_KINDS[kind])
    if texts is None:
        browser.message(
            "This corpus's text does not come with headgen, so these are ids and scores only. "
            f"Choose the Demo corpus to read articles, or set {CORPORA_VARIABLE} on the server."
        )
    elif name not in texts.headlines:
        show_note("Headlines are written again from the recorded settings; the scores are stored.")
    for case in notable_articles(card, focus.metric, name, focus.baseline)[kind]:
        row = texts.rows.get(case.id) if texts else None
        left, right = st.columns([6, 1])
        left.html(_case(focus, case, row, _headlines(focus, case, texts) if texts and row else {}))
        if not row:
            continue
        if right.button("Open in the Studio", key=f"{key} open {case.id}"):
            _open_in_studio(row, card.systems[card.index(name)])


def _headlines(focus: Focus, case: Case, texts: Texts) -> dict[str, str]:
    """As they were scored, or else written again with the recorded settings."""
    found = {n: texts.headlines[n].get(case.id, "") for n in case.scores if n in texts.headlines}
    systems = (focus.card.systems[focus.card.index(n)] for n in case.scores if n not in found)
    again = [s for s in systems if _is_ours(s) and not REALIZERS[s.realizer].slow]
    again = [system for system in again if is_at_hand(system.realizer)]
    if again:
        with analysing(st.empty()):
            cells = run_grid(Article(texts.rows[case.id].text), map(settings_of, again))
            for system, cell in zip(again, cells, strict=True):
                found[system.name] = cell.headline.text if cell.headline else ""
    return {name: headline or "(no headline)" for name, headline in found.items()}


def _case(focus: Focus, case: Case, row: Row | None, headlines: dict[str, str]) -> str:
    lines = [
        (focus.card.labels[name], shown(score, focus.metric), headlines.get(name, ""))
        for name, score in case.scores.items()
    ]
    lines += [("Reference", "", reference) for reference in (row.references if row else ())]
    cells = "".join(
        f"<small>{escape(label)}</small><b>{score}</b><span>{escape(text)}</span>"
        for label, score, text in lines
    )
    title = f"Article {escape(case.id)}"
    if row:
        title = f"<details><summary>{title}</summary><p>{escape(row.text)}</p></details>"
    return f'<div class="hg-case">{title}<div>{cells}</div></div>'


def _is_ours(system: System) -> bool:
    return system.realizer in REALIZERS and "limit" in system.settings


def _open_in_studio(row: Row, system: System) -> None:
    workbench().bring(Brought(row.text, next(iter(row.references), ""), str(row.id)))
    if _is_ours(system):
        _adopt(settings_of(system))
    reopen_figures()
    st.switch_page(PAGES["Studio"])


def _adopt(settings: Settings) -> None:
    choices.choose(choices.SELECTOR, settings.selector)
    choices.choose(choices.REALIZER, settings.realizer)
    for method, params in [
        (settings.selector, settings.selector_params),
        (settings.realizer, settings.realizer_params),
    ]:
        for name, spec in choices.method_specs(method).items():
            choices.choose(spec, getattr(params, name))
    bounds = {MAX_CHARS: settings.limit.chars, MAX_WORDS: settings.limit.words}
    tight = [spec for spec, bound in bounds.items() if bound < spec.high] or [MAX_CHARS]
    choices.choose(choices.LIMIT_IN, "both" if len(tight) > 1 else tight[0].label.lower())
    for spec in tight:
        choices.choose(spec, bounds[spec])
