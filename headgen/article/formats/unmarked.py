"""What a marked-up text comes to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Unmarked:
    """The `story`, the `headline` that the markup names, and a page's lines around the story."""

    story: str
    headline: str = ""
    above: tuple[str, ...] = ()
    below: tuple[str, ...] = ()
