"""The writer's parameters."""

from dataclasses import dataclass

from headgen.core.params import param
from headgen.models.house import HOUSE, MODEL_VARIABLE, SHIPPED, default_writer
from headgen.realizers.hybrid import HybridParams


@dataclass(frozen=True)
class WriterParams(HybridParams):
    """It takes all of `hybrid`'s, which supplies a candidate and stands in for it."""

    term_weight: float = param(
        0.5,
        "Weight of selected terms",
        "Added to a selected word's log probability, times its weight. At 0, the selector only "
        "chooses the sentences.",
        low=0.0,
        high=4.0,
        step=0.1,
    )
    beams: int = param(
        3, "Beams", "Headlines that the first search keeps at each step.", low=1, high=8
    )
    model: str = param(
        default_writer,
        "Model",
        f"The shipped writer, or the house model that {MODEL_VARIABLE} names, which is then the "
        "default. A house model reads only English.",
        choices=(SHIPPED, HOUSE),
    )
