"""The headline, its verdict, its length, buttons to copy and edit it, and its warnings."""

from html import escape

import streamlit as st

from headgen.core.limit import MAX_CHARS, MAX_WORDS, Limit
from headgen.figures.findings import doubted, verdict_box
from headgen.figures.grid_table import badge
from headgen.figures.hindi_headline import transliteration_note
from headgen.figures.svg import element
from headgen.figures.word_diff import marked
from headgen.hindi.routes import route_of
from headgen.realizers.writer.second_opinion import STOOD_IN
from headgen.ui import browser, choices
from headgen.ui.pin_panel import pinned_line
from headgen.ui.workbench import OLD_HEADLINE, Work, workbench

_LONG = 80  # characters that fit two lines at full size


def headline_panel(work: Work, refusal: str) -> None:
    """`refusal` says why this is not the work of the chosen realizer."""
    text, settings = work.headline.text, work.settings
    facts = [
        *buttons_and_length(text, settings.limit),
        *_made_by(work),
    ]
    if _is_by_house_model(work):
        facts.append(element("b", "House model"))
    size = "hg-headline hg-long" if len(text) > _LONG else "hg-headline"
    pinned, [review] = workbench().pinned, workbench().reviews([work.headline])
    shown = marked(text, pinned.headline.text, "ins") if pinned else doubted(text, review.findings)
    browser.markup(
        element(
            "div",
            element("header", element("h1", shown, class_=size) + _earlier())
            + verdict_box(review, work.article)
            + (pinned_line(pinned, work) if pinned else "")
            + element("div", "".join(facts), class_="hg-facts"),
            class_="hg-top",
        ),
        "hg-headline",
    )
    with st.container(key="hg-warnings", gap="xxsmall"):
        for warning in filter(None, (refusal, *work.headline.warnings)):
            browser.message(warning)


def _earlier() -> str:
    """The headline that the article came with, and its reference if that is another."""
    bench = workbench()
    labels = {bench.reference: bench.reference_label, bench.cleaned.old_headline: OLD_HEADLINE}
    return "".join(
        element("p", f"<small>{label}</small> {escape(text)}", class_="hg-earlier")
        for text, label in labels.items()
        if text
    )


def _is_by_house_model(work: Work) -> bool:
    is_asked = work.settings.uses_house_model and work.article.language == "en"
    return is_asked and STOOD_IN not in work.headline.warnings


def _made_by(work: Work) -> list[str]:
    badges = [badge(work.settings.selector), badge(work.settings.realizer)]
    if work.article.language == "en":
        return badges
    route = route_of(work.settings)
    facts = [transliteration_note([work.headline]), element("b", f"From Hindi: {route}")]
    return facts + badges


def buttons_and_length(text: str, limit: Limit) -> list[str]:
    return [
        element("button", "Copy", type="button", data_copy=text),
        element("button", "Edit", type="button", data_pick=text),
        length(text, limit),
    ]


def length(text: str, limit: Limit) -> str:
    """Characters and words, against the bounds that are in force."""
    bounds = choices.limit_specs()
    chars = _count(len(text), "character", limit.chars if MAX_CHARS in bounds else None)
    words = _count(len(text.split()), "word", limit.words if MAX_WORDS in bounds else None)
    return element("span", f"{chars} · {words}", class_="hg-length")


def _count(count: int, unit: str, limit: int | None) -> str:
    if limit is None:
        return f"{count} {unit}" if count == 1 else f"{count} {unit}s"
    over = f" <b>{count - limit} over</b>" if count > limit else ""
    return f"{count} of {limit} {unit}s{over}"
