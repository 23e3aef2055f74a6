"""What HanaNLG writes, by default and as published."""

import gc
import weakref
from xml.etree import ElementTree

import pytest

from headgen import Article, generate, pipeline
from headgen.figures import hana
from headgen.realizers.hana.frames import frames_of
from headgen.realizers.hana.models import models_of
from headgen.samples import load_samples
from headgen.settings import Settings

STORY = Article(
    "The harbour council approved a new ferry terminal on Monday. Local fishermen opposed the "
    "terminal. The mayor praised the council. Engineers will build the terminal near the old pier."
)


def written(text, selector="lead", **options):
    return generate(text, selector, "hana", **options).text


def candidates(text, selector="tf", **options):
    return generate(text, selector, "hana", trace=True, **options).trace.candidates


@pytest.mark.parametrize(
    ("sentence", "headline"),
    [
        ("The council approved the budget on Monday.", "Council approves budget"),
        ("The farmers have sold the cattle.", "Farmers sell cattle"),
        ("France and Spain signed a treaty.", "France and Spain sign treaty"),
        ("The mayor was arrested by the police.", "Mayor arrested by police"),
        ("The council did not approve the budget.", "Council did not approve budget"),
        ("The council may close the library.", "Council may close library"),
        ("The bank will pay $12 a share.", "Bank will pay $12 a share"),
        ("The firm sold 900 vans last year.", "Firm sold 900 vans"),
        ("The company built the bridge in 1962.", "Company built bridge in 1962"),
        ("The mayor denied that the city lost the money.", "Mayor denies city lost money"),
    ],
)
def test_the_verb_is_inflected_and_keeps_its_meaning(sentence, headline):
    assert written(sentence) == headline


@pytest.mark.parametrize(
    ("sentence", "word"),
    [
        ("The regional council will not close the old library in the spring.", "will not"),
        ("The mayor denied that the city lost the money.", "denies"),
        ("The union will strike if the talks fail.", "if"),
        ("No official said that the dam failed.", "No official"),
        ("The police arrested the alleged thief near the station.", "alleged"),
    ],
)
def test_no_candidate_drops_what_limits_the_claim(sentence, word):
    texts = [text for chars in range(20, 80, 5) for text in candidates(sentence, max_chars=chars)]
    assert texts
    assert all(word in text for text in texts)


def test_only_the_articles_subjects_verbs_and_objects_are_joined():
    joined = set()
    for candidate in candidates(STORY, two_clauses=False, early_bias=0).values():
        subject, verb, thing = candidate.draft.fills[:3]
        joined.add((subject.words[-1].lemma, verb.verb, thing.words[-1].lemma))
    assert len(joined) > 1
    assert joined <= {
        ("council", "approve", "terminal"),
        ("fisherman", "oppose", "terminal"),
        ("mayor", "praise", "council"),
        ("engineer", "build", "terminal"),
    }


def test_a_reporting_verb_moves_before_its_clause_and_can_be_turned_off():
    text = "The river flooded the village, the police said."
    assert "Police say river flooded village" in candidates(text)
    assert list(candidates(text, reporting=False)) == ["River floods village"]


def test_two_clauses_are_joined_and_can_be_turned_off():
    text = "The council closed the library. Angry readers occupied the building."
    assert (
        written(text, "tf", min_count=1) == "Council closes library; angry readers occupy building"
    )
    assert ";" not in written(text, "tf", min_count=1, two_clauses=False)
    assert written("The council closed the library and sold the books.") == (
        "Council closes library and sells books"
    )


def test_the_selection_decides_what_is_said():
    def about(words):
        options = {"seed": "own words", "peaks": 1, "lead_weight": 0, "two_clauses": False}
        return written(STORY, "plm", seed_words=words, width=1, **options)

    assert "fishermen" in about("fishermen")
    assert "Engineers" in about("engineers")


def test_the_paper_preset_fills_lexicon_frames_and_ranks_by_terms_then_probability():
    ranked = list(candidates(STORY, "lead", preset="paper").values())
    keys = [(candidate.draft.content, candidate.log_probability) for candidate in ranked]
    assert len(set(keys)) > 1
    assert keys == sorted(keys, reverse=True)
    for candidate in ranked:
        [verb] = [fill for fill in candidate.draft.fills if fill.frame]
        assert verb.verb == "approve"
        assert verb.frame in frames_of("approve")
        assert len(candidate.draft.fills) == 2 + len(verb.frame.slots)


def test_with_no_selected_verb_the_most_frequent_serves():
    text = "Oslo sold ships. Bergen buys fish. Norway buys grain."
    assert " buys" in written(text, "ne", preset="paper", verbs=1)


def test_a_text_without_a_verb_is_quoted_with_a_warning():
    headline = generate("Floods in the north", "lead", "hana")
    assert headline.text == "Floods in the north"
    assert "No verb frame" in headline.warnings[0]


def test_models_are_trained_once_and_do_not_keep_the_article_alive():
    article = Article("The council closed the library.")
    assert models_of(article) is models_of(article)
    reference = weakref.ref(article)
    del article
    gc.collect()
    assert reference() is None


@pytest.mark.parametrize("preset", [None, "paper"])
@pytest.mark.parametrize("text", [load_samples()["merger"].text, "AT&T sold <b> for $6.", "Floods"])
def test_figures_show_the_headlines_words(text, preset):
    article, settings = Article(text), Settings.of("tf", "hana", preset=preset)
    selection = pipeline.select(article, settings, trace=True)
    headline = pipeline.realize(article, selection, settings, trace=True)
    for figure in hana.figures(article, selection, headline):
        drawn = "".join(ElementTree.fromstring(figure.body().markup).itertext()).lower()
        expected = headline.text.lower().split() if headline.trace.candidates else ["no verb frame"]
        assert all(word.strip(";,") in drawn for word in expected)
