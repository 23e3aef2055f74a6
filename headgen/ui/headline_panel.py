"""The headline, its length, a copy button and its warnings."""

from html import escape

import streamlit as st

from headgen.limit import MAX_CHARS, MAX_WORDS
from headgen.ui import browser, choices
from headgen.ui.figures.grid_table import badge
from headgen.ui.figures.svg import element
from headgen.ui.figures.word_diff import marked
from headgen.ui.pin_panel import pinned_line
from headgen.ui.workbench import Work, workbench

_LONG = 110  # characters that fit two lines at full size


def headline_panel(work: Work) -> None:
    text, settings = work.headline.text, work.settings
    bounds = choices.limit_specs()
    chars = _count(len(text), "character", settings.limit.chars if MAX_CHARS in bounds else None)
    words = _count(len(text.split()), "word", settings.limit.words if MAX_WORDS in bounds else None)
    facts = [
        element("button", "Copy", type="button", data_copy=text),
        element("span", f"{chars} · {words}", class_="hg-length"),
        badge(settings.selector),
        badge(settings.realizer),
    ]
    size = "hg-headline hg-long" if len(text) > _LONG else "hg-headline"
    pinned = workbench().pinned
    shown = marked(text, pinned.headline.text, "ins") if pinned else escape(text)
    browser.markup(
        element("h1", shown, class_=size)
        + (pinned_line(pinned, work) if pinned else "")
        + element("div", "".join(facts), class_="hg-facts"),
        "hg-headline",
    )
    with st.container():
        for warning in work.headline.warnings:
            browser.message(warning)


def _count(count: int, unit: str, limit: int | None) -> str:
    return f"{count} of {limit} {unit}s" if limit else f"{count} {unit}{'s' * (count != 1)}"
