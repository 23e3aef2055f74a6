from xml.etree import ElementTree

import pytest

from headgen import Article, generate, pipeline
from headgen.core.limit import Limit
from headgen.figures import REALIZER_FIGURES
from headgen.realizers import topics
from headgen.samples import load_samples
from headgen.selectors.selection import Selection
from headgen.settings import Settings
from headgen.topics import Topic, TopicModel, write_model

STORY = Article(
    "The operator has cancelled all crossings after a dispute with the harbour. "
    "Passengers of Lusk Lines were stranded. A lawyer for Lusk Lines blamed the harbour. "
    "Unions say that Lusk Lines owes wages, and that Lusk Lines may sell a vessel."
)
SIGNS = ["lava", "ash", "crater", "magma", "plume"]
ERUPTION = "There was " + ", ".join(SIGNS * 2) + "."


def listed(article, **params):
    return generate(article, "lead", "topics", **params).text.split(", ")


def test_the_list_opens_with_the_main_name_and_has_no_verbs():
    names = listed(STORY, max_chars=200)
    assert names[0] == "Lusk Lines"
    assert "harbour" in names
    assert not {"cancelled", "blamed", "owes", "Lusk", "Lines"} & set(names)


def test_the_selection_weighs_topics():
    params = topics.TopicsParams(selection_weight=5)
    for term in ("vessel", "lawyer"):
        headline = topics.realize(STORY, Selection({term: 1.0}, {0: 1.0}), Limit(), params, False)
        assert term in headline.text.lower().split(", ")[:2]


def test_names_are_whole_and_said_once():
    names = listed("They met Ana Reyes in Turkey. Later Reyes left Turkey with a Turkish pilot.")
    assert "Ana" not in names
    assert sum("Reyes" in name for name in names) == sum("Turk" in name for name in names) == 1


@pytest.mark.parametrize("realizer", ["topics", "topiary"])
def test_rejected_topics_are_left_out(realizer):
    assert "Lusk" in generate(STORY, "lead", realizer).text
    assert "Lusk" not in generate(STORY, "lead", realizer, rejected_topics="x, LUSK ,").text


def test_an_article_without_topics_gets_its_opening_and_a_warning():
    headline = generate("It is what it is.", "lead", "topics")
    assert headline.text == "It is what it is"
    assert "No topic" in headline.warnings[0]


def test_an_inferred_topic_is_marked_and_is_never_a_proper_name(tmp_path, monkeypatch):
    support = dict.fromkeys(SIGNS, 5.0)
    known = {name.lower(): Topic(name, support) for name in ("volcano", "Etna")}
    write_model(TopicModel(100, frozenset({"there", "was"}), {}, known), tmp_path / "model")
    monkeypatch.setenv("HEADGEN_TOPIC_MODEL", str(tmp_path / "model"))
    headline = generate(ERUPTION, "lead", "topics")
    [piece] = [piece for piece in headline.pieces if piece.rewrite == "inferred topic"]
    assert (piece.text.lower(), piece.span) == ("volcano", None)
    assert '"volcano" is not in the article' in headline.warnings[0]
    assert "volcano" not in generate(ERUPTION, "lead", "topics", infer_topics=False).text.lower()


def test_topiary_puts_what_the_sentence_lacks_before_it():
    opening, sentence = generate(STORY, "lead", "topiary").text.split("] ")
    assert opening.startswith("[Lusk Lines")
    assert sentence.startswith("Operator")
    assert not set(opening[1:].lower().split(", ")) & set(sentence.lower().split())


def test_topiary_with_no_room_for_topics_keeps_the_trimmers_sentence():
    for sample in load_samples().values():
        article = Article(sample.text)
        text = generate(article, "lead", "topiary", topic_share=0).text
        assert text.endswith(generate(article, "lead", "trimmer").text)


@pytest.mark.parametrize("realizer", ["topics", "topiary"])
@pytest.mark.parametrize("text", [STORY.text, "It is.", "AT&T paid <b>$5</b> to AT&T."])
def test_figures_draw_any_article(realizer, text):
    article, settings = Article(text), Settings.of("lead", realizer)
    selection = pipeline.select(article, settings)
    headline = pipeline.realize(article, selection, settings, trace=True)
    for figure in REALIZER_FIGURES[realizer](article, selection, headline)[:2]:
        drawn = " ".join(ElementTree.fromstring(figure.body().markup).itertext())
        assert ("Lusk Lines" in drawn) == ("Lusk Lines" in text)
        assert bool(figure.shading().strengths) == (text != "It is.")
