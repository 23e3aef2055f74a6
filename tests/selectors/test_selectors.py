import math

import numpy as np
import pytest

from headgen import Article
from headgen.pipeline import select
from headgen.selectors.plm import KERNELS, position_scores
from headgen.settings import Settings

ARTICLE = Article(
    "A storm closed the harbour in Lisbon. "
    "Maria Costa said the ferry was damaged. "
    "The ferry company will repair the ferry in Porto. "
    "Bakers in Madrid raised the price of bread. "
    "The harbour may reopen after the storm."
)


def run(selector, article=ARTICLE, **params):
    return select(article, Settings.of(selector, "prefix", **params), trace=True)


def test_lead_takes_the_first_sentence_and_prefers_no_word():
    selection = run("lead")
    assert selection.ranking == [0]
    assert set(selection.terms) == {"storm", "close", "harbour", "lisbon"}
    assert {selection.weight(word) for word in ARTICLE.sentences[0].words} == {0}


def test_ne_takes_the_names_of_the_opening():
    assert set(run("ne").terms) == {"lisbon", "maria", "costa", "porto"}
    assert set(run("ne", opening=1).terms) == {"lisbon"}


def test_tf_is_the_count_above_a_threshold():
    assert run("tf").terms == pytest.approx({"ferry": 1, "storm": 2 / 3, "harbour": 2 / 3})
    assert list(run("tf", min_count=3).terms) == ["ferry"]
    assert run("tf", max_terms=1).ranking[:2] == [1, 2]


def test_tf_isf_is_equation_2():
    trace = run("tf-isf").trace
    assert trace.cells["ferry"] == pytest.approx({1: math.log(5 / 2), 2: 2 * math.log(5 / 2)})
    assert trace.scores["bread"] == pytest.approx(math.log(5))
    assert run("tf-isf", combine="max").trace.scores["ferry"] == pytest.approx(2 * math.log(5 / 2))


def test_lda_is_repeatable_and_has_the_topics_asked_for():
    first = run("lda", topic_count=2, topic_words=3)
    assert first == run("lda", topic_count=2, topic_words=3)
    assert [len(topic.words) for topic in first.trace.topics] == [3, 3]
    assert sum(topic.share for topic in first.trace.topics) == pytest.approx(1)
    assert next(iter(run("lda", topic_count=1).terms)) == "ferry"


@pytest.mark.parametrize("kernel", KERNELS)
def test_plm_scores_equal_equations_4_and_5(kernel):
    terms = np.random.default_rng(0).integers(0, 6, size=60)  # term 0 is no content word
    seed, width = {1, 2}, 7

    def probability(term, i):
        f = KERNELS[kernel](np.abs(np.arange(len(terms)) - i) / width)
        return f[terms == term].sum() / f[terms != 0].sum()

    expected = [sum(probability(term, i) for term in seed) for i in range(len(terms))]
    scores = position_scores([t in seed for t in terms], list(terms != 0), kernel, width)
    assert scores == pytest.approx(expected, abs=1e-3)


def test_plm_selects_around_its_peaks_within_their_sentences():
    selection = run("plm", seed="own words", seed_words="Bakers, bread", width=2, peaks=1)
    assert selection.ranking[0] == 3
    assert set(selection.terms) == {"baker", "madrid", "raise", "price", "bread"}


def test_plm_widens_its_seed_with_synonyms():
    assert run("plm", seed="own words", seed_words="tempest").trace.seed == ("storm",)
    assert run("plm", seed="own words", seed_words="tempest", synonyms=False).trace.seed == ()


def test_the_preference_for_early_sentences_is_adjustable():
    article = Article(
        "The ferry sank. Rain fell. The ferry company lost money. Company money ran out."
    )
    assert run("tf", article, early_bias=0).ranking[0] == 2
    assert run("tf", article, early_bias=2).ranking[0] == 0


def test_a_selector_without_terms_says_so_and_takes_the_lead():
    selection = run("ne", Article("It rained all day. Then it stopped."))
    assert selection.ranking == [0]
    assert "no terms" in selection.warnings[0]
