from xml.etree import ElementTree

import pytest

from headgen import Article, pipeline
from headgen.figures import hybrid, salience
from headgen.samples import load_samples
from headgen.settings import Settings

ODD = ["Floods", "It is what it is.", 'AT&T paid $5 for <script>"x"</script>.\n\nIt sold <b>.']


def drawn(text, **settings):
    """The headline, and the labels of each figure by its title."""
    article, settings = Article(text), Settings.of(**{"realizer": "hybrid", **settings})
    selection = pipeline.select(article, settings, trace=True)
    headline = pipeline.realize(article, selection, settings, trace=True)
    figures = [*salience.figures(article, selection), *hybrid.figures(article, selection, headline)]
    return headline, {
        figure.title: list(ElementTree.fromstring(figure.body().markup).iterfind(".//{*}text"))
        for figure in figures
    }


def test_the_tree_shows_what_is_kept_and_names_the_rewrite():
    headline, figures = drawn("The council closed the old bridge on Monday.")
    bold = " ".join(run.text for row in figures["Tree"] for run in row if run.get("font-weight"))
    assert headline.text == "Council closes old bridge"
    assert bold.split() == ["council", "closed", "old", "bridge"]
    assert "present tense: closed → closes" in [label.text for label in figures["Tree"]]


@pytest.mark.parametrize("max_chars", [30, 120])
@pytest.mark.parametrize("name", load_samples())
def test_every_sentence_used_has_a_tree_and_every_alternative_a_score(name, max_chars):
    headline, figures = drawn(load_samples()[name].text, max_chars=max_chars)
    assert ("Second tree" in figures) == (len(headline.trace.sentences) == 2)
    written = " ".join(label.text or "" for label in figures["Scores"])
    assert all(alternative in written for alternative in headline.alternatives)


@pytest.mark.parametrize(("wish", "outscored"), [({}, False), ({"keep": "regulators"}, True)])
def test_a_headline_that_is_outscored_says_why_it_was_chosen(wish, outscored):
    headline, figures = drawn(load_samples()["merger"].text, realizer="hybrid", **wish)
    chosen, *others = (one.score for one in headline.trace.ranked)
    assert (max(others) > chosen) == outscored
    assert any("come first" in (label.text or "") for label in figures["Scores"]) == outscored


@pytest.mark.parametrize("max_chars", [10, 75])
@pytest.mark.parametrize("text", ODD)
def test_a_fallback_is_drawn_too(text, max_chars):
    assert all(drawn(text, max_chars=max_chars)[1].values())
