"""The style sheets and scripts in `assets/`."""

from functools import cache
from importlib.resources import files


@cache
def asset(name: str) -> str:
    return (files("headgen.ui") / "assets" / name).read_text(encoding="utf-8")
