import re

import pytest

from headgen import HeadgenError
from headgen.hindi.translation import translate


def english(hindi):
    return " ".join(sentence.text for sentence in translate(hindi))


@pytest.mark.parametrize(
    ("hindi", "in_order"),
    [
        ("ईरान जापान को तेल बेचेगा।", "Iran will sell oil to Japan"),
        ("नेपाल को भूटान ने हराया।", "Bhutan (beat|defeated) Nepal"),
        ("सरकार ने नए पुल को मंजूरी नहीं दी।", "gov.*not approve.* new bridge"),
        ("रेलवे ने दस नई ट्रेनें चलाने का फैसला किया है।", "decided to run (10|ten) new trains"),
        ("मंत्री ने कहा कि स्कूल कल खुलेंगे।", "said .*school.* will .*open.* tomorrow"),
    ],
)
def test_clauses_take_english_order_and_tense(hindi, in_order):
    assert re.search(in_order, english(hindi), re.IGNORECASE)


def test_each_word_keeps_its_source_and_its_rivals():
    text = "  पुलिस ने झुमरूपुर में दो चोरों को गिरफ्तार किया।"
    [sentence] = translate(text)
    sources = {word.text.lower(): text[slice(*word.span)] for word in sentence.words if word.span}
    assert sources["police"] == "पुलिस" and sources["arrested"] == "गिरफ्तार किया"
    [guessed] = [word for word in sentence.words if word.transliterated]
    assert text[slice(*guessed.span)] == "झुमरूपुर" and guessed.text.startswith("Jh")
    assert any(len(word.choices) > 1 for word in sentence.words)


def test_only_the_sentences_asked_for_are_translated_and_each_by_itself():
    text = "पुल टूट गया। सड़क बंद है। दिल्ली में बारिश जारी है।"
    every = translate(text)
    assert ["Delhi" in sentence.text for sentence in every] == [False, False, True]
    assert [s.span for s in translate(text, 2)] == [s.span for s in every[:2]]


def test_a_sentence_without_an_end_is_read_in_parts():
    text = "पुलिस ने चोर को पकड़ा और " * 40
    assert translate(text)[-1].span[1] == len(text.strip())


def test_without_the_model_it_says_how_to_get_it(no_models):
    with pytest.raises(HeadgenError, match="headgen fetch"):
        translate("पुल टूट गया।")
