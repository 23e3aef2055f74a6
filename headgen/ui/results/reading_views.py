"""The views of the blind reading."""

from headgen.evaluation.blind import findings
from headgen.evaluation.blind.reading import Reading
from headgen.evaluation.findings import WHY_LISTS_SCORE
from headgen.figures.blind_reading import agreement_figure, shares_figure
from headgen.ui.figure_panel import show_figure
from headgen.ui.results.tables import export_buttons, show_findings, show_note


def reading_view(reading: Reading) -> None:
    show_findings([*findings.reading_findings(reading), reading.source])
    show_note(findings.READERS_BIAS)
    show_figure(shares_figure(reading), "hg-reading")
    show_note(findings.settings_note(reading))
    export_buttons(findings.reading_table(reading))


def agreement_view(reading: Reading) -> None:
    show_findings([*findings.agreement_findings(reading), WHY_LISTS_SCORE])
    show_figure(agreement_figure(reading), "hg-agreement")
    show_note(f"{reading.source} A human writer’s ROUGE is against the other references.")


READING_VIEWS = {"Reading": reading_view, "Reading and ROUGE": agreement_view}
