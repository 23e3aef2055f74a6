"""The papers' tables, with our rows beside theirs only where the measure is the same."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from math import nan
from typing import Any

from headgen.evaluation import shipped
from headgen.evaluation.export import Table, Value
from headgen.evaluation.findings import ranking
from headgen.evaluation.statistics import means
from headgen.evaluation.style import PHENOMENA, Style

PUBLISHED, OURS = "published", "ours"


@cache
def paper(name: str) -> dict[str, Any]:
    return tomllib.loads((shipped.DATA / "published" / f"{name}.toml").read_text(encoding="utf-8"))


def published_tables() -> dict[str, Table]:
    """By title. The second column of each row is `PUBLISHED` or `OURS`."""
    papers = map(paper, ("duc2004", "barros", "dorr"))
    return {entry["title"]: _table(p, entry) for p in papers for entry in p["tables"]}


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


def _table(source: dict[str, Any], entry: dict[str, Any]) -> Table:
    first, *columns = entry["columns"]
    ours = _our_scores(entry.get("corpus"), [source["measures"].get(c) for c in columns])
    rows: list[list[Value]] = []
    for name, *figures in entry["rows"]:
        rows.append([name, PUBLISHED, *figures])
        rows += [[n, OURS, *ours.pop(n)] for n in source["ours"].get(name, ()) if n in ours]
        rows += _our_size(entry.get("sizes", {}).get(name))
    rows += [[name, OURS, *ours[name]] for name in list(ours)[: entry.get("best", 0)]]
    note = f"{entry['note']} Source: {source['source']}."
    return Table(entry["title"], [first, "Figures", *columns], rows, note)


def _our_scores(corpus: str | None, metrics: list[str | None]) -> dict[str, list[float]]:
    """By system, best first in the first metric."""
    if corpus not in shipped.available():
        return {}
    card = shipped.scorecard(corpus)
    columns = [means(card, metric) if metric else {} for metric in metrics]
    order = ranking(card, next(filter(None, metrics)))
    return {name: [column.get(name, nan) for column in columns] for name in order}


def _our_size(corpus: str | None) -> Iterator[list[Value]]:
    if corpus in shipped.available():
        size = shipped.notes(corpus)["style"]["size"]
        documents, sentences, words = size["documents"], size["sentences"], size["words"]
        counts = documents, sentences, round(sentences / documents), words, round(words / documents)
        yield [shipped.CORPORA[corpus].label, OURS, *counts]
