"""One dashboard server and one Chromium for all browser tests."""

import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.chromium import launch

APP = Path(__file__).parents[2] / "streamlit_app.py"
PATIENCE = 60  # seconds; the first visit loads spaCy on what may be a busy machine


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error as error:
            pytest.fail(
                "The browser tests need Chromium. Install your system's chromium package, or run "
                f"`{sys.executable} -m playwright install --with-deps chromium`.\n"
                + error.message.splitlines()[0],
                pytrace=False,
            )
        yield chromium
        chromium.close()


class Dashboard:
    """It starts in an empty folder, as an installed copy would."""

    def __init__(self, folder, **variables):
        self.folder, self.environment = folder, os.environ | variables
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.port = free.getsockname()[1]

    def start(self):
        command = [sys.executable, "-m", "streamlit", "run", APP, f"--server.port={self.port}"]
        command += ["--server.headless=true", "--server.address=127.0.0.1"]
        command += ["--browser.gatherUsageStats=false"]
        log = self.folder / "server.log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                command, cwd=self.folder, env=self.environment, stdout=output, stderr=output
            )
        deadline = time.monotonic() + PATIENCE
        while not _listening(self.port):
            assert self.process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)

    def stop(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="session")
def dashboard(tmp_path_factory):
    dashboard = Dashboard(tmp_path_factory.mktemp("server"))
    try:
        dashboard.start()
        yield dashboard
    finally:
        dashboard.stop()


@pytest.fixture(scope="session")
def server(dashboard):
    """The dashboard's URL."""
    return f"http://127.0.0.1:{dashboard.port}"


@pytest.fixture
def restart(dashboard):
    """Kill the server under some open pages, and wait until they have found the new one."""

    def restart_under(*pages):
        apps = [expect(page.get_by_test_id("stApp")) for page in pages]
        dashboard.stop()
        for app in apps:
            app.not_to_have_attribute("data-test-connection-state", "CONNECTED")
        dashboard.start()
        for app in apps:
            app.to_have_attribute("data-test-connection-state", "CONNECTED")

    return restart_under


@pytest.fixture
def visit(browser, server):
    """Open a path as a new visitor. A script error or a request to another host fails the test."""
    contexts, faults = [], []

    def refuse(route):
        faults.append(f"request to {route.request.url}")
        route.abort()

    def open_page(path="/", **options):
        context = browser.new_context(viewport={"width": 1440, "height": 900}, **options)
        contexts.append(context)
        context.route(re.compile(f"^(?!{re.escape(server)}/)"), refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.goto(server + path)
        return page

    yield open_page
    for context in contexts:
        faults += context.pages[0].get_by_test_id("stException").all_inner_texts()
        context.close()
    assert not faults


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
