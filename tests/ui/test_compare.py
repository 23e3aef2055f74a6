from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from streamlit.testing.v1 import AppTest

from headgen import HeadgenError, Headline
from headgen.figures.comparison import movement, shared_terms
from headgen.figures.grid_table import grid_table, scorer_for
from headgen.figures.word_diff import distance, marked
from headgen.grid import Cell
from headgen.headline import Piece
from headgen.realizers import REALIZERS
from headgen.selectors.selection import Selection
from headgen.settings import Settings
from headgen.ui.pin_panel import differences
from headgen.ui.workbench import Workbench

APP = Path(__file__).parents[2] / "streamlit_app.py"


def row(**texts):
    return {
        (name, "prefix"): Cell(Settings.of(name, "prefix"), None, Headline((Piece(text, None),)))
        for name, text in texts.items()
    }


def test_words_are_compared_in_order_without_capitals_or_punctuation():
    old, new = "The otters return, to <b>Leeds</b>", "Otters return to river Aire"
    assert marked(new, old, "ins") == "Otters return to <ins>river Aire</ins>"
    assert marked(old, new, "del") == (
        "<del>The</del> otters return, to <del>&lt;b&gt;Leeds&lt;/b&gt;</del>"
    )
    assert distance(old, new) == pytest.approx(0.4)
    assert distance("Dog bites man", "Man bites dog") > 0
    assert distance("Pay up 5%", "Pay up $5") > 0


def test_equal_cells_share_a_row_changes_are_marked_and_the_rest_wait():
    cells = row(lead="Otters return", ne="Otters leave", lda="Otters leave", tf="Otters return")
    table = ElementTree.fromstring(grid_table([*cells, ("plm", "prefix")], cells))
    shown = {
        "".join(line.find("td").itertext()): [dot.get("data-pick") for dot in line.iter("button")]
        for line in table.findall("tbody/tr")
    }
    assert shown == {
        "Otters return": ["lead+prefix", "tf+prefix"],
        "Otters leave": ["ne+prefix", "lda+prefix"],
    }
    assert [word.text for word in table.iter("ins")] == ["leave"]
    assert table.findall("tbody/tr[1]/td")[-1].text == "…"
    assert movement("prefix", cells) == {"ne": 0.5, "lda": 0.5, "tf": 0}


def test_terms_that_more_selectors_chose_come_first():
    tf, ne = Selection({"river": 1, "otter": 0.2}, {0: 1}), Selection({"otter": 0.3}, {0: 1})
    terms = shared_terms({"tf": tf, "ne": ne})
    assert list(terms.items()) == [("otter", {"tf": 0.2, "ne": 0.3}), ("river", {"tf": 1})]


def test_only_the_cells_whose_settings_or_article_changed_run_again():
    bench, lead = Workbench(), Settings.of("lead", "prefix")
    *_, first = bench.cells([lead, Settings.of("tf", "prefix")])
    kept, whole = bench.cells([lead, Settings.of("tf", "prefix", min_count=4)])
    assert len(kept) == 1 and kept[0] is first[0] and len(whole) == 2
    bench.paste("Otters returned to the river.")
    kept, (cell,) = bench.cells([lead])
    assert not kept and cell.headline.text == "Otters returned to the river"


def test_visitors_share_only_a_shipped_samples_cells_at_the_default_settings():
    plain, wished = Settings.of("lead", "hybrid"), Settings.of("lead", "hybrid", ban="cash")
    list(Workbench().cells([plain, wished]))
    assert [cell.settings for cell in next(Workbench().cells([plain, wished]))] == [plain]
    corrected = Workbench()
    corrected.correct([], corrected.paragraphs[:1])
    assert next(corrected.cells([plain])) == []


@pytest.mark.parametrize("has_edit", [False, True])
def test_compare_shows_its_own_sample_only_to_a_visitor_who_has_done_nothing(has_edit, monkeypatch):
    monkeypatch.setattr("headgen.ui.grid_panel.is_at_hand", "prefix".__eq__)
    app = AppTest.from_file(str(APP), default_timeout=90).switch_page("pages/compare.py")
    app.session_state["workbench"] = bench = Workbench()
    bench.draft.write("Mine" * has_edit)
    assert app.run().selectbox[0].value == ("merger" if has_edit else "library")
    assert bench.source == "merger"
    app.selectbox[0].set_value("merger").run()
    assert any("Velmora" in html.proto.body for html in app.get("html"))


def test_a_pin_belongs_to_its_article_and_names_the_settings_that_changed():
    bench, settings = Workbench(), Settings.of("lead", "trimmer", 40, determiners=False)
    sample = bench.source
    bench.pin(bench.work(settings))
    bench.paste("Otters returned to the river.")
    assert bench.pinned is None
    bench.source = sample
    changed = differences(bench.pinned.settings, Settings.of("tf", "trimmer"))
    assert changed == ["Characters: 40", "Determiners: off"]


def test_a_slow_realizer_waits_for_its_switch_and_its_error_shows_in_its_cells(monkeypatch):
    def refuse(*arguments):
        raise HeadgenError("Fetch the <model> first.")

    for name in REALIZERS.keys() - {"prefix"}:
        monkeypatch.setitem(REALIZERS, name, replace(REALIZERS[name], run=refuse, slow=True))

    def table(app):
        assert not app.exception
        return next(html.proto.body for html in app.get("html") if "<table" in html.proto.body)

    app = AppTest.from_file(str(APP), default_timeout=90).switch_page("pages/compare.py").run()
    assert "lead+hmm" not in table(app)
    shown = table(app.toggle(key="slow").set_value(True).run())
    assert 'data-pick="salience+hmm">Fetch the &lt;model&gt; first.' in shown
    assert shown.count("Fetch the") == len(REALIZERS) - 1


@pytest.mark.parametrize(
    ("link", "method"),
    [
        ({}, "Writer"),
        ({"selector": "tf", "realizer": "hmm"}, "HMM Hedge"),
        ({"selector": "tf"}, "TF"),
        ({"salience.sentences_read": "2"}, "Salience"),
        ({"realizer": "prefix"}, "Salience"),
    ],
)
def test_the_studio_opens_on_the_figure_that_explains_most(link, method):
    app = AppTest.from_file(str(APP), default_timeout=90)
    app.query_params.update(link)
    assert app.run().session_state["figure"].startswith(f"{method}:")


def test_headlines_are_scored_on_the_reference_if_there_is_one():
    cells = row(lead="Otters return", ne="Otters leave")
    table = ElementTree.fromstring(
        grid_table(list(cells), cells, scorer_for("Otters return to Leeds"))
    )
    assert [score.text for score in table.iter("small")] == ["50", "25"]
    assert "ROUGE-2 recall: 33" in table.find("tbody/tr/td").get("title")
    assert "ROUGE" not in grid_table(list(cells), cells, scorer_for(" "))
