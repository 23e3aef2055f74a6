"""A list of pairings to run. Each has the Studio's parameters, except those that it sets itself."""

from dataclasses import dataclass, field
from functools import partial
from itertools import product
from uuid import uuid4

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.core.params import Spec, Value
from headgen.evaluation.experiment import name_of
from headgen.figures.scores import label_of
from headgen.settings import Settings
from headgen.ui import browser, choices
from headgen.ui.binding import listing
from headgen.ui.choices import REALIZER, SELECTOR
from headgen.ui.controls import parameter_widget
from headgen.ui.experiments.widgets import note

_IN_VIEW, _SCROLLED_HEIGHT = 7, 400


@dataclass(eq=False)
class Pairing:
    selector: str = str(SELECTOR.default)
    realizer: str = str(REALIZER.default)
    own: dict[str, Value] = field(default_factory=dict)  # named like "plm.width"
    key: str = field(default_factory=lambda: uuid4().hex)

    @property
    def specs(self) -> list[Spec]:
        """The realizer's first, since they matter more."""
        return [s for m in (self.realizer, self.selector) for s in choices.method_specs(m).values()]

    @property
    def changes(self) -> list[str]:
        differing = (spec for spec in self.specs if self.value(spec) != choices.chosen(spec))
        return [spec.described(self.value(spec)) for spec in differing]

    def value(self, spec: Spec) -> Value:
        return self.own.get(spec.name, choices.chosen(spec))

    def set(self, spec: Spec, value: object) -> None:
        self.own[spec.name] = spec.check(value)

    def named_settings(self) -> tuple[str, Settings]:
        settings = choices.settings_of(self.selector, self.realizer, self.own)
        return name_of(settings, choices.settings_of(self.selector, self.realizer)), settings


def choose_pairings() -> dict[str, Settings]:
    """By name."""
    listed: list[Pairing] = st.session_state.setdefault(
        "pairings", [Pairing(), Pairing("lead", "prefix")]
    )
    note("Each line is a selector (what to say) and a realizer (how to say it).")
    is_long = len(listed) > _IN_VIEW
    with st.container(gap="xsmall", height=_SCROLLED_HEIGHT if is_long else "content"):
        for number, pairing in enumerate(listed, 1):
            _row(number, pairing, listed)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Add a pairing", icon=":material/add:", on_click=lambda: listed.append(Pairing()))
        with st.popover("Add a grid"), st.container(width=480):
            _grid(listed)
        st.button("Remove all", type="tertiary", on_click=listed.clear, disabled=not listed)
    if not listed:
        raise HeadgenError("Add at least one pairing.")
    systems = dict(pairing.named_settings() for pairing in listed)
    if len(systems) < len(listed):
        note("A pairing that is listed twice runs once. Change its methods or its settings.")
    return systems


def _row(number: int, pairing: Pairing, listed: list[Pairing]) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        for kind in (SELECTOR, REALIZER):
            chosen, choose = getattr(pairing, kind.name), partial(setattr, pairing, kind.name)
            st.selectbox(
                f"{kind.name.capitalize()} {number}",
                format_func=label_of,
                label_visibility="collapsed",
                **listing(f"{pairing.key} {kind.name}", kind.choices, chosen, choose),
            )
        # Only the open one is filled, since a long list would have hundreds of widgets.
        settings = st.popover(
            "Settings", key=f"{pairing.key} open", on_change="rerun", disabled=not pairing.specs
        )
        if settings.open:
            with settings, st.container(width=320):
                _settings(pairing)

        def remove() -> None:
            listed[:] = [other for other in listed if other is not pairing]

        st.button("Remove", key=f"{browser.ONCE} {pairing.key}", on_click=remove, type="tertiary")
    if pairing.changes:
        note("; ".join(pairing.changes))


def _settings(pairing: Pairing) -> None:
    for spec in pairing.specs:
        key = f"{pairing.key} {spec.name}"
        parameter_widget(spec, pairing.value(spec), partial(pairing.set, spec), key)
    st.button(
        "As in the Studio",
        key=f"{pairing.key} reset",
        on_click=pairing.own.clear,
        disabled=not pairing.changes,
    )


def _grid(listed: list[Pairing]) -> None:
    def several(kind: Spec) -> list[str]:
        label = f"{kind.name.capitalize()}s"
        picked = st.pills(
            label, kind.choices, selection_mode="multi", format_func=label_of, wrap=True
        )
        return [name for name in kind.choices if name in picked]

    def add() -> None:
        had = {(one.selector, one.realizer) for one in listed if not one.changes}
        listed.extend(Pairing(s, r) for r, s in product(realizers, selectors) if (s, r) not in had)

    selectors, realizers = several(SELECTOR), several(REALIZER)
    st.button(
        "Add each selector with each realizer", on_click=add, disabled=not (selectors and realizers)
    )
