"""Per-article statistics of several systems on one corpus. A scorecard holds no text."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from headgen import __version__
from headgen.core.drawn import Drawn
from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.evaluation.metrics import LEXICAL, METRICS, metrics_named
from headgen.evaluation.metrics.measuring import measure, measure_intragold
from headgen.evaluation.metrics.metric import Array, Statistic
from headgen.evaluation.metrics.text_cache import forgetting_texts
from headgen.evaluation.output import Output
from headgen.evaluation.scorecard_file import FAULTS, pack, unpack
from headgen.models.house import HOUSE
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS
from headgen.settings import Settings

INTRAGOLD = "IntraGold"


@dataclass(frozen=True)
class System:
    """A row of the tables. Only headgen's own have a selector, a realizer and settings."""

    name: str
    selector: str = ""
    realizer: str = ""
    settings: dict[str, Any] = field(default_factory=dict, hash=False)  # plain JSON

    @classmethod
    def of(cls, settings: Settings, name: str = "") -> "System":
        model = f" ({HOUSE})" if settings.uses_house_model else ""
        name = name or f"{settings.selector} + {settings.realizer}{model}"
        plain = json.loads(json.dumps(asdict(settings)))
        return cls(name, plain.pop("selector"), plain.pop("realizer"), plain)

    @property
    def label(self) -> str:
        """For sentences and figures: "lead + hmm (stat1)" is "Lead + HMM Hedge (stat1)"."""
        if self.selector not in SELECTORS or self.realizer not in REALIZERS:
            return self.name
        pairing = f"{SELECTORS[self.selector].label} + {REALIZERS[self.realizer].label}"
        return self.name.replace(f"{self.selector} + {self.realizer}", pairing, 1)


@dataclass(frozen=True, eq=False)
class Scorecard(Drawn):
    """NaN marks what does not apply, such as an unknown time, and stays out of the means."""

    corpus: str
    ids: tuple[str, ...]
    systems: tuple[System, ...]
    statistics: Mapping[str, Array]  # `Statistic.name` -> (systems, articles, width)
    failed: Array  # (systems, articles): no headline
    signatures: Mapping[str, str]  # of each metric held, as it was when scored
    version: str = __version__

    def __repr__(self) -> str:
        return f"<Scorecard systems={len(self.systems)} articles={len(self.ids)}>"

    @property
    def names(self) -> list[str]:
        return [system.name for system in self.systems]

    @property
    def labels(self) -> dict[str, str]:
        """By name."""
        return {system.name: system.label for system in self.systems}

    @property
    def metrics(self) -> list[str]:
        return [key for key in METRICS if key in self.signatures]

    @property
    def seconds(self) -> Array:
        """(systems, articles)."""
        return self.statistics["seconds"][..., 0]

    @property
    def with_references(self) -> int | None:
        """How many articles have references, or None if no metric here needs them."""
        scored = [self.scored(key) for key in self.metrics if METRICS[key].needs_references]
        return int(np.any(scored, axis=0).sum()) if scored else None

    def scored(self, metric: str) -> Array:
        """(articles,): whether the metric applies to the article, for any system."""
        return np.asarray(~np.isnan(self.terms(metric)[..., 0]).all(axis=0))

    def terms(self, metric: str) -> Array:
        """(systems, articles, any): what `metric` averages over articles."""
        if metric not in self.metrics:
            held = ", ".join(self.metrics)
            raise HeadgenError(f"These scores have no {metric!r}. Choose one of: {held}.")
        values = self.statistics[METRICS[metric].statistic.name]
        return values[..., METRICS[metric].columns].astype(float)

    def per_article(self, metric: str) -> Array:
        """(systems, articles): each article's own score. For BLEU, their mean is not the score."""
        terms = self.terms(metric)  # first, since it checks the key
        return METRICS[metric].combine(terms)

    def index(self, name: str) -> int:
        if name not in self.names:
            raise HeadgenError(
                f"There is no system {name!r}. Choose from: {', '.join(self.names)}."
            )
        return self.names.index(name)

    def only(self, names: Iterable[str]) -> "Scorecard":
        """These systems, in this order."""
        kept = [self.index(name) for name in names]
        return replace(
            self,
            systems=tuple(self.systems[i] for i in kept),
            statistics={name: values[kept] for name, values in self.statistics.items()},
            failed=self.failed[kept],
        )

    def merge(self, other: "Scorecard") -> "Scorecard":
        """Add the systems of `other`, which replace those of the same name."""
        if self.ids != other.ids:
            raise HeadgenError("These scores are of different articles. Score one corpus in both.")
        if any(other.signatures.get(key, own) != own for key, own in self.signatures.items()):
            raise HeadgenError("These scores were made with different settings. Score both again.")
        cards = self.only(name for name in self.names if name not in other.names), other
        return replace(
            self,
            systems=cards[0].systems + other.systems,
            statistics={
                name: np.concatenate([card._or_blank(name, like.shape[2]) for card in cards])
                for name, like in {**self.statistics, **other.statistics}.items()
            },
            failed=np.concatenate([card.failed for card in cards]),
            signatures={**self.signatures, **other.signatures},
        )

    def _or_blank(self, name: str, width: int) -> Array:
        return self.statistics.get(name, np.full((*self.failed.shape, width), np.nan, np.float32))

    def save(self, path: Path) -> None:
        path.write_bytes(self.to_bytes())

    @classmethod
    def load(cls, path: Path) -> "Scorecard":
        return cls.from_bytes(path.read_bytes())

    def to_bytes(self) -> bytes:
        header = {
            "version": self.version,
            "corpus": self.corpus,
            "ids": self.ids,
            "systems": [asdict(system) for system in self.systems],
            "signatures": self.signatures,
        }
        return pack(header, self.statistics, self.failed)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Scorecard":
        try:
            header, statistics, failed = unpack(data)
            ids, systems = tuple(header["ids"]), tuple(System(**s) for s in header["systems"])
            signatures, version = header["signatures"], header["version"]
            return cls(header["corpus"], ids, systems, statistics, failed, signatures, version)
        except FAULTS as error:
            raise HeadgenError(f"Cannot read these scores ({error}). Make them again.") from error


