"""Options for a choice of methods, made from the methods' own declarations."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import click

from headgen.core.limit import MAX_CHARS, MAX_WORDS
from headgen.core.params import Spec, specs
from headgen.models.house import house_model
from headgen.models.store import prepare
from headgen.pipeline import settle
from headgen.plugins import load_plugins
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.settings import TRANSLATOR, Settings


def with_settings(command: click.Command) -> click.Command:
    """Add the options that `settings_from` reads. `Settings` checks their values."""
    load_plugins()
    presets = [
        f"{name}: {', '.join(method.params.PRESETS)}."
        for name, method in REALIZERS.items()
        if method.params.PRESETS
    ]
    general = [
        ("--selector", "NAME", f"{', '.join(SELECTORS)}. Default: {DEFAULT_SELECTOR}."),
        ("--realizer", "NAME", f"{', '.join(REALIZERS)}. Default: {DEFAULT_REALIZER}."),
        ("--max-chars", "N", f"{MAX_CHARS.help} With no limit given: {MAX_CHARS.default}."),
        ("--max-words", "N", MAX_WORDS.help),
        ("--translator", "NAME", f"{TRANSLATOR.help} Takes {TRANSLATOR.accepts}."),
        ("--preset", "NAME", " ".join(["A named set of a realizer's parameters.", *presets])),
    ]
    command.params += [click.Option([flag], metavar=m, help=text) for flag, m, text in general]
    command.params += [_option(name, uses) for name, uses in _parameters().items()]
    return command


def settings_from(options: Mapping[str, Any]) -> Settings:
    return Settings.of(**{name: value for name, value in options.items() if value is not None})


def settled(settings: Settings, options: Mapping[str, Any], language: str = "en") -> Settings:
    """Fetch the writer if it is needed, and say so if `hybrid` has to stand in."""
    settings, warnings = settle(settings, options.get("realizer") is not None, language)
    if settings.uses_house_model:
        prepare([house_model().writer])
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    return settings


def flag_of(spec: Spec) -> str:
    name = spec.name.replace("_", "-")
    return f"--{name}/--no-{name}" if isinstance(spec.default, bool) else f"--{name}"


def _parameters() -> dict[str, dict[Spec, list[str]]]:
    """Parameter name -> each declaration of it -> the methods that share that declaration."""
    found: dict[str, dict[Spec, list[str]]] = defaultdict(lambda: defaultdict(list))
    for table in (SELECTORS, REALIZERS):
        for name, method in table.items():
            for spec in specs(method.params):
                found[spec.name][spec].append(name)
    return found


def _option(name: str, uses: Mapping[Spec, list[str]]) -> click.Option:
    text = " ".join(
        f"[{', '.join(methods)}] {spec.help} Takes {spec.accepts}; default {spec.default!r}."
        for spec, methods in uses.items()
    )
    flag = min(map(flag_of, uses), key=len)  # a switch only if it is one for every method
    metavar = None if "/" in flag else "VALUE"
    return click.Option([flag, name], default=None, metavar=metavar, help=text)
