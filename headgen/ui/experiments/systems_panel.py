"""Pick pairings, or one pairing and a parameter to sweep."""

from typing import Any

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.core.limit import MAX_CHARS, MAX_WORDS
from headgen.core.params import Spec, specs
from headgen.evaluation.experiment import BOUNDS, Sweep, of_sweep
from headgen.figures.scores import label_of
from headgen.settings import Settings
from headgen.ui import browser, choices
from headgen.ui.controls import limit_popover
from headgen.ui.experiments.pairings_panel import choose_pairings
from headgen.ui.experiments.widgets import note

Systems = tuple[dict[str, Settings], Sweep | None]

_KEPT: dict[str, Any] = {"persist_state": "session"}
_STEPS = 4


def choose_systems() -> Systems | None:
    with st.container(horizontal=True):
        mode = st.segmented_control(
            "Kind of experiment",
            ["Compare pairings", "Sweep a parameter"],
            default="Compare pairings",
            required=True,
            key="experiment kind",
            label_visibility="collapsed",
            **_KEPT,
        )
        limit_popover()
    try:
        return _pairings() if mode == "Compare pairings" else _sweep()
    except HeadgenError as refusal:
        browser.message(str(refusal))
        return None


def _pairings() -> Systems:
    systems = choose_pairings()
    methods = dict.fromkeys(name for settings in systems.values() for name in settings.methods)
    note(f"Pairings: {len(systems)}. {_from_studio(*methods)}")
    return systems, None


def _sweep() -> Systems:
    def one(kind: Spec) -> str:
        start = kind.choices.index(str(kind.default))
        label = kind.name.capitalize()
        return str(
            st.selectbox(label, kind.choices, start, label_of, key=f"swept {label}", **_KEPT)
        )

    with st.container(horizontal=True):
        selector, realizer = one(choices.SELECTOR), one(choices.REALIZER)
    declared = {f"Limit: {spec.label}": spec for spec in (MAX_CHARS, MAX_WORDS)} | {
        f"{label_of(method)}: {spec.label}": spec
        for method in (selector, realizer)
        for spec in specs(choices.METHODS[method].params)
    }
    with st.container(horizontal=True):
        spec = declared[st.selectbox("Parameter", list(declared), key="swept parameter", **_KEPT)]
        values = st.text_input(
            "Values, with commas between",
            ", ".join(_suggested(spec)),
            key=f"swept values {spec.name} {spec.accepts}",
            **_KEPT,
        )
    note(f"{spec.help} Takes {spec.accepts}. {_from_studio(selector, realizer)}")
    given = [value.strip() for value in values.split(",") if value.strip()]
    if spec.name in BOUNDS:
        both = len(bounds := choices.limit_specs()) > 1
        kept = [f"{choices.chosen(b)} {b.label.lower()}" for b in bounds if both and b != spec]
        note(f"The limit of {kept[0]} holds too." if kept else "These replace the limit above.")
    return of_sweep(choices.settings_of(selector, realizer), spec.name, given)


def _suggested(spec: Spec) -> list[str]:
    """Numbers are spread from the lowest to twice the default, and include the default."""
    if isinstance(spec.default, bool):
        return ["off", "on"]
    if isinstance(spec.default, str):
        return list(spec.choices)
    high = min(spec.high, 2 * spec.default) if spec.default > max(spec.low, 0) else spec.high
    stride = max(1, round((high - spec.low) / _STEPS / spec.step)) * spec.step
    around = (round(spec.default + stride * n, 6) for n in range(-_STEPS, _STEPS + 1))
    return [f"{value:g}" for value in around if spec.low <= value <= high]


def _from_studio(*methods: str) -> str:
    changed = [
        f"{label_of(method)}, {spec.described(choices.chosen(spec))}"
        for method in methods
        for spec in choices.method_specs(method).values()
        if choices.chosen(spec) != spec.default
    ]
    return f"Set in the Studio: {'; '.join(changed)}." if changed else ""
