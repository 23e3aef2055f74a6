"""The sidebar. Every widget is made from a parameter's declaration."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

import streamlit as st

from headgen.core.params import Spec, Value
from headgen.ui import browser, choices
from headgen.ui.binding import Apply, lighting, listing, showing
from headgen.ui.choices import METHODS, choose, chosen

_ORIGINS: dict[str, Sequence[str]] = {
    "Ours": ("writer", "hybrid"),
    "Dorr et al., 2003 and 2004": ("trimmer", "hmm", "topics", "topiary"),
    "Barros et al., 2020": ("hana",),
    "Baselines": ("prefix", "neural"),
}
_MANY_SWITCHES = 3  # this many become one group of pills
_FINE_STEPS = 120
_IN_VIEW = {  # an editor's daily tools
    f"{method}.{name}"
    for method in ("hybrid", "writer")
    for name in ("keep", "ban", "focus", "case")
}


def settings_controls() -> None:
    _heading(choices.SELECTOR)
    _method_pills(choices.SELECTOR, "Selector", choices.SELECTOR.choices)
    _method_settings(choices.SELECTOR)
    _heading(choices.REALIZER)
    ours = {name for names in _ORIGINS.values() for name in names}
    added = [name for name in choices.REALIZER.choices if name not in ours]
    with st.container(key="hg-origins-of-realizers", gap="xxsmall"):
        for origin, names in {**_ORIGINS, "Plug-ins": added}.items():
            if names:
                _method_pills(choices.REALIZER, origin, names, label_visibility="visible")
    _method_settings(choices.REALIZER)
    _limit_controls()
    for why in choices.SKIPPED_PLUGINS.values():
        browser.message(why)


def limit_popover() -> None:
    """The limit alone, for a page with no sidebar."""
    bounds = " and ".join(f"{chosen(s)} {s.label.lower()}" for s in choices.limit_specs())
    with st.popover(f"At most {bounds}", key="limit popover"):
        _limit_controls()


def _limit_controls() -> None:
    st.html(f'<div class="hg-label">{choices.LIMIT_IN.label}</div>')
    st.segmented_control(
        choices.LIMIT_IN.label,
        choices.LIMIT_IN.choices,
        format_func=str.capitalize,
        required=True,
        label_visibility="collapsed",
        width="stretch",
        **_bound(choices.LIMIT_IN, lighting),
    )
    for spec in choices.limit_specs():
        _widget(spec)


def _heading(kind: Spec) -> None:
    st.html(f'<div class="hg-label">{kind.label} <span>{kind.name}</span></div>')


def _method_pills(
    kind: Spec,
    label: str,
    names: Sequence[str],
    label_visibility: Literal["visible", "collapsed"] = "collapsed",
) -> None:
    """One of these is lit if it is the method chosen."""
    lit = chosen(kind) if chosen(kind) in names else None
    st.pills(
        label,
        names,
        format_func=lambda name: METHODS[name].label,
        required=True,
        label_visibility=label_visibility,
        wrap=True,
        **lighting(label.lower(), lit, partial(choices.enter, kind)),
    )


def _method_settings(kind: Spec) -> None:
    name = str(chosen(kind))
    st.caption(METHODS[name].summary)
    with st.container():  # one slot, so that the widgets below keep their place
        if declared := choices.method_specs(name):
            _presets(name, declared)
            _in_pairs([spec for spec in declared.values() if spec.name in _IN_VIEW])
            with st.expander(f"{METHODS[name].label} settings", icon=":material/tune:"):
                _parameters(name, list(declared.values()))


def _in_pairs(declared: Sequence[Spec]) -> None:
    for start in range(0, len(declared), 2):
        for column, spec in zip(st.columns(2, gap="xsmall"), declared[start:], strict=False):
            with column:
                _widget(spec)


def _parameters(method: str, declared: Sequence[Spec]) -> None:
    switches = [spec for spec in declared if isinstance(spec.default, bool)]
    grouped = switches if len(switches) >= _MANY_SWITCHES else []
    if grouped:
        _switch_group(method, grouped)
    for spec in declared:
        if spec not in grouped and spec.name not in _IN_VIEW:
            _widget(spec)

    def reset() -> None:
        for spec in declared:
            choose(spec, spec.default)

    untouched = all(chosen(spec) == spec.default for spec in declared)
    st.button("Reset", key=f"reset {method}", on_click=reset, disabled=untouched, type="tertiary")


def _widget(spec: Spec) -> None:
    parameter_widget(spec, chosen(spec), partial(choices.enter, spec), spec.name)
    if advice := choices.unused(spec):
        st.caption(advice)


def parameter_widget(spec: Spec, value: Value, apply: Apply, key: str) -> None:
    bound = listing(key, spec.choices, value, apply) if spec.choices else showing(key, value, apply)
    shared = {"help": spec.help, **bound}
    if isinstance(spec.default, bool):
        st.toggle(spec.label, **shared)
    elif spec.choices:
        st.selectbox(spec.label, **shared)
    elif isinstance(spec.default, str):
        st.text_input(spec.label, **shared)
    elif isinstance(spec.default, int) and spec.high - spec.low > _FINE_STEPS:
        st.select_slider(spec.label, _fine_then_coarse(spec, int(value)), **shared)
    elif isinstance(spec.default, int):
        st.slider(spec.label, int(spec.low), int(spec.high), step=int(spec.step), **shared)
    else:
        st.slider(spec.label, float(spec.low), float(spec.high), step=float(spec.step), **shared)


def _fine_then_coarse(spec: Spec, value: int) -> list[int]:
    """Stops for a range with more values than the slider has pixels."""
    low, high, step = int(spec.low), int(spec.high), int(spec.step)
    fine, coarse = range(low, low + _FINE_STEPS, step), range(high, low, -20 * step)
    return sorted({*fine, *coarse, int(spec.default), value})


def _switch_group(method: str, switches: Sequence[Spec]) -> None:
    def apply(labels: list[str]) -> None:
        for spec in switches:
            choose(spec, spec.label in labels)

    st.pills(
        "Switched on",
        [spec.label for spec in switches],
        selection_mode="multi",
        wrap=True,
        help="\n\n".join(f"**{spec.label}.** {spec.help}" for spec in switches),
        **lighting(f"{method} switches", [s.label for s in switches if chosen(s)], apply),
    )


def _presets(method: str, declared: Mapping[str, Spec]) -> None:
    """A preset is lit while the settings agree with it."""
    presets: Mapping[str, Mapping[str, Value]] = METHODS[method].params.PRESETS
    if not presets:
        return
    defaults = {name: declared[name].default for values in presets.values() for name in values}
    presets = {preset: {**defaults, **values} for preset, values in presets.items()}
    if defaults not in presets.values():
        presets = {"default": defaults, **presets}

    def holds(preset: str) -> bool:
        return all(chosen(declared[name]) == value for name, value in presets[preset].items())

    def apply(preset: str) -> None:
        for name, value in presets.get(preset, {}).items():
            choose(declared[name], value)

    lit = lighting(f"{method} preset", next(filter(holds, presets), None), apply)
    st.segmented_control(
        "Preset",
        list(presets),
        format_func=lambda name: name.capitalize() if name.isalpha() else name.upper(),
        label_visibility="collapsed",
        width="stretch",
        **lit,
    )


def _bound(spec: Spec, arguments: Callable[[str, Value, Apply], dict[str, Any]]) -> dict[str, Any]:
    return arguments(spec.name, chosen(spec), partial(choices.enter, spec))


def listed(spec: Spec) -> dict[str, Any]:
    """Arguments for a selectbox or radio buttons that choose this setting."""
    return listing(spec.name, spec.choices, chosen(spec), partial(choices.enter, spec))
