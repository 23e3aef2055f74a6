import re

from headgen.evaluation import shipped
from headgen.evaluation.blind.findings import reading_table
from headgen.evaluation.blind.reading import shipped_reading
from headgen.evaluation.export import Table, to_latex
from headgen.evaluation.findings import BASELINE
from headgen.evaluation.hindi_comparison import comparison_table
from headgen.evaluation.published import published_tables, style_table
from headgen.evaluation.score_table import score_table
from tests.latex import faults_in

AWKWARD = "".join(map(chr, range(33, 127))) + " “café” – ‘Zoë’ — 5 °C, £2…"


def test_every_table_of_the_results_page_compiles_and_fits(tmp_path):
    card = shipped.scorecard("duc2004")
    tables = [
        reading_table(shipped_reading()),
        score_table(card, card.metrics, BASELINE),
        score_table(card, ["seconds"], BASELINE),
        style_table(shipped.notes("duc2004")["style"]),
        comparison_table(shipped.scorecard("dev_air")),
        *published_tables().values(),
    ]
    assert faults_in(tables, tmp_path) == []


def test_awkward_tables_compile_and_fit(tmp_path):
    tables = [
        Table(AWKWARD, [AWKWARD, f"[{AWKWARD}"], [[AWKWARD, 1.5], ["[a]", -2e6]], AWKWARD),
        Table("Shouting", ["A", "B", "C"], [["MEN WOW HOMETOWN " * 5] * 3] * 40),
        Table("Empty", ["System"], []),
    ]
    assert faults_in(tables, tmp_path) == []


def test_a_table_that_goes_on_loses_no_figure_and_repeats_its_first_column():
    rows = [[f"row{row}", *(1000 * row + column for column in range(30))] for row in range(1, 101)]
    written = to_latex(Table("Big", ["Name", *["Score"] * 30], rows))
    found = {
        (name, int(figure))
        for name, figures in re.findall(r"^(row\d+) (.+)", written, re.MULTILINE)
        for figure in re.findall(r"\d+", figures)
    }
    assert found == {(name, figure) for name, *figures in rows for figure in figures}
    assert written.count(r"\toprule") == written.count("Name &") > 3
