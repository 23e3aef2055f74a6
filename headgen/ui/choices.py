"""The visitor's settings. They live in the session, start from the URL and are mirrored to it."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

import streamlit as st

from headgen.errors import HeadgenError
from headgen.limit import MAX_CHARS, MAX_WORDS
from headgen.method import Method
from headgen.params import Spec, Value, specs
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.settings import Settings

METHODS: dict[str, Method[Any]] = {**SELECTORS, **REALIZERS}
SELECTOR = Spec("selector", DEFAULT_SELECTOR, "What to say", "", choices=tuple(SELECTORS))
REALIZER = Spec("realizer", DEFAULT_REALIZER, "How to say it", "", choices=tuple(REALIZERS))
LIMIT_IN = Spec("limit", "characters", "Limit", "", choices=("characters", "words", "both"))


def method_specs(method: str) -> dict[str, Spec]:
    """A method's parameters, each renamed like "plm.width", so that methods keep their own."""
    return {s.name: replace(s, name=f"{method}.{s.name}") for s in specs(METHODS[method].params)}


@cache
def all_specs() -> tuple[Spec, ...]:
    of_methods = (spec for method in METHODS for spec in method_specs(method).values())
    return (SELECTOR, REALIZER, LIMIT_IN, MAX_CHARS, MAX_WORDS, *of_methods)


def chosen(spec: Spec) -> Value:
    return _store().get(spec.name, spec.default)


def choose(spec: Spec, value: object) -> None:
    """A value that is not allowed leaves the setting as it was."""
    with suppress(HeadgenError):
        _store()[spec.name] = spec.check(value)


def limit_specs() -> list[Spec]:
    """The bounds that are in force."""
    bounds = {"characters": [MAX_CHARS], "words": [MAX_WORDS], "both": [MAX_CHARS, MAX_WORDS]}
    return bounds[str(chosen(LIMIT_IN))]


def current_settings() -> Settings:
    return settings_of(str(chosen(SELECTOR)), str(chosen(REALIZER)))


def settings_of(selector: str, realizer: str) -> Settings:
    """Any pairing, with the visitor's limit and their parameters for its two methods."""
    values: dict[str, Any] = {spec.name: chosen(spec) for spec in limit_specs()}
    for method in (selector, realizer):
        values |= {name: chosen(spec) for name, spec in method_specs(method).items()}
    return Settings.of(selector, realizer, **values)


def described(spec: Spec, value: Value) -> str:
    shown = ("on" if value else "off") if isinstance(value, bool) else value
    return f"{spec.label}: {shown}"


def url_parameters() -> dict[str, str | None]:
    """Every setting by its name in the URL; None for one that is at its default, or typed."""
    return {
        spec.name: None if _is_typed(spec) or chosen(spec) == spec.default else str(chosen(spec))
        for spec in all_specs()
    }


def _is_typed(spec: Spec) -> bool:
    """Free text can give the article away, so no link carries it."""
    return isinstance(spec.default, str) and not spec.choices


def _store() -> dict[str, Value]:
    if "choices" not in st.session_state:
        st.session_state["choices"] = {}
        for spec in all_specs():
            given = set(st.query_params.get_all(spec.name))
            if len(given) == 1 and not _is_typed(spec):
                choose(spec, given.pop())
    store: dict[str, Value] = st.session_state["choices"]
    return store
