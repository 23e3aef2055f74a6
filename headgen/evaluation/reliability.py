"""How far the checker can be trusted, in the words that go wherever it is cited."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from headgen.evaluation.metrics.meaning import UNJUDGED
from headgen.evaluation.scorecard import Scorecard
from headgen.models.house import has_house_model

MEASURED = Path(__file__).parents[1] / "data" / "measured.toml"


@cache
def measured() -> dict[str, Any]:
    return tomllib.loads(MEASURED.read_text("utf-8"))


def checker_rates() -> str:
    rates = measured()["checker"]
    return (
        f"On {rates['pairs']} model-written pairs, the checker caught {rates['caught']:.0f}% of "
        f"the misleading headlines and doubted {100 - rates['passed']:.0f}% of the true ones."
    )


def writer_caveat() -> str:
    reading = measured()["reading"]
    caveat = (
        "The writer is chosen by the same judge, so its few doubts are not independent evidence. "
        f"Read blind by a model on {reading['articles']} articles, {reading['true']:.0f}% of the "
        f"shipped writer's headlines were true and {reading['printable']:.0f}% printable."
    )
    return f"{caveat} The house model was not read." if has_house_model() else caveat


def rules_alone() -> str:
    caught = measured()["checker"]["caught_by_rules"]
    return f"Here the rules ran without the judge, and alone they catch {caught:.0f}%."


def checker_note(card: Scorecard) -> str:
    """For wherever the card's meaning warnings are shown."""
    if card.signatures.get("meaning_warnings", "").endswith(UNJUDGED):
        return f"{checker_rates()} {rules_alone()} `headgen fetch` gets the judge."
    has_writer = any(system.realizer == "writer" for system in card.systems)
    return f"{checker_rates()} {writer_caveat()}" if has_writer else checker_rates()
