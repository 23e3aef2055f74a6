"""`make test` finds or installs its browser. Nothing is really installed here."""

import pytest

from tests.browser import chromium


@pytest.mark.parametrize(
    ("user", "starts", "installers", "ready"),
    [
        (0, [True], [], True),
        (0, [False, True], ["playwright"], True),
        (0, [False, False, True], ["playwright", "update", "install"], True),
        (1000, [False, False], ["playwright"], False),
    ],
)
def test_each_way_is_tried_until_a_browser_starts(monkeypatch, user, starts, installers, ready):
    ran = []
    monkeypatch.setattr(chromium, "starts", iter(starts).__next__)
    monkeypatch.setattr("os.geteuid", lambda: user, raising=False)
    monkeypatch.setattr("shutil.which", str)
    monkeypatch.setattr("subprocess.run", lambda command, **_: ran.append(command))
    assert chromium.set_up() is ready
    assert all(word in command for word, command in zip(installers, ran, strict=True))
