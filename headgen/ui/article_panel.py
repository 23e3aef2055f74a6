"""Beside the figure: the marked article, the ranked sentences and the other headlines."""

from collections.abc import Iterable
from html import escape
from itertools import islice

import streamlit as st

from headgen.figures.figure import Figure
from headgen.figures.findings import doubt_mark
from headgen.figures.marked_article import legend, marked_article
from headgen.figures.pairing import selected_words
from headgen.figures.svg import element
from headgen.figures.theme import METHOD_COLOURS
from headgen.ui import browser
from headgen.ui.aside_control import aside_control
from headgen.ui.others_view import others_view
from headgen.ui.workbench import Work, workbench

_RANKED = 10


def article_panel(work: Work, figure: Figure) -> None:
    views = {
        "Article": lambda: _article(work, figure),
        "Alternatives": lambda: _alternatives(work),
        "Others": lambda: others_view(work),
        "Ranking": lambda: _ranking(work),
    }
    bar = st.container(horizontal=True, vertical_alignment="center", gap="small")
    view = bar.segmented_control(
        "View",
        list(views),
        default="Article",
        key="view",
        required=True,
        label_visibility="collapsed",
        persist_state="session",
    )
    with bar:
        aside_control()
    caption, content = views[view or "Article"]()
    st.html(element("div", caption, class_="hg-caption"))
    browser.markup(element("div", content, class_="hg-reader", tabindex=0), "hg-reader")


def _article(work: Work, figure: Figure) -> tuple[str, str]:
    realizer = METHOD_COLOURS[work.settings.realizer]
    if figure.shading:
        shading = figure.shading()
    else:
        shading = selected_words(work.article, work.settings.selector, work.selection)
    asides = [f"<em>{escape(a.kind)}</em> {escape(a.text)}" for a in work.article.set_aside]
    kinds = ", ".join(dict.fromkeys(aside.kind for aside in work.article.set_aside))
    summary = element("summary", escape(f"Set aside: {kinds}"))
    set_aside = element("details", summary + _list("ul", asides)) if asides else ""
    bench = workbench()
    findings = (*bench.findings(work.headline), *bench.findings(bench.draft.text or ""))
    evidence = [span for finding in findings for span in finding.evidence]
    story = marked_article(work.article, work.headline, shading, realizer, evidence).markup
    return legend(shading, realizer, bool(evidence)).markup, set_aside + element("article", story)


def _ranking(work: Work) -> tuple[str, str]:
    scores = work.selection.sentence_scores
    best = max(scores.values()) or 1
    colour = METHOD_COLOURS[work.settings.selector]
    rows = (
        element("small", f"Sentence {index + 1} · score {score:.2f}")
        + element("div", class_="hg-bar", style=f"width:{score / best:.0%};background:{colour}")
        + escape(work.read.sentences[index].text)
        for index, score in islice(scores.items(), _RANKED)
    )
    return "Best sentences first, by the selected words they hold.", _list("ol", rows)


def _alternatives(work: Work) -> tuple[str, str]:
    bench = workbench()
    bench.reviews(work.headline.alternatives)  # quicker together
    buttons = (
        element(
            "button",
            f"{escape(text)} <small>({len(text)})</small>{doubt_mark(bench.findings(text))}",
            type="button",
            class_="hg-alternative",
            data_pick=text,
        )
        for text in work.headline.alternatives
    )
    content = "".join(buttons) or "<p>The realizer found no other headline.</p>"
    if bench.reference:
        content += f"<p><small>{bench.reference_label}</small><br>{escape(bench.reference)}</p>"
    return "Best first, with their lengths. Click one to edit it.", content


def _list(kind: str, rows: Iterable[str]) -> str:
    return element(kind, "".join(element("li", row) for row in rows))
