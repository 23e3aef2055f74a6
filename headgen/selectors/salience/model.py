"""The trained salience model and its file."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import numpy as np

from headgen.language.language_model import FORMAT_VERSION, Scores, read_table
from headgen.selectors.salience.features import Rates
from headgen.selectors.salience.trees import Trees

MODEL_FILE = "salience.npz"


@dataclass(frozen=True)
class SalienceModel:
    rates: Rates
    trees: Trees

    def predict(self, rows: Scores) -> list[float]:
        """For each row of features, the chance that its word is in a headline."""
        chances: list[float] = self.trees.predict(rows).clip(0, 1).tolist()
        return chances


@cache
def salience_model() -> SalienceModel:
    table = dict(read_table(Path(__file__).parents[2] / "data" / MODEL_FILE))
    del table["version"]
    keys = table.pop("keys").tobytes().decode().split("\n")
    rates = dict(zip(keys, table.pop("rates").tolist(), strict=True))
    depth = int(table.pop("depth"))
    return SalienceModel(rates, Trees(depth=depth, **table))


def write_model(model: SalienceModel, folder: Path) -> None:
    np.savez_compressed(
        folder / MODEL_FILE,
        version=FORMAT_VERSION,
        keys=np.frombuffer("\n".join(model.rates).encode(), dtype=np.uint8),
        rates=np.array(list(model.rates.values())),
        **asdict(model.trees),
    )
