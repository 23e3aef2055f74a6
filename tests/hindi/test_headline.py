"""The default headline, by the Hindi writer, and the Hindi judge's verdict."""

import re

import pytest

from headgen import Article, HeadgenError, check, generate
from headgen.checks import review
from headgen.core.verdict import Reason
from headgen.samples import load_samples

SAMPLES = load_samples("hi")
MATCH = "नेपाल को भूटान ने रविवार को फुटबॉल प्रतियोगिता के फाइनल में दो गोल से हराया।"


@pytest.mark.parametrize(
    ("hindi", "told"),
    [
        (MATCH, "Bhutan (beats?|defeats?) Nepal"),
        ("राज्य सरकार इस साल किसानों का कर्ज माफ नहीं करेगी।", r"\b(not|no|won't)\b"),
        ("राष्ट्रपति ने कहा कि ईरान को इस हमले की भारी कीमत चुकानी होगी।", "Iran .*pay"),
        ("विपक्ष ने मंत्री पर रिश्वत लेने का आरोप लगाया है।", "Opposition (accuses|alleges)"),
        ("सरकार ने बाढ़ राहत के लिए 250 करोड़ रुपये मंजूर किए।", "Rs 250 crore"),
    ],
)
def test_it_keeps_roles_negations_sources_and_sums(hindi, told):
    assert re.search(told, generate(hindi).text, re.IGNORECASE)


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_every_name_and_number_has_a_hindi_source(sample):
    for piece in generate(sample.text, max_chars=60).pieces[1:]:
        assert piece.span or (piece.text == piece.text.lower() and not re.search(r"\d", piece.text))
        assert piece.text not in ("ne", "ko", "se", "ki")


def test_it_obeys_the_writers_parameters():
    assert "Nepal" not in generate(MATCH, ban="Nepal").text
    assert "Final" in generate(MATCH, case="title", keep="final").text


def test_a_search_that_finds_nothing_is_an_error(monkeypatch):
    monkeypatch.setattr("headgen.realizers.writer.drafting.search", lambda *_: [])
    with pytest.raises(HeadgenError, match="No headline fits"):
        generate(MATCH)


def test_the_judge_tells_a_mistranslation_from_a_right_one():
    article = Article(MATCH)
    right, wrong = (
        review(article, f"{winner} beat {loser} by 2 goals in football final")
        for winner, loser in (("Bhutan", "Nepal"), ("Nepal", "Bhutan"))
    )
    assert not right.findings and right.judgement.true > wrong.judgement.true
    assert Reason.UNSUPPORTED in wrong.verdict.reasons


def test_a_changed_number_is_found_with_its_hindi_evidence():
    article = Article(SAMPLES["rains"].text)
    assert not check(article, generate(article))
    [finding] = check(article, "Floods kill 41 people")
    assert finding.kind == "number"
    assert all(article.text[slice(*span)] for span in finding.evidence)


def test_a_dropped_negation_is_doubted_with_its_hindi_sentence():
    article = Article(SAMPLES["fares"].text)
    [finding] = check(article, "Government will increase bus fares this year")
    assert any("नहीं" in article.text[slice(*span)] for span in finding.evidence)
