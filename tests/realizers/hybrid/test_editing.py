"""What an editor can ask for."""

import pickle
from itertools import permutations
from statistics import median

import pytest

from headgen import Article
from headgen.article.census import stems
from tests.realizers.hybrid.conftest import generate

STORY = """The harbour council approved a new ferry terminal on Tuesday after a long debate with
angry fishermen.

The terminal will cost $40 million. Builders have promised to hire 200 local workers.

Biologists have warned about noise near the seal colony. The mayor welcomed the vote."""


def test_a_word_to_keep_is_kept():
    assert "fishermen" not in generate(STORY, max_chars=55).text
    assert "Tuesday" in generate(STORY, keep="tuesday").text
    assert "$40m" in generate(STORY, keep="cost").text


def test_a_word_that_cannot_be_kept_is_named():
    assert any("zeppelin" in warning for warning in generate(STORY, keep="zeppelin").warnings)


@pytest.mark.parametrize("ban", ["ferry", "approve", "council, terminal"])
def test_a_banned_word_is_in_no_headline_in_any_form(ban):
    headline = generate(STORY, ban=ban)
    for text in (headline.text, *headline.alternatives):
        assert set(stems(ban)).isdisjoint(stems(text))


def test_a_focus_steers_to_a_later_sentence():
    assert generate(STORY, focus="the seals").text == "Biologists warn about noise near seal colony"


def test_title_case_leaves_short_words_and_own_capitals():
    lead = "The iPhone maker opened a state-of-the-art plant in Lisbon on Monday."
    assert (
        generate(lead, case="title").text == "iPhone Maker Opens State-of-the-Art Plant in Lisbon"
    )


def test_samples_have_five_alternatives_and_none_is_part_of_another(sample_texts):
    counts = []
    for text in sample_texts:
        headline = generate(text)
        words = [set(stems(text)) for text in (headline.text, *headline.alternatives)]
        counts.append(len(headline.alternatives))
        assert not any(a <= b for a, b in permutations(words, 2))
    assert median(counts) == max(counts) == 5


def test_asking_for_more_changes_nothing(sample_texts):
    for text in sample_texts:
        plain, traced = generate(text), generate(text, trace=True)
        assert (plain.text, list(plain.alternatives)) == (traced.text, list(traced.alternatives))
        assert pickle.loads(pickle.dumps(plain)) == plain


def test_a_hard_lead_is_all_that_is_parsed():
    article = Article(STORY)
    generate(article)
    assert [bool(sentence._words) for sentence in article.sentences[:2]] == [True, False]
