"""The factored models and equations 6 and 7, against values worked out on paper."""

from math import log

import pytest

from headgen import Article
from headgen.realizers.hana import HanaParams
from headgen.realizers.hana.frames import Draft, Fill
from headgen.realizers.hana.models import (
    LEMMA,
    START,
    SYNSET,
    FactoredModel,
    Factors,
    models_of,
    trigrams,
)
from headgen.realizers.hana.ranking import rank

CAR, AUTO = Factors("car", "car", "NOUN", "n1"), Factors("auto", "auto", "NOUN", "n1")
BUS, STOPS = Factors("bus", "bus", "NOUN", "n2"), Factors("stops", "stop", "VERB", "v1")
MODEL = FactoredModel([(START, START, CAR), (START, CAR, STOPS)], LEMMA, LEMMA, SYNSET)


def test_back_off_goes_from_lemmas_to_synsets_to_counts():
    # Add-one gives 2/5. Each context seen once then halves the distance to 1.
    assert MODEL.probability(START, BUS, STOPS) == pytest.approx(0.4)
    assert MODEL.probability(BUS, AUTO, STOPS) == pytest.approx(0.7)
    assert MODEL.probability(START, AUTO, STOPS) == pytest.approx(0.85)
    assert MODEL.probability(START, CAR, STOPS) == pytest.approx(0.925)


@pytest.mark.parametrize("previous", [START, CAR, AUTO, BUS])
def test_probabilities_sum_to_one(previous):
    assert sum(MODEL.probabilities(START, previous, ["car", "stop", "unseen"])) == pytest.approx(1)


@pytest.mark.parametrize("weights", [(0.25, 0.25, 0.5), (1, 0, 0), (0.1, 0.7, 0.2)])
@pytest.mark.parametrize(("preset", "power"), [({}, 1 / 3), (HanaParams.PRESETS["paper"], 1)])
def test_a_sentence_is_scored_by_equations_6_and_7(weights, preset, power):
    article = Article("Otters eat fish. Herons eat frogs.")
    models, words = models_of(article), article.sentences[0].words
    params = HanaParams(*weights, **{"background": 0} | preset)
    [candidate] = rank([Draft(0, (Fill("subject", words),))], models, params)

    def word_probability(gram):
        pairs = zip(weights, models.ranking, strict=True)
        return sum(weight * model.probability(*gram) ** power for weight, model in pairs)

    expected = sum(log(word_probability(gram)) for gram in trigrams(words))
    assert candidate.log_probability == pytest.approx(expected)
    assert sum(candidate.shares) == pytest.approx(1)
    assert [share > 0 for share in candidate.shares] == [weight > 0 for weight in (*weights, 0)]
