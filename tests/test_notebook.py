import copy
import pickle
from pathlib import Path

import nbformat
import pytest
from lxml import html
from nbclient import NotebookClient

from headgen import Article, Headline, evaluate, generate
from headgen.core.workers import child_environment
from headgen.evaluation import shipped
from headgen.grid import pairings
from headgen.headline import Piece
from headgen.pipeline import select
from headgen.samples import load_samples
from headgen.selectors import SELECTORS
from headgen.settings import Settings

EXAMPLE = Path(__file__).parents[1] / "examples" / "first-steps.ipynb"
ODD = "<img src=x onerror=alert(1)>"
STORY = Article(next(iter(load_samples().values())).text)
HINDI = Article("राज्य सरकार ने किसानों के लिए नई सिंचाई योजना को मंजूरी दी।")
MODEST = 70_000  # characters


def drawn(result):
    markup = result._repr_html_()
    assert len(markup) < MODEST and len(repr(result)) < 120
    page = html.fromstring(markup)
    assert not page.xpath("//script | //img | //*[@src or @href or @onerror]")
    assert "mathjax_ignore" in page.classes
    return page


@pytest.mark.parametrize("realizer", [r for s, r in pairings() if s == "lead"])
def test_a_traced_headline_draws_its_realizers_figure(realizer):
    headline = generate(STORY, realizer=realizer, trace=True)
    page = drawn(headline)
    assert page.find_class("headline")[0].text_content() == headline.text
    assert headline.verdict.label in page.find_class("hg-checks")[0].text_content()
    assert page.xpath("./figure/svg") and repr(headline) == f"<Headline {headline.text!r}>"


@pytest.mark.parametrize("trace", [False, True])
@pytest.mark.parametrize("selector", SELECTORS)
def test_a_selection_draws_its_best_sentence_and_a_figure(selector, trace):
    selection = select(STORY, Settings.of(selector), trace)
    page = drawn(selection)
    assert page.xpath("//ol/li")[0].text_content() == STORY.sentences[selection.ranking[0]].text
    assert page.xpath("./figure/svg")


@pytest.mark.parametrize("trace", [False, True])
@pytest.mark.parametrize("pairing", [("salience", "hybrid"), ("tf", "trimmer"), ("lead", "hmm")])
def test_hindi_draws_by_every_route(pairing, trace):
    assert "सिंचाई" in drawn(generate(HINDI, *pairing, trace=trace)).text_content()
    assert drawn(select(HINDI, Settings.of(*pairing), trace)).find_class("note")


def test_users_text_stays_text():
    story = "Acme said 3 < 4 & sold <b for $5 and $6."
    for trace in (False, True):
        assert (
            "3 < 4 & sold <b"
            in drawn(generate(story, "lead", "prefix", trace=trace)).text_content()
        )
    result = evaluate([{"id": ODD, "text": story, "reference": ODD}], [], outputs={ODD: [ODD]})
    assert drawn(result).find_class("hg-proofs")[0].text_content().count(ODD) == 3


def test_a_large_scorecard_draws_its_best_systems():
    card = shipped.scorecard(shipped.DEMO)
    page = drawn(card)
    assert len(page.xpath("//tbody/tr")) <= 12 < len(card.names)
    assert page.xpath("//figure/svg") and "scores best" in page.find_class("finding")[0].text


def test_a_copy_carries_no_article_and_falls_back_on_its_repr():
    headline = generate(STORY, realizer="hybrid")
    for copied in (pickle.loads(pickle.dumps(headline)), copy.deepcopy(headline)):
        assert copied == headline and copied._repr_html_() is None
    assert STORY.sentences[-1].text.encode() not in pickle.dumps(headline)
    assert Headline((Piece("Mine", None),))._repr_html_() is None


def test_the_example_notebook_runs(tmp_path):
    notebook = nbformat.read(EXAMPLE, 4)
    client = NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}})
    client.execute(env=child_environment() | {"IPYTHONDIR": str(tmp_path)})
    shown = [
        out.data for cell in notebook.cells for out in cell.get("outputs", []) if "data" in out
    ]
    figures = [data["text/html"] for data in shown if "hg-notebook" in data.get("text/html", "")]
    assert ["<svg" in one for one in figures] == [False, True, True, True]
    assert "facts + hybrid" in shown[-2]["text/html"]
