"""Pin a result in the Studio, to compare it word by word with the next."""

from html import escape

import streamlit as st

from headgen.core.limit import MAX_CHARS, MAX_WORDS
from headgen.core.params import specs
from headgen.figures.grid_table import badge
from headgen.figures.svg import element
from headgen.figures.word_diff import marked
from headgen.settings import Settings
from headgen.ui.workbench import Work, workbench


def pin_buttons(work: Work) -> None:
    bench = workbench()
    st.button(
        "Pin this headline",
        icon=":material/keep:",
        on_click=bench.pin,
        args=(work,),
        disabled=bench.pinned is not None and bench.pinned.settings == work.settings,
    )
    if bench.pinned:
        st.button("Unpin", type="tertiary", on_click=bench.pin, args=(None,))


def pinned_line(pinned: Work, work: Work) -> str:
    """The pinned headline with the words that are now gone struck out, and what it was made by."""
    if pinned.settings == work.settings:
        words = "<small>Change a method or a setting to see which words move.</small>"
    elif pinned.headline.text == work.headline.text:
        words = "The same headline"
    else:
        words = marked(pinned.headline.text, work.headline.text, "del")
    made_by = badge(pinned.settings.selector) + badge(pinned.settings.realizer)
    made_by += escape(" · ".join(differences(pinned.settings, work.settings)))
    label = element("small", "<b>Pinned</b>" + made_by)
    return element("div", element("p", words) + label, class_="hg-pinned")


def differences(pinned: Settings, now: Settings) -> list[str]:
    """The pinned values of the bounds and parameters that have changed since."""
    bounds = [
        (MAX_CHARS, pinned.limit.chars, now.limit.chars),
        (MAX_WORDS, pinned.limit.words, now.limit.words),
    ]
    found = [spec.described(old) for spec, old, new in bounds if old not in (new, spec.high)]
    for old, new in (
        (pinned.selector_params, now.selector_params),
        (pinned.realizer_params, now.realizer_params),
    ):
        if type(old) is type(new):
            changed = (s for s in specs(type(old)) if getattr(old, s.name) != getattr(new, s.name))
            found += [spec.described(getattr(old, spec.name)) for spec in changed]
    return found
