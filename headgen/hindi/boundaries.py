"""What Hindi news shows of where one noun phrase ends and the next begins."""

from functools import cache

from headgen.language.hindi.tables import BOUNDARIES, DATA, read_rows


def cohesion(left: str, right: str) -> float:
    """The pointwise mutual information of two keys in a row; 0 if the pair is not common."""
    return float(_rows().get(f"{left} {right}", 0))


def ending_rates(key: str) -> tuple[float, float] | None:
    """How often ने follows the word, and how often any postposition does. None if it is rare."""
    agent, _, any_case = _rows().get(key, "").partition("\t")
    return (float(agent), float(any_case)) if agent else None


@cache
def _rows() -> dict[str, str]:
    return read_rows(DATA / BOUNDARIES)
