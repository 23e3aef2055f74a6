"""What a part measures, and its row in the table."""

from collections.abc import Sequence
from dataclasses import dataclass

HEADER = "| part | what | measured | target |\n|---|---|---|---|"


class Skipped(Exception):
    """Says what the part lacks."""


@dataclass(frozen=True)
class Figure:
    """A target holds for each of the values."""

    what: str
    values: Sequence[float]
    unit: str = ""
    most: float | None = None
    least: float | None = None


def row(part: str, figure: Figure) -> str:
    target = ""
    if figure.most is not None:
        target = f"≤ {figure.most:,g}" + " **missed**" * (max(figure.values) > figure.most)
    elif figure.least is not None:
        target = f"≥ {figure.least:,g}" + " **missed**" * (min(figure.values) < figure.least)
    values = " / ".join(f"{v:,.0f}" if abs(v) >= 100 else f"{v:.3g}" for v in figure.values)
    return f"| {part} | {figure.what} | {f'{values} {figure.unit}'.strip()} | {target} |"