@forgetting_texts()
def score(
    rows: Sequence[Row],
    outputs_by_system: Mapping[System, Sequence[Output | str]]
    | Mapping[str, Sequence[Output | str]],
    metrics: Iterable[str] = LEXICAL,
    corpus: str = "",
    intragold: bool = False,
) -> Scorecard:
    """Score each system's outputs, one for each of `rows` and in their order.

    Metrics that need references skip the rows without any, and are left out if no row has one.
    `intragold` adds the row `INTRAGOLD`, where some article has two references.
    """
    systems = [s if isinstance(s, System) else System(s) for s in outputs_by_system]
    outputs = [list(map(_tidied, given)) for given in outputs_by_system.values()]
    rows = [replace(row, references=tuple(filter(str.strip, row.references))) for row in rows]
    most = max((len(row.references) for row in rows), default=0)
    intragold = intragold and most > 1
    if intragold:
        systems.append(System(INTRAGOLD))
    _check(rows, systems, outputs)
    chosen = metrics_named((*metrics, "seconds"))
    chosen = {key: metric for key, metric in chosen.items() if most or not metric.needs_references}

    shape = len(systems), len(rows)
    tables = {m.statistic: np.empty((*shape, m.statistic.width), "f4") for m in chosen.values()}
    failed = np.zeros(shape, bool)
    for i, row in enumerate(rows):
        made = [given[i] for given in outputs]
        failed[: len(made), i] = [not output.headline for output in made]
        for statistic, table in tables.items():
            table[: len(made), i] = _values(statistic, row, made)
            if intragold:
                table[-1, i] = measure_intragold(statistic, row)
    statistics = {statistic.name: table for statistic, table in tables.items()}
    signatures = {key: m.signature + m.statistic.variant() for key, m in chosen.items()}
    ids = tuple(str(row.id) for row in rows)
    return Scorecard(corpus, ids, tuple(systems), statistics, failed, signatures)


def _values(statistic: Statistic, row: Row, outputs: list[Output]) -> Array:
    """What the run has measured already is not measured again."""
    left = [output.headline for output in outputs if statistic.name not in output.columns]
    measured = iter(measure(statistic, row, left))
    values = [
        [output.columns[statistic.name]] if statistic.name in output.columns else next(measured)
        for output in outputs
    ]
    return np.reshape(values, (-1, statistic.width))


def _tidied(given: Output | str) -> Output:
    output = Output(given) if isinstance(given, str) else given
    columns = {"seconds": output.seconds, **output.columns}
    return replace(output, headline=" ".join(output.headline.split()), columns=columns)


def _check(rows: Sequence[Row], systems: list[System], outputs: list[list[Output]]) -> None:
    if not rows or not systems:
        raise HeadgenError("There is nothing to score. Give at least one article and one system.")
    if len({system.name for system in systems}) < len(systems):
        raise HeadgenError("Two systems have the same name. Rename one.")
    for system, given in zip(systems, outputs, strict=False):
        if len(given) != len(rows):
            raise HeadgenError(
                f"{system.name} has {len(given):,} outputs for {len(rows):,} articles. "
                "Give one for each, empty where it failed."
            )
