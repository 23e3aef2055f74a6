from xml.etree import ElementTree

import pytest

from headgen import Article, Headline, pipeline
from headgen.checks import Fault, Finding, Review, check
from headgen.core.verdict import Reason, Verdict
from headgen.figures.figure import Shading
from headgen.figures.findings import doubted, verdict_box
from headgen.figures.grid_table import grid_table
from headgen.figures.marked_article import marked_article
from headgen.figures.svg import svg_file
from headgen.figures.theme import BLUE
from headgen.grid import Cell
from headgen.headline import Piece
from headgen.samples import load_samples
from headgen.settings import Settings
from headgen.ui import showcase
from headgen.ui.draft import Draft
from headgen.ui.workbench import Workbench

LOST = Finding(Fault.NEGATION, "Drops <not> & more.", ((11, 14),), ((7, 13),))


def test_a_finding_stays_text_and_marks_the_headline_and_the_article():
    review = Review((), (LOST,), None, Verdict((Reason.UNSUPPORTED,)))
    box = verdict_box(review, Article("Otters did not return."))
    assert ElementTree.fromstring(box).find(".//li").text == LOST.message
    assert doubted("Otters return <b>", [LOST]) == (
        'Otters <mark class="hg-evidence">return</mark> &lt;b&gt;'
    )
    article, plain = Article("Otters did not return."), Shading("", {})
    marked = marked_article(article, Headline(()), plain, BLUE, LOST.evidence)
    assert ElementTree.fromstring(svg_file(marked)).find(".//{*}mark").text == "not"


@pytest.mark.parametrize("findings", [[], [LOST]])
def test_a_cell_is_marked_only_if_a_check_doubts_it(findings):
    headline = Headline((Piece("Otters return", None),))
    cells = {("lead", "prefix"): Cell(Settings.of("lead", "prefix"), None, headline)}
    table = ElementTree.fromstring(grid_table(list(cells), cells, check=lambda _: findings))
    marks = table.iterfind(".//b[@class='hg-doubt']")
    assert [mark.get("title") for mark in marks] == [finding.message for finding in findings]


def test_undo_reaches_every_text_and_loses_none():
    draft = Draft(0, "typed")
    draft.take("alternative")
    draft.write("alternative, changed")
    draft.undo()
    assert draft.text == "typed"
    draft.undo()
    assert draft.text == "alternative, changed"


def test_an_edit_belongs_to_its_article():
    bench = Workbench()
    sample = bench.source
    bench.draft.write("On the sample")
    bench.paste("Otters returned to the river.")
    assert bench.draft.text is None
    bench.draft.write("Otters are back")
    bench.source = sample
    assert bench.draft.text == "On the sample"
    (bench.source,) = bench.pasted
    assert bench.draft.text == "Otters are back"


def test_the_showcase_sets_off_a_check_with_evidence():
    article = Article(load_samples()[showcase.SAMPLE].text)
    headline = pipeline.write(article, showcase.SETTINGS)
    assert any(finding.evidence for finding in check(article, headline))
    assert not headline.warnings  # so the fault is the paper's, and no last resort's


def test_a_list_of_topics_is_not_checked_as_a_statement():
    bench = Workbench(source="contracts")
    assert not bench.findings(bench.work(Settings.of("lead", "topics", 50)).headline)
