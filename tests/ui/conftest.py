import pytest

from headgen.ui import preloading, workbench


@pytest.fixture(autouse=True)
def no_preloading(monkeypatch):
    """A page that runs in this process must not leave a thread working under later tests."""
    monkeypatch.setattr(preloading, "start", lambda: None)


@pytest.fixture(autouse=True)
def no_shared_cells():
    """A test may replace a method, so it starts with no cell that another has written."""
    workbench._sample_cells.cache_clear()
