from benchmarks.inputs import Inputs
from benchmarks.table import Figure, row


def test_a_target_is_missed_if_any_value_misses_it():
    assert row("a", Figure("b", (0.5, 1), "s", most=1)) == "| a | b | 0.5 / 1 s | ≤ 1 |"
    assert "missed" in row("a", Figure("b", (0.5, 1.1), "s", most=1))
    assert "missed" in row("a", Figure("b", (9, 7), least=8))


def test_articles_have_the_length_asked_for_without_a_corpora_folder():
    texts = Inputs().texts(600, 3)
    assert len(set(texts)) == 3
    assert all(540 < len(text.split()) < 660 for text in texts)
    sentence = Inputs().one_sentence(5000)
    assert len(sentence.split()) == 5000 and sentence.count(".") == 1
