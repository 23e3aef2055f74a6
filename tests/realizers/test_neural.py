import sys
from xml.etree import ElementTree

import pytest

from headgen import Article, HeadgenError, generate, pipeline
from headgen.core.limit import Limit
from headgen.figures.neural import figures
from headgen.realizers import neural
from headgen.seq2seq import Beam, Model
from headgen.settings import Settings

ARTICLE = Article("The city's ferry operator won't pay the $1.2 million fine. Passengers may sue.")


def headline_of(*texts, chars=75):
    beams = [Beam(text, -1.0 - rank) for rank, text in enumerate(texts)]
    return neural.from_beams(ARTICLE, ARTICLE.sentences[0], beams, Limit(chars))


@pytest.mark.parametrize(
    ("written", "chars", "expected"),
    [
        ("operator won't pay $1.2 million.", 75, "Operator won't pay $1.2 million"),
        ("Operator won't pay $1.2 million", 22, "Operator won't pay"),
        ("Operator balks, passengers sue", 20, "Operator balks"),
        ("Operator balks at the heavy fine.", 22, "Operator balks"),
        ("Operator balks, but the", 75, "Operator balks"),
        ("Operator gives in.", 75, "Operator gives in"),
        ("Ferry sails to the U.S.", 75, "Ferry sails to the U.S."),
    ],
)
def test_the_best_beam_is_cut_between_words(written, chars, expected):
    assert headline_of(written, chars=chars).text == expected


def test_alternatives_are_the_other_beams_that_differ():
    headline = headline_of("...", "Ferry fined", "Ferry fined.", "City fines ferry")
    assert (headline.text, headline.alternatives) == ("Ferry fined", ("City fines ferry",))


def test_the_sentence_stands_in_when_nothing_written_fits():
    headline = headline_of("", "Incomprehensibilities", chars=16)
    assert headline.text == "The city's ferry"
    assert "sentence is copied" in headline.warnings[0]


def test_words_point_to_the_article_or_are_marked_as_the_models():
    pieces = headline_of("Operator dodges the fine; passengers pay 2 million").pieces
    assert [p.text for p in pieces if p.span is None and p.rewrite] == ["dodges", ";", "2"]
    assert all(piece.span for piece in headline_of("Won't pay the $1.2 million").pieces)
    starts = {piece.text: piece.span[0] for piece in pieces if piece.span}
    assert starts["the"] == ARTICLE.text.index("the $")
    assert starts["passengers"] == ARTICLE.text.index("Passengers")


def test_one_sentence_costs_one_search(monkeypatch):
    pytest.importorskip("ctranslate2")
    asked, real = [], Model.generate
    monkeypatch.setattr(
        Model, "generate", lambda m, texts, *a, **k: asked.append(texts) or real(m, texts, *a, **k)
    )
    article = Article("The storm shut the bridge.")
    for selector, chars in (("lead", 75), ("tf", 40)):
        generate(article, selector, "neural", chars, prompt="Title:")
    assert asked == [["Title: The storm shut the bridge."]]


def test_without_the_extra_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    monkeypatch.delenv(neural.MODEL_VARIABLE, raising=False)
    with pytest.raises(HeadgenError, match=r"pip install .*\[neural\]"):
        generate(ARTICLE, "lead", "neural")


def test_the_figure_shows_each_beam_as_text_with_its_score():
    selection = pipeline.select(ARTICLE, Settings.of("lead", "neural"))
    [figure] = figures(ARTICLE, selection, headline_of("Ferry <b> fined again", "Fine", chars=16))
    labels = [t.text for t in ElementTree.fromstring(figure.body().markup).iterfind(".//{*}text")]
    assert labels == ["Ferry <b> fined again", "0.368, chosen, 1 word cut", "Fine", "0.135"]
