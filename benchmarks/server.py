"""A dashboard of the benchmark's own, on a free port of this computer."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from unittest.mock import patch

from headgen.studies.database import DATA_VARIABLE
from headgen.ui.launch import LOOPBACK, streamlit_arguments

HEADGEN = [sys.executable, "-m", "headgen"]


@dataclass(frozen=True)
class Server:
    pid: int
    port: int


@contextmanager
def dashboard(by_streamlit: bool = False) -> Iterator[Server]:
    """Start it by `headgen app` or by `streamlit run`, wait until it listens, and kill it after."""
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    command = [*HEADGEN, "app", f"--port={port}"]
    if by_streamlit:
        command = [sys.executable, "-m", "streamlit", *streamlit_arguments(port=port)]
    environment = os.environ | {
        "STREAMLIT_SERVER_HEADLESS": "true",
        "STREAMLIT_LOGGER_LEVEL": "warning",
    }
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection((LOOPBACK, port)):
                    break
                time.sleep(0.02)
            assert process.poll() is None, "The dashboard did not start."
            yield Server(process.pid, port)
        finally:
            process.kill()


@contextmanager
def no_studies() -> Iterator[None]:
    """Keep this process and its dashboards away from the user's own rating studies."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, {DATA_VARIABLE: folder}):
        yield
