"""A part is a module here with `measure(inputs)`, which yields figures or raises `Skipped`."""

from importlib import import_module

from benchmarks.inputs import Inputs
from benchmarks.table import Figure

USUAL = ("browser", "commands", "library", "reading", "cleaning", "hindi", "rouge")
LONG = ("visitors", "batch", "studies", "pairings", "neural")


def run(part: str, inputs: Inputs) -> list[Figure]:
    return list(import_module(f"benchmarks.{part}").measure(inputs))
