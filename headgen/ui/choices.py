"""The visitor's settings. They live in the session, start from the URL and are mirrored to it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.core.limit import MAX_CHARS, MAX_WORDS
from headgen.core.method import Method
from headgen.core.params import Spec, Value, specs
from headgen.plugins import load_plugins
from headgen.realizers import DEFAULT_REALIZER, REALIZERS, is_at_hand
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.settings import TRANSLATOR, Settings

SKIPPED_PLUGINS = load_plugins()  # first, since what follows is made from the tables
METHODS: dict[str, Method[Any]] = {**SELECTORS, **REALIZERS}
SELECTOR = Spec("selector", DEFAULT_SELECTOR, "What to say", "", choices=tuple(SELECTORS))
REALIZER = Spec("realizer", DEFAULT_REALIZER, "How to say it", "", choices=tuple(REALIZERS))
LIMIT_IN = Spec("limit", "characters", "Limit", "", choices=("characters", "words", "both"))

_SHORTENERS = tuple(name for name in REALIZERS if name not in ("hmm", "topics", "writer"))
HINDI_PRESET = Spec("hindi.preset", "tuned", "HMM Hedge", "", choices=("tuned", "stat1", "stat2"))
HINDI_TRANSLATOR = replace(TRANSLATOR, name="hindi.translator")
HINDI_SHORTENER = Spec("hindi.shortener", "trimmer", "Shorten with", "", choices=_SHORTENERS)

# Typed text that counts only while another setting has a certain value.
_NEEDS = {"plm.seed_words": ("plm.seed", "own words")}


def method_specs(method: str) -> dict[str, Spec]:
    """A method's parameters, each renamed like "plm.width", so that methods keep their own."""
    return {s.name: replace(s, name=f"{method}.{s.name}") for s in specs(METHODS[method].params)}


@cache
def all_specs() -> tuple[Spec, ...]:
    of_methods = (spec for method in METHODS for spec in method_specs(method).values())
    of_routes = HINDI_PRESET, HINDI_TRANSLATOR, HINDI_SHORTENER
    return (SELECTOR, REALIZER, LIMIT_IN, MAX_CHARS, MAX_WORDS, *of_methods, *of_routes)


def chosen(spec: Spec) -> Value:
    return _store().get(spec.name, spec.default)


def choose(spec: Spec, value: object) -> None:
    """A value that is not allowed leaves the setting as it was."""
    with suppress(HeadgenError):
        _store()[spec.name] = spec.check(value)


def changed() -> dict[str, Value]:
    """The settings that are not at their defaults, by name."""
    store = _store()
    return {s.name: store[s.name] for s in all_specs() if store.get(s.name, s.default) != s.default}


def choose_all(values: Mapping[str, object]) -> None:
    """A setting that is left out gets its default."""
    for spec in all_specs():
        choose(spec, values.get(spec.name, spec.default))


def enter(spec: Spec, value: object) -> None:
    """A visitor's own choice. Typing also sets what the text needs, and clearing it undoes that."""
    choose(spec, value)
    if spec.name in _NEEDS:
        switch, needed = _needed_by(spec)
        if str(value).strip():
            choose(switch, needed)
        elif chosen(switch) == needed:
            choose(switch, switch.default)


def unused(spec: Spec) -> str:
    """What to do if a text and the setting that it needs disagree, or ""."""
    if spec.name not in _NEEDS:
        return ""
    switch, needed = _needed_by(spec)
    is_used = chosen(switch) == needed
    if str(chosen(spec)).strip():
        return "" if is_used else f"Not used until {switch.label} is “{needed}”."
    return f"Type some, or change {switch.label}." if is_used else ""


def limit_specs() -> list[Spec]:
    """The bounds that are in force."""
    bounds = {"characters": [MAX_CHARS], "words": [MAX_WORDS], "both": [MAX_CHARS, MAX_WORDS]}
    return bounds[str(chosen(LIMIT_IN))]


def current_settings() -> Settings:
    return settings_of(str(chosen(SELECTOR)), str(chosen(REALIZER)))


def settings_of(selector: str, realizer: str, own: Mapping[str, Value] | None = None) -> Settings:
    """Any pairing, with the visitor's limit and their parameters for its two methods.

    `own` has values that take the place of theirs, named like "plm.width".
    Until the writer's models are ready, `hybrid` stands in for it.
    """
    values: dict[str, Any] = {spec.name: chosen(spec) for spec in limit_specs()}
    for method in (selector, realizer):
        for name, spec in method_specs(method).items():
            values[name] = (own or {}).get(spec.name, chosen(spec))
    settings = Settings.of(selector, realizer, **values)
    return settings if is_at_hand(realizer) else settings.without_writer()


def url_parameters() -> dict[str, str | None]:
    """Every setting by its name in the URL; None for one that is at its default, or kept out."""
    values = changed()
    linked = (s.name for s in all_specs() if s.name in values and _may_be_linked(s, values[s.name]))
    return dict.fromkeys(s.name for s in all_specs()) | {name: str(values[name]) for name in linked}


def _may_be_linked(spec: Spec, value: Value) -> bool:
    """Free text can give the article away, so no link carries it, or a choice that reads it."""
    is_typed = isinstance(spec.default, str) and not spec.choices
    return not is_typed and (spec.name, value) not in _NEEDS.values()


def _needed_by(spec: Spec) -> tuple[Spec, str]:
    name, value = _NEEDS[spec.name]
    return next(other for other in all_specs() if other.name == name), value


def _store() -> dict[str, Value]:
    store: dict[str, Value] | None = st.session_state.get("choices")
    if store is None:
        store = st.session_state["choices"] = {}
        for spec in all_specs():
            given = set(st.query_params.get_all(spec.name))
            if len(given) == 1 and _may_be_linked(spec, value := given.pop()):
                choose(spec, value)
    return store
