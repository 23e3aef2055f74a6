"""Pick pairings, or one pairing and a parameter to sweep."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.core.limit import MAX_CHARS, MAX_WORDS
from headgen.core.params import Spec, specs
from headgen.evaluation.experiment import BOUNDS, Sweep, of_pairings, of_sweep
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS
from headgen.settings import Settings
from headgen.ui import browser, choices
from headgen.ui.controls import limit_popover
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
    def several(label: str, table: Mapping[str, object], *default: str) -> list[str]:
        picked = st.pills(
            label,
            list(table),
            selection_mode="multi",
            default=list(dict.fromkeys(default)),
            format_func=_label,
            wrap=True,
            key=f"experiment {label}",
            **_KEPT,
        )
        return [name for name in table if name in picked]

    selectors = several("Selectors", SELECTORS, "lead", str(choices.SELECTOR.default))
    realizers = several("Realizers", REALIZERS, "prefix", str(choices.REALIZER.default))
    if not (selectors and realizers):
        raise HeadgenError("Pick at least one selector and one realizer.")
    grid = [choices.settings_of(s, r) for r in realizers for s in selectors]
    note(f"Pairings: {len(grid)}. {_from_studio(*selectors, *realizers)}")
    return of_pairings(grid), None


def _sweep() -> Systems:
    def one(kind: Spec) -> str:
        start = kind.choices.index(str(kind.default))
        label = kind.name.capitalize()
        return str(st.selectbox(label, kind.choices, start, _label, key=f"swept {label}", **_KEPT))

    with st.container(horizontal=True):
        selector, realizer = one(choices.SELECTOR), one(choices.REALIZER)
    declared = {f"Limit: {spec.label}": spec for spec in (MAX_CHARS, MAX_WORDS)} | {
        f"{_label(method)}: {spec.label}": spec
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
        f"{_label(method)}, {choices.described(spec, choices.chosen(spec))}"
        for method in methods
        for spec in choices.method_specs(method).values()
        if choices.chosen(spec) != spec.default
    ]
    return f"Set in the Studio: {'; '.join(changed)}." if changed else ""


def _label(method: str) -> str:
    return choices.METHODS[method].label
