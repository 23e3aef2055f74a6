from threading import Event

import pytest

from headgen.plugins import loading
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS


@pytest.fixture
def uninstall(monkeypatch):
    """Start with no plug-in loaded, and leave none behind. Call it to take them out earlier."""

    def take_out():
        for table in (SELECTORS, REALIZERS):
            for name in table.keys() - loading.BUILT_IN:
                del table[name]

    for name, fresh in (("_STARTED", Event()), ("_skipped", {}), ("_added", {})):
        monkeypatch.setattr(loading, name, fresh)
    yield take_out
    take_out()


@pytest.fixture
def example(installed_plugin, uninstall, monkeypatch):
    monkeypatch.syspath_prepend(installed_plugin)
