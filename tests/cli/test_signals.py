"""`headgen batch --jobs 2`, stopped from outside."""

import signal
import sys
import time
from contextlib import suppress

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
def run(tmp_path):
    """The command and its workers, once they are writing. None may be left after the test."""
    (corpus := tmp_path / "corpus.csv").write_text("text\n" + "The ferry left Hull.\n" * 50_000)
    (out := tmp_path / "out").write_text("earlier work")
    command = [sys.executable, "-m", "headgen", "batch", corpus, "--out", out, "--jobs", "2"]
    with (tmp_path / "log").open("w") as log:
        parent = psutil.Popen([*command, "--realizer", "prefix"], stderr=log)
    children = []
    try:
        wait_until(lambda: any(path.stat().st_size for path in tmp_path.glob("*.partial")))
        children = parent.children()
        workers = [child for child in children if "LokyProcess" in " ".join(child.cmdline())]
        assert len(workers) == 2
        yield parent, workers
        wait_until(lambda: not any(map(is_alive, children)))
        assert out.read_text() == "earlier work"
    finally:
        for process in filter(is_alive, [parent, *children]):
            process.kill()


def test_sigterm_leaves_no_worker_and_no_draft(run, tmp_path):
    parent, _ = run
    parent.terminate()
    assert parent.wait(120) == 128 + signal.SIGTERM
    assert not list(tmp_path.glob("*.partial"))
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_sigkill_leaves_no_worker(run):
    parent, workers = run
    parent.kill()
    wait_until(lambda: not any(map(is_alive, workers)))


def test_a_killed_worker_is_explained(run, tmp_path):
    parent, workers = run
    workers[0].kill()
    assert parent.wait(120) == 2
    log = (tmp_path / "log").read_text()
    assert "worker process was killed" in log and "Traceback" not in log
