import pytest

from headgen.hindi.translation import translate


@pytest.mark.parametrize(
    ("hindi", "english"),
    [
        ("ईरान जापान को तेल बेचेगा।", "Iran will sell oil to Japan."),
        ("नेपाल को भूटान ने हराया।", "Bhutan beat Nepal."),
        ("सरकार ने नए पुल को मंजूरी नहीं दी।", "Government did not approve new bridge."),
        ("एक किसान बाघ द्वारा मारा गया।", "A farmer was killed by tiger."),
        ("रेलवे ने दस नई ट्रेनें चलाने का फैसला किया है।", "Railways have decided to run 10 new trains."),
        ("मंत्री ने कहा कि स्कूल कल खुलेंगे।", "Minister said that schools will open tomorrow."),
        ("सरकार को स्कूल खोलना चाहिए।", "Government should open school."),
        ("पुल बनाया जा रहा है।", "Bridge is being built."),
    ],
)
def test_clauses_take_english_order_tense_and_voice(hindi, english):
    assert translate(hindi).text == english


def test_each_word_keeps_its_source_and_its_rivals():
    text = "  पुलिस ने झुमरूपुर में दो चोरों को गिरफ्तार किया।"
    [sentence] = translate(text).sentences
    sources = {word.text: text[slice(*word.span)] for word in sentence.words if word.span}
    assert sources["Police"] == "पुलिस" and sources["arrested"] == "गिरफ्तार किया"
    [guessed] = [word for word in sentence.words if word.transliterated]
    assert text[slice(*guessed.span)] == "झुमरूपुर" and guessed.text.startswith("Jh")
    for word in sentence.words:
        scores = [choice.score for choice in word.choices]
        assert scores == sorted(scores, reverse=True) and sum(scores) < 1.01
    assert any(len(word.choices) > 1 for word in sentence.words)


def test_only_the_sentences_asked_for_are_translated():
    text = "पुल टूट गया। सड़क बंद है। बारिश जारी है।"
    assert len(translate(text).sentences) == 3
    assert translate(text, 2).sentences == translate(text).sentences[:2]


def test_a_sentence_without_an_end_loses_no_clause():
    assert translate("पुलिस ने चोर को पकड़ा और " * 100).text.count("caught") == 100
