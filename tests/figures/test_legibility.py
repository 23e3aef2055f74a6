from xml.etree import ElementTree

import pytest

from headgen import Article
from headgen.figures import lettering, svg
from headgen.figures.line_up import realizers_beside, write_entry
from headgen.realizers import DEFAULT_REALIZER
from headgen.selectors import SELECTORS
from headgen.settings import Settings
from tests.figures.long_lead import LONG_LEAD

ARTICLE = Article(LONG_LEAD)
PAIRS = [(name, "prefix") for name in SELECTORS]
PAIRS += [("lead", name) for name in realizers_beside(DEFAULT_REALIZER)]


def entry(selector, realizer, article=ARTICLE, **params):
    return write_entry(article, Settings.of(selector, realizer, **params))


def labels(markup):
    return ["".join(t.itertext()) for t in ElementTree.fromstring(markup).iterfind(".//{*}text")]


def runs(markup, attribute):
    spans = ElementTree.fromstring(markup).iterfind(".//{*}tspan")
    return " ".join(span.text for span in spans if span.get(attribute)).split()


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_main_figures_fit_a_slide_and_all_text_is_level_and_of_one_size(pair):
    for figures in entry(*pair).figures:
        assert not any("rotate" in one.still() for one in figures)
        assert all(one.still().count("font-size") == 1 for one in figures)
        *_, width, height = ElementTree.fromstring(figures[0].still()).get("viewBox").split()
        assert int(width) <= svg.WIDTH and int(height) <= svg.HEIGHT


def test_each_step_of_the_tree_has_every_word_and_strikes_those_that_are_cut():
    made = entry("lead", "trimmer")
    words = [word for word in ARTICLE.sentences[0].words if not word.is_punct]
    sizes = set()
    for step, drawn in zip(made.headline.trace.steps, made.figures[1][0].body, strict=True):
        markup, cut = drawn.draw().markup, [w.text for w in words if w.index in step.deleted]
        assert runs(markup, "text-decoration") == cut
        assert runs(markup, "font-weight") == [w.text for w in words if w.index not in step.deleted]
        sentence = ElementTree.fromstring(f"<p>{drawn.sentence()}</p>")
        assert "".join(sentence.itertext()) == ARTICLE.sentences[0].text
        assert [word.text for word in sentence.iter("del")] == cut
        sizes.add(ElementTree.fromstring(markup).get("viewBox"))
    assert len(sizes) == 1


def test_a_step_that_cuts_a_pp_from_a_clause_does_not_call_it_a_clause():
    story = Article("Farmers left the valley because prices fell in Port Averill.")
    steps = entry("lead", "trimmer", story, max_chars=20, trailing_pps=False).figures[1][0].body
    named = [step.label.split(" (")[0] for step in steps if "3d" in step.label]
    assert named == [
        "Step 3d, PP in a trailing SBAR: cuts “in Port Averill”",
        "Step 3d, trailing SBAR: cuts “because prices fell”",
    ]


@pytest.mark.parametrize("params", [{}, {"preset": "stat2", "window_words": 120}])
def test_the_trellis_spells_out_each_word_of_its_path(params):
    made = entry("lead", "hmm", **params)
    trace, shown = made.headline.trace, labels(made.figures[1][0].still())
    assert all(trace.states[state].text in shown for state in trace.ranked[0].path.states)
    assert "…" not in "".join(shown)


@pytest.mark.parametrize("selector", ["plm", "tf", "tf-isf", "lda"])
def test_a_term_is_shown_as_the_article_writes_it(selector):
    story = Article("Voters resent taxes on top of taxes. Ministers agree. Little will change.")
    shown = " ".join(labels(entry(selector, "prefix", story).figures[0][0].still()))
    assert "taxes" in shown and "taxis" not in shown


def test_long_labels_keep_both_ends_and_wrapped_text_keeps_every_word():
    label = lettering.fitted("International Olympic Committee 2004", 150)
    assert label.startswith("Intern") and label.endswith("2004") and lettering.width(label) <= 150
    lines = lettering.wrapped(LONG_LEAD, 200)
    assert " ".join(lines).split() == LONG_LEAD.split()
    assert max(map(lettering.width, lines)) <= 200.01
    assert lettering.listed(["oats", "barley", "rye", "millet"], 100) == "oats, barley +2"
