from xml.etree import ElementTree

import pytest

from headgen import Article, pipeline
from headgen.figures import REALIZER_FIGURES, SELECTOR_FIGURES
from headgen.figures.marked_article import marked_article, term_shading
from headgen.figures.svg import svg_file
from headgen.figures.theme import BLUE, METHOD_COLOURS, plotly_text
from headgen.realizers import REALIZERS
from headgen.samples import load_samples
from headgen.selectors import SELECTORS
from headgen.settings import Settings

ARTICLES = {
    "sample": Article(load_samples()["merger"].text),
    "one word": Article("Floods"),
    "no content": Article("It is what it is."),
    "markup": Article('AT&T paid $5 for <script>"x"</script>.\n\nAT&T then sold <b> for $6.'),
}


def run(article, selector, **params):
    settings = Settings.of(selector, "prefix", **params)
    selection = pipeline.select(article, settings, trace=True)
    return selection, pipeline.realize(article, selection, settings, trace=True)


def labels(figure):
    drawing = ElementTree.fromstring(svg_file(figure.body()))
    return [label.text for label in drawing.iterfind(".//{*}text")]


def test_every_method_has_figures_and_a_colour_of_its_own():
    assert SELECTOR_FIGURES.keys() == SELECTORS.keys()
    assert REALIZER_FIGURES.keys() == REALIZERS.keys()
    assert METHOD_COLOURS.keys() >= {*SELECTORS, *REALIZERS}
    assert len(set(METHOD_COLOURS.values())) == len(METHOD_COLOURS)


@pytest.mark.parametrize("selector", SELECTORS)
@pytest.mark.parametrize("name", ARTICLES)
def test_any_article_is_drawn_and_marked_without_a_change_to_its_text(name, selector):
    article = ARTICLES[name]
    selection, headline = run(article, selector)
    [figure] = SELECTOR_FIGURES[selector](article, selection)
    assert labels(figure)
    assert labels(REALIZER_FIGURES["prefix"](article, selection, headline)[0])
    shading = figure.shading() if figure.shading else term_shading(article, selection)
    marked = ElementTree.fromstring(svg_file(marked_article(article, headline, shading, BLUE)))
    paragraphs = ["".join(p.itertext()) for p in marked.iterfind(".//{*}p")]
    assert "\n\n".join(paragraphs) == article.text
    assert "".join(b.text for b in marked.iterfind(".//{*}b")) == headline.text


def test_tf_draws_counts_and_the_threshold():
    article = Article("Otters chase otters. Otters like fish.")
    [figure] = SELECTOR_FIGURES["tf"](article, run(article, "tf", min_count=3)[0])
    assert labels(figure)[:2] == ["otters", "3"]
    assert "threshold 3" in labels(figure)


def test_plm_says_when_the_seed_is_absent():
    article = ARTICLES["sample"]
    selection, _ = run(article, "plm", seed="own words", seed_words="zeppelin")
    assert "No seed word was found" in labels(SELECTOR_FIGURES["plm"](article, selection)[0])[0]


def test_plotly_labels_hide_tags_dollars_and_templates():
    assert plotly_text("<b>$5 %{x}") == "&lt;b&gt;&#36;5 &#37;{x}"
