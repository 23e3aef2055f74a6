import pytest

from headgen.language.hindi.gloss import gloss


@pytest.mark.parametrize(
    ("hindi", "glossed"),
    [
        ("पुलिस ने दो लोगों को गिरफ्तार किया।", "police ne 2 people ko arrested."),
        ("ईरान जापान को तेल नहीं बेचेगा।", "Iran Japan ko oil not will sell."),
        ("सरकार ने ‘सुखोई-30’ खरीदा", "government ne 'Sukhoi-30' bought"),
    ],
)
def test_the_form_that_the_adapters_were_trained_on(hindi, glossed):
    assert [sentence.text for sentence in gloss(hindi)] == [glossed]


def test_each_word_has_its_hindi_and_a_sum_stays_whole():
    text = "बैंक को 500 करोड़ रुपये मिले।"
    [sentence] = gloss(text)
    sources = {word.text: text[slice(*word.span)] for word in sentence.words if word.span}
    assert sources["Rs"] == sources["crore"] == "500 करोड़ रुपये"
