"""Other people's headlines for the article, each checked as ours is."""

from html import escape

import streamlit as st

from headgen.checks import Review
from headgen.core.limit import MAX_CHARS
from headgen.figures.findings import doubted, verdict_box
from headgen.figures.svg import element
from headgen.ui.binding import showing
from headgen.ui.headline_panel import length
from headgen.ui.workbench import Work, workbench

MOST = 10


def others_view(work: Work) -> tuple[str, str]:
    """Draw the field, and give the caption and the markup that go under it."""
    bench = workbench()
    draft = bench.draft
    st.text_area(
        "Other headlines",
        placeholder="An assistant’s, the desk’s… One a line.",
        max_chars=MOST * int(MAX_CHARS.high),
        height=68,
        label_visibility="collapsed",
        **showing(f"others {draft.key}", draft.others, draft.write_others),
    )
    lines = [" ".join(line.split()) for line in draft.others.splitlines() if line.strip()]
    theirs = [line for line in lines if len(line) <= MAX_CHARS.high][:MOST]
    ours, *reviews = bench.reviews([work.headline, *theirs])
    cards = [_card(work, text, review, "") for text, review in zip(theirs, reviews, strict=True)]
    cards.append(_card(work, work.headline.text, ours, "Ours · "))
    caption = "Type or paste headlines, then click outside the field to check them."
    if left_out := len(lines) - len(theirs):
        caption = (
            f"Not checked: {left_out}. Give up to {MOST}, of {MAX_CHARS.high} characters each."
        )
    return escape(caption), "".join(cards)


def _card(work: Work, text: str, review: Review, whose: str) -> str:
    facts = element("small", whose + length(text, work.settings.limit))
    headline = element("p", doubted(text, review.findings))
    return element("div", headline + facts + verdict_box(review, work.article), class_="hg-other")
