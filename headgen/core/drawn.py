"""Results that draw themselves in a notebook."""

from importlib import import_module
from typing import Any


class Drawn:
    def _repr_html_(self) -> str | None:
        """Jupyter's hook. The figures lie above what they draw, so they are imported by name."""
        html: str | None = import_module("headgen.notebook").html_of(self)
        return html


class Origin:
    """What a result was made from, for drawing it. A pickle or a deep copy has None instead."""

    def __init__(self, article: Any, settings: Any, selection: Any, is_traced: bool) -> None:
        self.article, self.settings, self.selection = article, settings, selection
        self.is_traced = is_traced

    def __reduce__(self) -> tuple[type[None], tuple[()]]:
        return type(None), ()
