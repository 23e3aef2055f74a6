"""Refuse a plug-in whose declaration would break a command or a page for every other method."""

import re
from collections.abc import Mapping
from dataclasses import Field, fields
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.core.method import Method
from headgen.core.params import Params, Spec, Value, specs

_RESERVED_NAMES = ("all", "hindi")  # by `headgen evaluate`, and by the Hindi page's settings
# The keywords and options that stand beside a method's parameters.
RESERVED_PARAMETERS = frozenset(
    """as_json baseline cls columns corpus file help id_column intragold jobs json max_chars
    max_words metric out outputs outputs_column outputs_id_column preset put_back realizer
    reference reference_column selector set_aside text text_column trace translator
    verdicts""".split()
)


def check_declaration(
    kind: str, name: str, method: object, others: Mapping[str, tuple[str, Method[Any]]]
) -> None:
    """`others` has the kind and the declaration of every method so far, by name."""
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", name):
        raise HeadgenError(f"The name {name!r} must be lower-case letters, digits, - and _.")
    if name in others or name in _RESERVED_NAMES:
        raise HeadgenError(f"The name {name!r} is taken. Choose another.")
    if not isinstance(method, Method):
        raise HeadgenError(f"It must be a headgen.plugins.Method, not {type(method).__name__}.")
    if not (_is_text(method.label) and _is_text(method.summary) and callable(method.run)):
        raise HeadgenError("A Method takes a label, a summary, a Params class and a function.")
    if any(method.label == other.label for _, other in others.values()):
        raise HeadgenError(f"The label {method.label!r} is taken. Choose another.")
    # A pairing's parameters are one set of keywords, so the two kinds may share none.
    taken = dict.fromkeys(RESERVED_PARAMETERS, "headgen itself") | {
        spec.name: f"the {its_kind} {other}"
        for other, (its_kind, declared) in others.items()
        if its_kind != kind
        for spec in specs(declared.params)
    }
    for spec in _declared(method.params):
        if spec.name in taken:
            raise HeadgenError(
                f"Its parameter {spec.name!r} is taken by {taken[spec.name]}. Rename it."
            )
        _check_parameter(spec)
    for values in ({}, *method.params.PRESETS.values()):
        method.params(**values)  # raises for a value that is not allowed


def _declared(params: object) -> tuple[Spec, ...]:
    if not (isinstance(params, type) and issubclass(params, Params)):
        raise HeadgenError("Its parameters must be the class Params, or a subclass of it.")
    if any(isinstance(value, Field) for value in vars(params).values()):
        raise HeadgenError(f"Put @dataclass(frozen=True) before the class {params.__name__}.")
    if plain := [field.name for field in fields(params) if "spec" not in field.metadata]:
        raise HeadgenError(f"Declare its parameter {plain[0]!r} with param(...).")
    declared = specs(params)
    if len({spec.label for spec in declared}) < len(declared):
        raise HeadgenError("Two of its parameters have the same label. Change one.")
    return declared


def _check_parameter(spec: Spec) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", spec.name):
        raise HeadgenError(f"Its parameter {spec.name!r} must have a lower-case name.")
    if not isinstance(spec.default, Value) or (spec.choices and not _is_text(spec.default)):
        raise HeadgenError(f"{spec.name} must be a switch, a number, text or a choice of texts.")
    if isinstance(spec.default, bool | str):
        return
    step = int(spec.step) if isinstance(spec.default, int) else spec.step
    if not 0 < step <= spec.high - spec.low < float("inf"):
        raise HeadgenError(f"{spec.name} needs a low, a high and a step that fits between them.")


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
