"""Choose one of the two methods' figures, and draw that one alone."""

from functools import partial
from html import escape

import streamlit as st

from headgen.figures.figure import Figure, Html, Step, Svg
from headgen.figures.pairing import pairing_figures
from headgen.figures.svg import element, svg_file
from headgen.settings import Settings
from headgen.ui import browser
from headgen.ui.choices import METHODS
from headgen.ui.downloads import download_button
from headgen.ui.workbench import Work

_PLOTLY = {"displaylogo": False, "displayModeBar": True, "modeBarButtons": [["toImage"]]}
_ENLARGE = element(
    "button",
    '<svg viewBox="0 0 16 16"><path d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5"/></svg>',
    type="button",
    class_="hg-enlarge",
    title="Full screen",
    aria_label="Full screen",
)


def choose_figure(work: Work) -> Figure:
    """The view follows the method whose settings were last touched."""
    settings = work.settings
    of_selector, of_realizer = _figures(work)
    figures = of_selector | of_realizer
    of_selector = of_selector or of_realizer

    before = st.session_state.get("settings drawn")
    st.session_state["settings drawn"] = settings
    wanted = figures
    if before is None:
        wanted = of_selector if _opens_on_selector(settings) else of_realizer
    elif (before.realizer, before.realizer_params) != (settings.realizer, settings.realizer_params):
        wanted = of_realizer
    elif (before.selector, before.selector_params) != (settings.selector, settings.selector_params):
        wanted = of_selector
    if st.session_state.get("figure") not in wanted:
        st.session_state["figure"] = next(iter(wanted))
    firsts = {next(iter(some), "") for some in (of_selector, of_realizer)}
    label = st.segmented_control(
        "Figure",
        list(figures),
        format_func=lambda label: label if label in firsts else figures[label].title,
        wrap=True,
        key="figure",
        required=True,
        label_visibility="collapsed",
        persist_state="session",
    )
    return figures[label or next(iter(figures))]


def _figures(work: Work) -> tuple[dict[str, Figure], dict[str, Figure]]:
    """The selector's and the realizer's, by label."""
    settings = work.settings
    of_selector, own = pairing_figures(work.article, settings, work.selection, work.headline)
    is_english = work.article.language == "en"
    of_realizer = _labelled(settings.realizer, *own) if is_english else {f.title: f for f in own}
    return _labelled(settings.selector, *of_selector), of_realizer


def reopen_figures() -> None:
    """Have the Studio choose its figure afresh, as it does for a link."""
    st.session_state.pop("settings drawn", None)


def show_figure(figure: Figure, key: str = "hg-figure") -> None:
    """The frame goes to the full screen, with its stepper."""
    caption = element("div", escape(figure.caption), class_="hg-caption")
    name = "headgen-" + "-".join(figure.title.lower().split())
    with st.container(key=f"hg-frame-{key}", gap="xsmall"):
        if not callable(figure.body):
            step = _stepper(list(figure.body), key)
            sentence = element("div", step.sentence(), class_="hg-struck")
            _show_drawing(step.draw(), "", _with_enlarge(sentence) + caption, name, key)
        elif isinstance(body := figure.body(), Svg | Html):
            _show_drawing(body, _with_enlarge(caption), "", name, key)
        else:  # Streamlit gives a chart its own button for the full screen
            st.html(caption)
            download = {"toImageButtonOptions": {"format": "svg", "filename": name}}
            st.plotly_chart(body, config=_PLOTLY | download, key=f"{key} chart")


def _opens_on_selector(settings: Settings) -> bool:
    """The realizer explains most, unless it only copies or a link names just a selector."""
    named = {name.partition(".")[0] for name in st.query_params}
    names_selector = not named.isdisjoint({"selector", settings.selector})
    names_realizer = not named.isdisjoint({"realizer", settings.realizer})
    return settings.realizer == "prefix" or (names_selector and not names_realizer)


def _labelled(method: str, *figures: Figure) -> dict[str, Figure]:
    return {f"{METHODS[method].label}: {figure.title.lower()}": figure for figure in figures}


def _stepper(steps: list[Step], key: str) -> Step:
    """Opens on the last step, and returns there when the steps change."""
    labels = [step.label for step in steps]
    if st.session_state.get(f"{key} steps") != labels:
        st.session_state[f"{key} steps"], st.session_state[f"{key} step"] = labels, len(steps) - 1
    at: int = st.session_state[f"{key} step"]

    def button(label: str, target: int) -> None:
        st.button(
            label,
            key=f"{key} {label}",
            on_click=lambda: st.session_state.update({f"{key} step": target}),
            disabled=target == at or target not in range(len(steps)),
        )

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="hg-stepper"):
        button("Start", 0)
        button("Back", at - 1)
        button("Next", at + 1)
        st.html(f'<div class="hg-step"><b>{at + 1} of {len(steps)}</b> {escape(labels[at])}</div>')
    return steps[at]


def _with_enlarge(markup: str) -> str:
    return element("div", markup + _ENLARGE, class_="hg-beside-enlarge")


def _show_drawing(body: Svg | Html, above: str, below: str, name: str, key: str) -> None:
    browser.markup(above + element("div", body.markup, class_="hg-drawing") + below, key)
    write, key = partial(svg_file, body), f"{key} download"
    download_button("Download SVG", write, f"{name}.svg", "image/svg+xml", key=key, type="tertiary")
