"""Fetching, from a small conda channel served on loopback."""

import hashlib
import json
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from headgen import HeadgenError
from headgen.article import spacy_pipeline
from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.models import spacy_packages
from headgen.models.spacy_packages import ensure_package, read_package

NAME = "en_toy"
ARCHIVE = f"spacy-model-{NAME}-3.8.0-0.tar.bz2"


def write_package(folder, name):
    (folder / name / f"{name}-3.8.0").mkdir(parents=True)
    (folder / name / "__init__.py").touch()
    (folder / name / f"{name}-3.8.0" / "config.cfg").write_text("[nlp]")


@pytest.fixture
def channel(tmp_path, monkeypatch):
    write_package(tmp_path / "site-packages", NAME)
    archive = tmp_path / "noarch" / ARCHIVE
    archive.parent.mkdir()
    with tarfile.open(archive, "w:bz2") as tar:
        tar.add(tmp_path / "site-packages", "site-packages")
    record = {
        "name": f"spacy-model-{NAME}",
        "version": "3.8.0",
        "build": "0",
        "build_number": 0,
        "subdir": "noarch",
        "size": archive.stat().st_size,
        "sha256": hashlib.sha256(archive.read_bytes()).hexdigest(),
    }
    archive.with_name("repodata.json").write_text(json.dumps({"packages": {ARCHIVE: record}}))
    requests, faults, over = [], [], threading.Event()

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append(self.path)

        def do_GET(self):
            fault = faults.pop(0) if faults and self.path.endswith(ARCHIVE) else None
            if fault == "busy":
                self.send_error(503)
            elif fault:
                self.send_response(200)
                self.send_header("Content-Length", record["size"])
                self.end_headers()
                self.wfile.write(b"BZ")
                if fault == "stall":
                    over.wait()
            else:
                super().do_GET()

    with ThreadingHTTPServer(
        ("127.0.0.1", 0), lambda *a: Handler(*a, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("HEADGEN_CONDA_CHANNEL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("HEADGEN_CACHE_DIR", str(tmp_path / "cache"))
        monkeypatch.setattr(spacy_packages, "_PAUSE", 0)
        cache = tmp_path / "cache"
        yield SimpleNamespace(archive=archive, requests=requests, faults=faults, cache=cache)
        over.set()
        server.shutdown()


def folders(channel):
    return [path.name for path in channel.cache.iterdir() if path.is_dir()]


def test_two_at_once_fetch_once_and_a_later_call_is_silent(channel):
    shares = []
    with ThreadPoolExecutor() as pool:
        calls = [pool.submit(ensure_package, NAME, lambda s, _: shares.append(s)) for _ in "ab"]
    assert (calls[0].result() / "config.cfg").read_text() == "[nlp]"
    assert channel.requests.count(f"/noarch/{ARCHIVE}") == 1
    assert any(0 < share < 1 for share in shares)
    assert shares[-1] == 1
    assert ensure_package(NAME, lambda *_: pytest.fail("fetched again")) == calls[1].result()


def test_an_interrupted_fetch_leaves_nothing_and_the_next_succeeds(channel):
    def interrupt(share, _):
        if share:
            raise KeyboardInterrupt

    (channel.cache / f"{NAME}-3.8.partial-killed").mkdir(parents=True)
    with pytest.raises(KeyboardInterrupt):
        ensure_package(NAME, interrupt)
    assert folders(channel) == []
    assert (ensure_package(NAME) / "config.cfg").is_file()


def test_a_damaged_download_is_refused(channel):
    channel.archive.write_bytes(b"damaged")
    with pytest.raises(HeadgenError, match="checksum"):
        ensure_package(NAME)
    assert folders(channel) == []


def test_a_failed_download_says_what_to_do(channel):
    channel.archive.unlink()
    with pytest.raises(HeadgenError, match="connect to the internet"):
        ensure_package(NAME)


def test_a_busy_server_and_a_dropped_connection_are_tried_again(channel):
    channel.faults += ["busy", "drop"]
    assert (ensure_package(NAME) / "config.cfg").is_file()
    assert not channel.faults


def test_a_stalled_download_ends_and_frees_the_lock(channel, monkeypatch):
    channel.faults.append("stall")
    with monkeypatch.context() as hasty, pytest.raises(HeadgenError, match="nothing arrived"):
        hasty.setattr(spacy_packages, "_PATIENCE", (0.5,))
        ensure_package(NAME)
    channel.faults.clear()
    assert (ensure_package(NAME) / "config.cfg").is_file()


def read_config(folder):
    return (folder / "config.cfg").read_text()


def test_a_damaged_copy_is_fetched_again_and_kept_until_that_succeeds(channel):
    folder = ensure_package(NAME)
    (folder / "config.cfg").unlink()
    channel.faults += ["busy"] * 3
    with pytest.raises(HeadgenError, match="connect to the internet"):
        read_package(folder, read_config)
    assert folder.is_dir()
    assert read_package(folder, read_config) == "[nlp]"
    assert folders(channel) == [folder.name]


def test_a_damaged_pipeline_that_headgen_did_not_fetch_is_only_named(channel, tmp_path):
    with pytest.raises(HeadgenError, match="Cannot load"):
        read_package(tmp_path, read_config)
    assert channel.requests == []


def test_an_unusable_cache_names_the_setting(channel):
    channel.cache.touch()
    with pytest.raises(HeadgenError, match="HEADGEN_CACHE_DIR"):
        ensure_package(NAME)


def test_another_installed_pipeline_spares_the_download(channel, tmp_path, monkeypatch):
    write_package(tmp_path / "installed", "en_core_web_lg")
    monkeypatch.syspath_prepend(tmp_path / "installed")
    monkeypatch.setattr(spacy_pipeline, "DEFAULT_PIPELINE", NAME)
    assert ensure_pipeline().name == "en_core_web_lg-3.8.0"
    assert channel.requests == []
