"""The Hindi page's parts: the routes side by side, and the story."""

from functools import partial
from html import escape

import streamlit as st

from headgen.article.versions import gloss_version
from headgen.figures.figure import Shading
from headgen.figures.findings import verdict_box
from headgen.figures.hindi import route_figures
from headgen.figures.hindi_headline import marked_headline, transliteration_note
from headgen.figures.marked_article import marked_article
from headgen.figures.svg import element
from headgen.figures.theme import METHOD_COLOURS
from headgen.grid import attempt
from headgen.hindi.english_version import english_version
from headgen.hindi.routes import Route
from headgen.language.hindi.itrans import itrans
from headgen.realizers import REALIZERS
from headgen.settings import Settings
from headgen.ui import browser, choices
from headgen.ui.choices import HINDI_PRESET, HINDI_SHORTENER, HINDI_TRANSLATOR
from headgen.ui.controls import listed
from headgen.ui.figure_panel import show_figure
from headgen.ui.headline_panel import buttons_and_length
from headgen.ui.workbench import Work, workbench

_PRESET_LABELS = {"tuned": "Tuned", "stat1": "STAT1", "stat2": "STAT2"}


def route_settings() -> dict[Route, Settings]:
    """The routes read the lead sentence, as the paper's do."""
    with st.popover("Route settings", icon=":material/tune:", key="hindi settings"):
        preset = st.radio(
            HINDI_PRESET.label,
            format_func=_PRESET_LABELS.__getitem__,
            horizontal=True,
            **listed(HINDI_PRESET),
        )
        translator = st.radio(
            HINDI_TRANSLATOR.label,
            format_func=str.capitalize,
            horizontal=True,
            help="The neural translator is an optional extra, and is downloaded on first use.",
            **listed(HINDI_TRANSLATOR),
        )
        shortener = st.selectbox(
            HINDI_SHORTENER.label,
            format_func=lambda name: REALIZERS[name].label,
            **listed(HINDI_SHORTENER),
        )
    bounds = {spec.name: choices.chosen(spec) for spec in choices.limit_specs()}
    of = partial(Settings.of, max_chars=bounds.get("max_chars"), max_words=bounds.get("max_words"))
    return {
        Route.DEFAULT: of(),
        Route.HMM: of("lead", "hmm", preset=None if preset == HINDI_PRESET.default else preset),
        Route.TRANSLATE: of("lead", shortener, translator=translator),
        Route.TOPICS: of("lead", "topics"),
    }


def write_routes(settings: dict[Route, Settings]) -> dict[Route, Work | str]:
    """Each route's work, or the reason that it has none."""
    bench = workbench("hi")
    tried = {route: attempt(partial(bench.work, s, route)) for route, s in settings.items()}
    return {route: work or error for route, (work, error) in tried.items()}


def routes_panel(works: dict[Route, Work | str], picked: str) -> Work | str:
    """Returns the route that was last clicked."""
    if picked in works:
        st.session_state["hindi route"] = picked
    chosen = Route(st.session_state.get("hindi route", Route.DEFAULT))
    cards = "".join(_card(route, work, route is chosen) for route, work in works.items())
    headlines = (work.headline for work in works.values() if isinstance(work, Work))
    key = element("span", "Click a headline to see how it was made.")
    st.html(
        element("div", cards, class_="hg-routes")
        + element("div", key + transliteration_note(headlines), class_="hg-routes-key")
    )
    return works[chosen]


def chosen_panel(work: Work) -> None:
    """The chosen route's verdict, buttons to copy and edit its headline, and the reference."""
    bench = workbench("hi")
    facts = buttons_and_length(work.headline.text, work.settings.limit)
    if bench.reference:
        facts.append(element("span", f"{bench.reference_label}: <b>{escape(bench.reference)}</b>"))
    [review] = bench.reviews([work.headline])
    shown = element("div", "".join(facts), class_="hg-facts") + verdict_box(review, work.article)
    browser.markup(shown, "hg-hindi-chosen")
    for warning in work.headline.warnings:
        browser.message(warning)


def _card(route: Route, work: Work | str, is_chosen: bool) -> str:
    if isinstance(work, Work):
        colour, body = METHOD_COLOURS[work.settings.realizer], marked_headline(work.headline)
    else:
        colour, body = METHOD_COLOURS["lead"], element("em", escape(work))
    return element(
        "button",
        element("small", route) + element("p", body),
        type="button",
        data_pick=route,
        aria_pressed=str(is_chosen).lower(),
        style=f"--colour:{colour}",
    )


def figures_panel(work: Work) -> None:
    drawn = route_figures(work.settings.realizer, work.article, work.selection, work.headline)
    figures = {figure.title: figure for figure in drawn}
    if st.session_state.get("hindi figure") not in figures:
        st.session_state["hindi figure"] = drawn[0].title
    show_figure(figures[_tabs("Figure", list(figures), "hindi figure")], "hg-hindi-figure")


def story_panel(work: Work) -> None:
    st.session_state.setdefault("hindi view", "Devanagari")
    view = _tabs("Story", ["Devanagari", "ITRANS", "Gloss", "Translation"], "hindi view")
    article, colour = work.article, METHOD_COLOURS[work.settings.realizer]
    if view == "Devanagari":
        caption = "The sources of the headline's words are underlined."
        story = marked_article(article, work.headline, Shading("", {}), colour).markup
    elif view == "ITRANS":
        caption, story = "The same Hindi in Latin letters.", _paragraphs(itrans(article.text))
    elif view == "Gloss":
        caption = "Each word's English, in Hindi order. The writer and the judge read this."
        story = _paragraphs(gloss_version(article).article.text)
    else:
        version = english_version(article, work.settings.translator)
        caption = "A machine translation of the opening, which can be wrong."
        story = _paragraphs(version.article.text)
    st.html(element("div", caption, class_="hg-caption"))
    reader = element("div", element("article", story), class_="hg-reader", tabindex=0)
    browser.markup(reader, "hg-hindi-reader")


def _paragraphs(text: str) -> str:
    return "".join(element("p", escape(paragraph)) for paragraph in text.split("\n\n"))


def _tabs(label: str, options: list[str], key: str) -> str:
    chosen = st.segmented_control(
        label,
        options,
        key=key,
        required=True,
        label_visibility="collapsed",
        persist_state="session",
    )
    return chosen or options[0]
