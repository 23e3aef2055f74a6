"""Put other packages' methods into the tables of methods.

Nothing is loaded at import: a plug-in imports headgen itself, and may import something heavy.
"""

import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from threading import Event, RLock
from typing import Any, TypeVar

from headgen.core.errors import HeadgenError
from headgen.core.method import Method
from headgen.plugins import guards
from headgen.plugins.declaration import check_declaration
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS

Item = TypeVar("Item")
Result = TypeVar("Result")

BUILT_IN = frozenset({*SELECTORS, *REALIZERS})

_TABLES: dict[str, dict[str, Method[Any]]] = {"selector": SELECTORS, "realizer": REALIZERS}
_GUARDS: dict[str, Callable[..., Any]] = {"selector": guards.select, "realizer": guards.realize}
_LOADING, _STARTED = RLock(), Event()
_skipped: dict[str, str] = {}
_added: dict[str, tuple[str, Method[Any]]] = {}  # at run time: name -> kind, method as it was given


def load_plugins(quiet: bool = False) -> Mapping[str, str]:
    """Add the installed plug-ins, once. Gives, by name, why each broken one was skipped."""
    from importlib.metadata import entry_points

    with _LOADING:
        if _STARTED.is_set():
            return _skipped
        _STARTED.set()
        for kind in _TABLES:
            for entry in sorted(entry_points(group=f"headgen.{kind}s"), key=lambda e: e.name):
                try:
                    _add(kind, entry.name, entry.load())
                except (Exception, SystemExit) as fault:  # importing runs the package's own code
                    package = entry.dist.name if entry.dist else entry.module
                    _skipped[entry.name] = message = (
                        f"The {kind} {entry.name!r} of the package {package} is skipped. "
                        + guards.described(fault)
                    )
                    if not quiet:
                        logging.getLogger("headgen").warning(message)
    return _skipped


def add_selector(name: str, method: Method[Any]) -> None:
    """For this process and its workers. It replaces one that was added so under that name."""
    _add_at_run_time("selector", name, method)


def add_realizer(name: str, method: Method[Any]) -> None:
    """For this process and its workers. It replaces one that was added so under that name."""
    _add_at_run_time("realizer", name, method)


def method_named(kind: str, name: object) -> Method[Any]:
    """Only a name that is not known yet loads the plug-ins."""
    table = _TABLES[kind]
    skipped = {} if isinstance(name, str) and name in table else load_plugins()
    if isinstance(name, str) and name in table:
        return table[name]
    missing = f"There is no {kind} {name!r}. Choose one of: {', '.join(table)}."
    raise HeadgenError(f"{missing} {skipped.get(str(name), '')}".strip())


def with_plugins(work: Callable[[Item], Result], names: Iterable[str]) -> Callable[[Item], Result]:
    """`work` for a worker process, which starts with the built-in methods only."""
    wanted = set(names) - BUILT_IN
    added = {name: _added[name] for name in wanted & _added.keys()}
    return partial(_work_with, work, added) if wanted else work


def _work_with(
    work: Callable[[Item], Result], added: Mapping[str, tuple[str, Method[Any]]], item: Item
) -> Result:
    load_plugins(quiet=True)
    for name, (kind, method) in added.items():
        _TABLES[kind][name] = _guarded(kind, name, method)
    return work(item)


def _add_at_run_time(kind: str, name: str, method: Method[Any]) -> None:
    load_plugins()
    _add(kind, name, method, replacing=name in _added and _added[name][0] == kind)
    _added[name] = kind, method


def _add(kind: str, name: str, method: Any, replacing: bool = False) -> None:
    others = {
        other: (its_kind, declared)
        for its_kind, table in _TABLES.items()
        for other, declared in table.items()
        if not (replacing and other == name)
    }
    check_declaration(kind, name, method, others)
    _TABLES[kind][name] = _guarded(kind, name, method)


def _guarded(kind: str, name: str, method: Method[Any]) -> Method[Any]:
    return replace(method, run=partial(_GUARDS[kind], name, method.run))
