import pytest

from headgen.ui import preloading


@pytest.fixture(autouse=True)
def no_preloading(monkeypatch):
    """A page that runs in this process must not leave a thread working under later tests."""
    monkeypatch.setattr(preloading, "start", lambda: None)
