"""Each table and figure of the two papers: what we made of it, or why we could not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from headgen.evaluation import shipped
from headgen.evaluation.export import Table
from headgen.evaluation.hindi_comparison import comparison_table
from headgen.evaluation.published import OURS, Scored, paper, style_table, table_of
from headgen.figures.figure import Figure
from headgen.figures.orders import orders_figure
from headgen.figures.origins import origins_figure
from headgen.report.papers.corpora import HINDI, YEARS

_RATERS = "The dashboard's Studies page runs such a study, of the kind {}."
_STUDIO = "It measures nothing. The Studio draws {} for any article."


class Status(StrEnum):
    MEASURED = "Measured"
    PARTLY = "Measured in part"
    NO_DATA = "Needs data"
    RATERS = "Needs human raters"
    DIAGRAM = "A diagram"


@dataclass(frozen=True)
class Exhibit:
    name: str  # as in its paper
    status: Status
    remark: str = ""
    parts: Mapping[str, Table | Figure] = field(default_factory=dict)  # by corpus, or under ""


def barros(scored: Mapping[str, Scored], why_no_embeddings: str) -> Iterator[Exhibit]:
    missing = [shipped.CORPORA[name].label for name in YEARS if name not in scored]
    lack = f"Your data has no {missing[0]}." if missing else ""

    def measured(name: str, *lacks: str) -> Exhibit:
        tables, remark = _barros_tables(name, scored), " ".join(filter(None, lacks))
        if not any(row[1] == OURS for table in tables.values() for row in table.rows):
            return Exhibit(name, Status.NO_DATA, remark, tables)
        return Exhibit(name, Status.PARTLY if remark else Status.MEASURED, remark, tables)

    def rated(name: str, kind: str) -> Exhibit:
        return Exhibit(name, Status.RATERS, _RATERS.format(kind), _barros_tables(name, {}))

    yield Exhibit("Figure 1", Status.DIAGRAM, _STUDIO.format("each stage"))
    yield Exhibit("Figure 2", Status.DIAGRAM, _STUDIO.format("HanaNLG's frames"))
    yield measured("Table 1", lack)
    yield rated("Table 2", "Accuracy")
    yield rated("Figure 3", "Accuracy")
    yield measured("Table 3", lack)
    yield measured("Table 4", lack, why_no_embeddings)
    yield rated("Table 5", "Preference")


def dorr(scored: Mapping[str, Scored]) -> Iterator[Exhibit]:
    styles = {name: one.style for name, one in scored.items() if one.style}
    on_duc = "On DUC: the paper's own are TIPSTER stories, with headlines made for it."
    origins = {name: _on(origins_figure(style), scored[name]) for name, style in styles.items()}
    drops = {name: _on(style_table(style), scored[name]) for name, style in styles.items()}
    yield Exhibit("Figure 1", Status.MEASURED, on_duc, origins)
    yield Exhibit("Figures 2 and 3", Status.DIAGRAM, _STUDIO.format("HMM Hedge's trellis"))
    yield Exhibit("Tables I and II", Status.MEASURED, on_duc, drops)

    compared, status = scored, Status.PARTLY
    remark = "On DUC's English stories. The paper's are in Hindi: give such a corpus with --hindi."
    if HINDI in scored:
        compared, status = {HINDI: scored[HINDI]}, Status.MEASURED
        remark = "On your Hindi stories, in place of the paper's 25."
    yield Exhibit("Table III", status, remark, {name: _lengths(name, scored) for name in compared})
    for title, family in (("Figure 4", "BLEU"), ("Figure 5", "ROUGE")):
        parts: dict[str, Table | Figure] = {}
        for name, one in compared.items():
            parts[name] = _on(orders_figure(one.card, family), one)
            parts[f"{name} scores"] = _family_scores(one, family)
        yield Exhibit(title, status, remark, parts)
    yield Exhibit("Figure 6", Status.RATERS, _RATERS.format("Clarity"))


def _barros_tables(name: str, scored: Mapping[str, Scored]) -> dict[str, Table]:
    source = paper("barros")
    entries = (entry for entry in source["tables"] if f", {name}:" in entry["title"])
    return {entry.get("corpus", ""): table_of(source, entry, scored) for entry in entries}


def _lengths(corpus: str, scored: Mapping[str, Scored]) -> Table | Figure:
    source = paper("dorr")
    note = "The paper's are on 25 Hindi stories. Our topic lists stop at 75 characters."
    entry = source["tables"][0] | {"corpus": corpus, "note": note}
    return _on(table_of(source, entry, scored), scored[corpus])


def _family_scores(scored: Scored, family: str) -> Table:
    table = comparison_table(scored.card)
    kept = [n for n, name in enumerate(table.columns) if name.startswith((family, "System"))]
    rows = [[row[n] for n in kept] for row in table.rows]
    return replace(table, columns=[table.columns[n] for n in kept], rows=rows)


def _on(part: Table | Figure, scored: Scored) -> Table | Figure:
    return replace(part, title=f"{part.title}, on {scored.card.corpus}")
