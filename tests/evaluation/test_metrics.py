from math import exp, isnan, sqrt

import numpy as np
import pytest
import sacrebleu
from nltk.stem.porter import PorterStemmer
from pytest import approx
from spacy.vectors import Vectors

from headgen.corpus import Row
from headgen.evaluation.metrics import LEXICAL, METRICS, sentence_encoder, word_vectors
from headgen.evaluation.metrics.stemming import rouge_stem
from headgen.evaluation.metrics.tokens import barros_tokens, cut, words
from headgen.evaluation.scorecard import score
from headgen.evaluation.statistics import means


def scores(headline, *references, text="", metrics=LEXICAL):
    card = score([Row(1, text, references)], {"s": [headline]}, metrics)
    return {key: means(card, key)["s"] for key in card.metrics}


def test_rouge_pools_references_stems_and_clips():
    found = scores(
        "Otters return, return to river", "Otter returns home", "River sees otters return"
    )
    assert found["rouge1_recall"] == approx(100 * (2 + 3) / (3 + 4))
    assert found["rouge1_precision"] == approx(100 * 5 / 10)
    assert found["rouge1_f"] == approx(100 * 10 / 17)
    assert found["rouge2_recall"] == approx(100 * 2 / 5)
    assert found["rouge3_recall"] == found["rouge4_f"] == 0
    assert found["rougeL_recall"] == approx(100 * 4 / 7)


def test_headline_and_references_are_cut_at_75_bytes():
    filler = "x" * 75
    assert scores(f"{filler} otters", "otters")["rouge1_recall"] == 0
    assert scores(filler, f"{filler} otters")["rouge1_recall"] == 100
    assert cut("“" + filler) == "“" + "x" * 72
    assert cut("क" * 80) == "क" * 75


def test_nltk_stems_through_the_two_private_methods_that_the_rouge_stemmer_leans_on():
    class WithoutStep4(PorterStemmer):
        def _step4(self, word):
            return word

    assert (PorterStemmer().stem("adoption"), WithoutStep4().stem("adoption")) == (
        "adopt",
        "adoption",
    )
    # Porter's m: how often a vowel is followed by a consonant.
    assert [PorterStemmer()._measure(word) for word in ("tree", "trouble", "private")] == [0, 1, 2]


def test_stems_are_those_of_rouge_155():
    given = "agreement parliament environmental professional adoption opinion dying was skies"
    stems = "agreem parliam environ profess adopt opinion dy was ski"
    assert [rouge_stem(word) for word in given.split()] == stems.split()


@pytest.mark.parametrize(
    ("reference", "half"),
    [
        ("नदी में ऊदबिलाव लौटे।", "ऊदबिलाव लौटे"),
        ("Выдры вернулись в реку", "ВЫДРЫ вернулись"),
        ("水獭回归", "水獭"),
        ("Café São Tomé fermé", "Cafe\u0301 São"),
    ],
)
def test_any_script_is_scored(reference, half):
    assert scores(half, reference)["rouge1_recall"] == 50
    same = scores(reference, reference)
    assert [same[key] for key in ("rouge2_f", "bleu4", "rougeL_nlg")] == approx([100] * 3)


def test_tokens():
    assert words("U.S. pay-off: $3.5m") == ["u", "s", "pay", "off", "3", "5m"]
    assert barros_tokens("“Otter’s” pay-off—$3.5m") == barros_tokens('"otter\'s" pay-off — $ 3.5m')


def test_bleu_clips_and_takes_the_closest_length():
    found = scores("red red fox runs", "red fox runs far off", "a red hen sat on six eggs")
    assert found["bleu1"] == approx(100 * exp(1 - 5 / 4) * 3 / 4)
    assert found["bleu2"] == approx(100 * exp(1 - 5 / 4) * sqrt(3 / 4 * 2 / 3))
    assert found["bleu4"] == 0


def test_corpus_bleu_is_sacrebleus():
    random = np.random.default_rng(0)
    ours, *theirs = (
        [" ".join(random.choice(["Ab", "ab,", "cd", "ef"], random.integers(12))) for _ in range(40)]
        for _ in range(3)
    )
    theirs = [[text + " gh" for text in stream] for stream in theirs]
    card = score(
        [Row(i, "", pair) for i, pair in enumerate(zip(*theirs, strict=True))], {"s": ours}
    )
    assert means(card, "bleu4")["s"] == approx(
        sacrebleu.corpus_bleu(ours, theirs, lowercase=True).score
    )


def test_nlg_evals_rouge_l_takes_recall_and_precision_from_different_references():
    recall, precision = 1, 3 / 4
    expected = 100 * 2.44 * recall * precision / (recall + 1.44 * precision)
    assert scores("a b c d", "a", "a b c x y z")["rougeL_nlg"] == approx(expected)


def test_meteor_matches_stems_and_synonyms_in_the_best_reference():
    found = scores("big otters swim", "no match", "great otter swim home")
    f_mean = 1 * 0.75 / (0.9 * 1 + 0.1 * 0.75)
    assert found["meteor"] == approx(100 * f_mean * (1 - 0.5 * (1 / 3) ** 3))


def test_length_and_new_words():
    found = scores(" Otters  re-enter Aire ", text="The otters enter the Aire.")
    assert [found[key] for key in ("words", "characters", "novel_words")] == [3, 20, 25]


@pytest.mark.parametrize("headline", ["", " \n", "?!"])
def test_nothing_scores_zero(headline):
    found = scores(headline, "Otters return")
    assert {value for key, value in found.items() if METRICS[key].direction == 1} == {0}


def test_word_vector_metrics(monkeypatch):
    table = Vectors(data=np.array([[3, 0], [0, -4], [1, 1]], "f"), keys=["east", "south", "both"])
    monkeypatch.setattr(word_vectors, "_vectors", lambda: table)
    keys = ["embedding_average", "vector_extrema", "greedy_matching"]
    found = scores("East south both unknown", "east", "nowhere", metrics=keys)
    greedy = ((1 + 0 + sqrt(0.5)) / 3 + 1) / 2
    assert [found[key] for key in keys] == approx([80, 60, 100 * greedy])
    assert scores("unknown", "east", metrics=keys)["vector_extrema"] == 0
    assert isnan(scores("east", "nowhere", metrics=keys)["vector_extrema"])


def test_sentence_cosine_takes_the_nearest_reference(monkeypatch):
    vectors = {"a": np.array([1, 0]), "b": np.array([0.6, 0.8]), "c": np.array([0, 1])}
    monkeypatch.setattr(sentence_encoder, "_encoded", vectors.get)
    assert scores("a", "b", "c", metrics=["sentence_cosine"])["sentence_cosine"] == approx(60)
    assert scores("", "b", metrics=["sentence_cosine"])["sentence_cosine"] == 0


def test_no_text_stays_in_the_caches():
    scores("Otters return", "Otters leave")
    assert barros_tokens.cache_info().currsize == 0
