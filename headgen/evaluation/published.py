"""The papers' tables, with our rows beside theirs, marked where the measure differs."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from math import nan
from typing import Any

from headgen.evaluation import shipped
from headgen.evaluation.export import Table, Value
from headgen.evaluation.findings import ranking
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import Scorecard
from headgen.evaluation.statistics import means
from headgen.evaluation.style import PHENOMENA, Style

PUBLISHED, OURS = "published", "ours"
_NOTES = {"duc2003": "Our DUC-2003 leaves out the articles that are also in DUC-2004."}


@dataclass(frozen=True)
class Scored:
    """What we measured on one corpus."""

    card: Scorecard
    style: Style | None  # None for a Hindi corpus
    note: str = ""  # how its articles differ from the paper's


@cache
def paper(name: str) -> dict[str, Any]:
    return tomllib.loads((shipped.DATA / "published" / f"{name}.toml").read_text(encoding="utf-8"))


def published_tables() -> dict[str, Table]:
    """By title. The second column of each row is `PUBLISHED` or `OURS`."""
    scored = {
        name: Scored(
            shipped.scorecard(name), shipped.notes(name).get("style"), _NOTES.get(name, "")
        )
        for name in shipped.available()
    }
    return {
        entry["title"]: table_of(source, entry, scored)
        for source in map(paper, ("duc2004", "barros", "dorr"))
        for entry in source["tables"]
    }


def shares(counts: Mapping[str, int]) -> dict[str, float]:
    """Each phenomenon of `corpus_style` as a percentage of the units of its level."""
    return {
        name: 100 * counts.get(name, 0) / counts[level] if counts.get(level) else nan
        for name, level in PHENOMENA.items()
    }


def style_table(style: Style) -> Table:
    """Dorr et al.'s Tables I and II, and the same counts on one of our corpora."""
    theirs = paper("dorr")["style"]
    ours = shares(style["headlines"]), shares(style["first_sentences"])
    rows: list[list[Value]] = []
    for name, level in PHENOMENA.items():
        counts = theirs["headlines"][name], theirs["first_sentences"][name]
        percentages = [100 * count / total for count, total in counts] + [o[name] for o in ours]
        rows.append([name[0].upper() + name[1:], f"{level.lower()}s", *percentages])
    columns = [f"{of}, {by}" for by in (PUBLISHED, OURS) for of in ("Headlines", "First sentences")]
    return Table(
        "Dorr et al., Tables I and II: what headlines drop",
        ["Phenomenon", "As % of", *columns],
        rows,
        f"Ours are {style['headlines'].get('Headline', 0):,} reference headlines and "
        f"{style['size']['documents']:,} first sentences, under another parser. "
        f"Source: {paper('dorr')['source']}.",
        dict.fromkeys(columns, 1),
    )


def table_of(source: dict[str, Any], entry: dict[str, Any], scored: Mapping[str, Scored]) -> Table:
    """One of a paper's `tables`. A star marks a column where our measure is only the nearest."""
    first, *columns = entry["columns"]
    stand_ins = {c: key for c, key in source.get("stand_ins", {}).items() if c in columns}
    measures = source["measures"] | stand_ins
    corpus = scored.get(entry.get("corpus", ""))
    ours = _our_scores(corpus, [measures.get(column, "") for column in columns])
    sizes = {name: scored[key] for name, key in entry.get("sizes", {}).items() if key in scored}
    rows: list[list[Value]] = []
    for name, *figures in entry["rows"]:
        rows.append([name, PUBLISHED, *figures])
        rows += [[n, OURS, *ours.pop(n)] for n in source["ours"].get(name, ()) if n in ours]
        rows += _our_size(sizes.get(name))
    rows += [[name, OURS, *ours[name]] for name in list(ours)[: entry.get("best", 0)]]
    used = [corpus] if corpus and ours else sizes.values()
    notes = [_caution(stand_ins), entry["note"], *(one.note for one in used)]
    note = " ".join([*filter(None, notes), f"Source: {source['source']}."])
    marked = [f"{column} *" if column in stand_ins else column for column in columns]
    return Table(entry["title"], [first, "Figures", *marked], rows, note)


def _caution(stand_ins: Mapping[str, str]) -> str:
    ours = "; ".join(f"{METRICS[key].label} under {column}" for column, key in stand_ins.items())
    return ours and f"* Ours is another measure: {ours}. Compare only the order of the systems."


def _our_scores(scored: Scored | None, metrics: list[str]) -> dict[str, list[float]]:
    """By system, best first in the first metric."""
    held = [metric for metric in metrics if scored and metric in scored.card.metrics]
    if not (scored and held):
        return {}
    columns = [means(scored.card, metric) if metric in held else {} for metric in metrics]
    order = dict.fromkeys([*ranking(scored.card, held[0]), *scored.card.names])
    return {name: [column.get(name, nan) for column in columns] for name in order}


def _our_size(scored: Scored | None) -> Iterator[list[Value]]:
    if scored and scored.style:
        size = scored.style["size"]
        documents, sentences, words = size["documents"], size["sentences"], size["words"]
        counts = documents, sentences, round(sentences / documents), words, round(words / documents)
        yield [scored.card.corpus, OURS, *counts]
