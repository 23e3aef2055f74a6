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
    target, is_missed = "", False
    if figure.most is not None:
        target, is_missed = f"≤ {figure.most:,g}", max(figure.values) > figure.most
    elif figure.least is not None:
        target, is_missed = f"≥ {figure.least:,g}", min(figure.values) < figure.least
    if is_missed:
        target += " **missed**"
    values = " / ".join(f"{v:,.0f}" if abs(v) >= 100 else f"{v:.3g}" for v in figure.values)
    return f"| {part} | {figure.what} | {f'{values} {figure.unit}'.strip()} | {target} |"
