"""The headlines that go into a reading: headgen's, other systems' and the references."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isnan
from random import Random
from statistics import fmean

from headgen.core.limit import Limit
from headgen.corpus import Row
from headgen.evaluation.blind.reading import HUMAN, ROUGE, SMALL_MODEL, Contestant
from headgen.evaluation.output import Output
from headgen.evaluation.scorecard import score
from headgen.realizers import REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.settings import Settings

# The selector and preset of a realizer that is known by other settings than headgen's defaults.
_BEST_KNOWN: dict[str, tuple[str, str | None]] = {
    "prefix": ("lead", None),
    "trimmer": ("lead", "paper"),
    "hmm": ("lead", "stat2"),
    "topics": ("lead", None),
    "topiary": ("lead", None),
    "neural": ("lead", None),
}


@dataclass(frozen=True)
class Entrant:
    contestant: Contestant
    headlines: Sequence[str]  # by article; empty where it failed


def best_known(realizer: str, limit: Limit | None = None) -> Settings:
    selector, preset = _pairing(realizer)
    settings = Settings.of(selector, realizer, preset=preset)
    return replace(settings, limit=limit or settings.limit)


def name_of(realizer: str) -> str:
    return SMALL_MODEL if realizer == "neural" else REALIZERS[realizer].label


def ours(realizer: str, rows: Sequence[Row], outputs: Sequence[Output]) -> Entrant:
    """From the outputs of `best_known(realizer)`."""
    selector, preset = _pairing(realizer)
    headlines = [output.headline for output in outputs]
    contestant = Contestant(
        name=name_of(realizer),
        realizer=realizer,
        how=f"{SELECTORS[selector].label} selector" + (f", preset {preset}" if preset else ""),
        seconds=round(fmean(output.seconds for output in outputs), 4),
        rouge=_rouge(rows, headlines),
    )
    return Entrant(contestant, headlines)


def outside(name: str, rows: Sequence[Row], headlines: Sequence[str], how: str = "") -> Entrant:
    return Entrant(Contestant(name=name, how=how, rouge=_rouge(rows, headlines)), headlines)


def human(rows: Sequence[Row], seed: int) -> Entrant:
    """One reference of each article, drawn at random. Its ROUGE is against the others."""
    random = Random(seed)
    shuffled = [random.sample(row.references, len(row.references)) for row in rows]
    others = [replace(row, references=tuple(r[1:])) for row, r in zip(rows, shuffled, strict=True)]
    return outside(HUMAN, others, [first for first, *_ in shuffled], "One reference an article")


def _pairing(realizer: str) -> tuple[str, str | None]:
    return _BEST_KNOWN.get(realizer, (DEFAULT_SELECTOR, None))


def _rouge(rows: Sequence[Row], headlines: Sequence[str]) -> list[float | None]:
    card = score(rows, {"system": headlines}, [ROUGE])
    if ROUGE not in card.metrics:
        return [None] * len(rows)
    return [None if isnan(one) else round(one, 1) for one in card.per_article(ROUGE)[0].tolist()]
