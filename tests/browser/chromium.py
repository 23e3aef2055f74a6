"""The browser for the tests. As a script, it installs one if none starts, or else fails."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")


def launch(playwright):
    """The first that starts of those on the PATH, or else Playwright's own."""
    for path in filter(None, map(shutil.which, _PROGRAMS)):
        try:
            return playwright.chromium.launch(executable_path=path)
        except Error:
            print(f"{path} does not start.", file=sys.stderr)
    return playwright.chromium.launch()


def starts():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


def installers():
    """The commands of each way to get one, in order of preference."""
    yield [[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "--yes", "--no-install-recommends"]
        yield [["apt-get", "update"], [*install, "chromium", "fonts-dejavu-core"]]


def set_up():
    if starts():
        return True
    for commands in installers():
        for command in commands:
            print("Getting a browser:", *command, flush=True)
            subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        if starts():
            return True
    return False


if __name__ == "__main__":
    sys.exit(0 if set_up() else "No Chromium starts here, and none could be installed.")
