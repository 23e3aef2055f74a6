"""The Devanagari font of the pages and the report."""

from base64 import b64encode
from functools import cache
from importlib.resources import files


@cache
def devanagari_font() -> str:
    """CSS that carries the font, since not every system has one."""
    font = b64encode((files("headgen.figures") / "devanagari.woff2").read_bytes()).decode()
    return (
        '@font-face { font-family: "Headgen Devanagari"; unicode-range: U+900-97F, U+200C-200D; '
        f"src: url(data:font/woff2;base64,{font}); }}"
    )
