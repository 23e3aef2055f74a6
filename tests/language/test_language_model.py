import numpy as np
import pytest

from headgen import HeadgenError
from headgen.article import Article
from headgen.language.language_model import headline_model, read_table, story_model, tokenize


def test_numbers_become_classes_and_punctuation_goes():
    tokens = tokenize("'U.S. firm' won't pay $1,200.5 mln, in 2019")
    assert tokens == "u.s. firm wo n't pay $ <number> million in <year>".split()


def test_text_is_split_as_words_are():
    text = "O'Hara's U.S.-led group can't sell 8% of AT&T for $3.5 billion, a 10-year low."
    words = [word for word in Article(text).sentences[0].words if not word.is_punct]
    assert [[token] for token in tokenize(text)] == [tokenize(word.text) for word in words]


def test_the_headline_model_prefers_headline_order():
    score = headline_model().log_prob
    assert score(tokenize("Zorblat to cut jobs")) > score(tokenize("jobs Zorblat cut to")) > -100


def test_an_unknown_word_is_rare_but_possible_in_a_story():
    score = story_model().log_prob
    assert score(["the"]) > score(["harbour"]) > score(["zorblat"]) > -25


def test_a_table_of_another_format_is_refused(tmp_path):
    np.savez(tmp_path / "table.npz", version=0)
    with pytest.raises(HeadgenError, match="headgen train"):
        read_table(tmp_path / "table.npz")
