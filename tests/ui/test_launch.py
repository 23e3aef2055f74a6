"""The built package carries the dashboard and starts it from any folder."""

import os
import socket
import subprocess
import sys
import zipfile
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from streamlit import net_util

from headgen.ui.launch import launch

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, built from the sdist and unpacked."""
    folder = tmp_path_factory.mktemp("package")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, cwd=folder)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_has_the_app_its_pages_and_the_data(installed):
    for path in [
        ROOT / "streamlit_app.py",
        ROOT / ".streamlit/config.toml",
        *ROOT.glob("pages/*.py"),
    ]:
        assert (installed / "headgen/app" / path.relative_to(ROOT)).is_file()
    for path in ROOT.glob("headgen/data/**/*.*"):
        assert (installed / path.relative_to(ROOT)).exists()


def handshake(port, name):
    """The status for a browser that has reached the loopback port under this name."""
    headers = {
        "Host": f"{name}:{port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", "/_stcore/stream", headers=headers)
        return connection.getresponse().status


def test_a_start_for_a_network_takes_any_name_and_asks_nobody_for_its_address(monkeypatch):
    started = []
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(net_util, "get_internal_ip", lambda: "192.0.2.1")
    monkeypatch.setattr(net_util, "get_external_ip", pytest.fail)
    monkeypatch.setattr("streamlit.web.cli.main", lambda flags, **_: started.extend(flags))
    launch("0.0.0.0")
    assert "--browser.serverAddress=192.0.2.1" in started
    assert os.environ["STREAMLIT_SERVER_ALLOWED_HOSTS"] == "*"
    assert net_util.get_external_ip() is None


def test_it_serves_on_loopback_whatever_streamlit_is_set_to(installed, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = os.environ | {
        "PYTHONPATH": str(installed),
        "PYTHONUNBUFFERED": "1",
        "STREAMLIT_SERVER_ADDRESS": "localhost",
        "STREAMLIT_SERVER_HEADLESS": "true",
    }
    command = [sys.executable, "-m", "headgen", "app", "--port", str(port)]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = next(line for line in server.stdout if "URL" in line).split()[-1]
            assert url == f"http://127.0.0.1:{port}"
            with build_opener(ProxyHandler({})).open(f"{url}/_stcore/health", timeout=60) as reply:
                assert reply.read() == b"ok"
            assert handshake(port, "localhost") == 101
            assert handshake(port, "elsewhere.invalid") == 403
        finally:
            server.kill()
