"""Have pip put the manual's plug-in into a folder, beside a broken one."""

import re
import subprocess
import sys
from pathlib import Path

MANUAL = Path(__file__).parents[1] / "docs" / "plugins.md"
BROKEN = """
[headgen.selectors]
lost = no_such_module:LOST
[headgen.realizers]
prefix = headgen_echo:TELEGRAM
"""


def install(source, site):
    manual = MANUAL.read_text("utf-8")
    for name, language in (("headgen_echo.py", "python"), ("pyproject.toml", "toml")):
        (source / name).write_text(re.search(f"```{language}\n(.+?)```", manual, re.DOTALL)[1])
    offline = ["--no-index", "--no-build-isolation", "--no-deps", "--quiet"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "-t", site, source], check=True
    )
    (broken := site / "broken-1.0.dist-info").mkdir()
    (broken / "METADATA").write_text("Metadata-Version: 2.1\nName: broken\nVersion: 1.0\n")
    (broken / "entry_points.txt").write_text(BROKEN)
