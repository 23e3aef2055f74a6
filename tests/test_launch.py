"""The built package carries the dashboard and starts it from any folder."""

import os
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[1]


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
        finally:
            server.kill()
