"""Beside the figure: the marked article, the ranked sentences and the other headlines."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from itertools import islice

import streamlit as st

from headgen.core.limit import Limit
from headgen.figures.figure import Figure
from headgen.figures.findings import doubt_mark
from headgen.figures.marked_article import legend, marked_article
from headgen.figures.pairing import selected_words
from headgen.figures.svg import element
from headgen.figures.theme import METHOD_COLOURS
from headgen.grid import attempt
from headgen.ui import browser
from headgen.ui.aside_control import aside_control
from headgen.ui.others_view import others_view
from headgen.ui.workbench import Work, workbench

_RANKED = 10
_LENGTHS = {"Short": 40, "Medium": 60, "Long": 100}  # characters


def article_panel(work: Work, figure: Figure) -> None:
    views = {
        "Article": lambda: _article(work, figure),
        "Alternatives": lambda: _alternatives(work),
        "Lengths": lambda: _lengths(work),
        "Others": lambda: others_view(work),
        "Ranking": lambda: _ranking(work),
    }
    view = st.segmented_control(
        "View",
        list(views),
        default="Article",
        key="view",
        required=True,
        label_visibility="collapsed",
        persist_state="session",
    )
    caption, content = views[view or "Article"]()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.html(element("div", caption, class_="hg-caption"))
        aside_control()
    browser.markup(element("div", content, class_="hg-reader", tabindex=0), "hg-reader")


def _article(work: Work, figure: Figure) -> tuple[str, str]:
    realizer = METHOD_COLOURS[work.settings.realizer]
    shading = figure.shading() if figure.shading else selected_words(work.article, work.selection)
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
    buttons = "".join(_offers(work.headline.alternatives))
    content = buttons or "<p>The realizer found no other headline.</p>"
    return "Best first, with their lengths. Click one to edit it.", content


def _lengths(work: Work) -> tuple[str, str]:
    bench = workbench()
    with st.spinner("Writing three headlines…"):
        written = [
            attempt(partial(bench.work, replace(work.settings, limit=Limit(chars)), name))
            for name, chars in _LENGTHS.items()
        ]
    buttons = iter(_offers([one.headline.text for one, _ in written if one]))
    rows = (
        element("small", f"{name}: at most {chars} characters")
        + (next(buttons) if one else element("p", escape(error)))
        for (name, chars), (one, error) in zip(_LENGTHS.items(), written, strict=True)
    )
    return "The headline at three lengths. Click one to edit it.", "".join(rows)


def _offers(headlines: Sequence[str]) -> list[str]:
    """A button for each, which opens it in the editor."""
    bench = workbench()
    bench.draft.offered = tuple(headlines)
    return [
        element(
            "button",
            f"{escape(text)} <small>({len(text)})</small>{doubt_mark(review.findings)}",
            type="button",
            class_="hg-alternative",
            data_pick=text,
        )
        for text, review in zip(headlines, bench.reviews(headlines), strict=True)
    ]


def _list(kind: str, rows: Iterable[str]) -> str:
    return element(kind, "".join(element("li", row) for row in rows))
