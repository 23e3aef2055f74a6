import random

import pytest

from headgen.core.limit import Limit
from headgen.hindi.headline import ADDED, TRANSLITERATED, hindi_headline
from headgen.hindi.headline.fallback import TOPICS_ONLY

WORDING = {
    "दो चोरों को पुलिस ने सोमवार को गिरफ्तार किया।": "Police arrest two thieves",
    "नेपाल को भूटान ने तीन विकेट से हराया।": "Bhutan beats Nepal by three wickets",
    "ईरान जापान को तेल बेचेगा।": "Iran to sell oil to Japan",
    "एक किसान बाघ द्वारा मारा गया।": "Farmer killed by tiger",
    "नए अस्पताल का उद्घाटन कल मुख्यमंत्री करेंगे।": "CM to inaugurate new hospital tomorrow",
    "रेलवे ने दस नई ट्रेनें चलाने का फैसला किया है।": "Railways decide to run ten new trains",
    "सरकार ने समय सीमा बढ़ाकर 30 जून कर दी है।": "Govt extends deadline to June 30",
    "राष्ट्रपति ने किसानों से अपील की कि वे पानी बचाएं।": "President urges farmers to save water",
    "विपक्ष ने सरकार पर आरोप लगाया कि वह आंकड़े छिपा रही है।": "Opposition accuses Govt of hiding data",
    "विदेश सचिव का कहना है कि वार्ता जारी रहेगी।": "Talks to continue, says Foreign Secretary",
    "दो मजदूरों की खदान में मौत हो गई।": "Two workers die in mine",
    "भारत ने जीता मैच": "India wins match",
    "पुलिस ने चोर को जेल भेजा।": "Police send thief to jail",
}
# A sentence, a word of its assertion, and what must come with that word.
QUALIFIED = [
    ("सरकार इस साल किसानों का कर्ज माफ नहीं करेगी।", "waive", "not"),
    ("वित्त मंत्री रमेश वर्मा ने कहा है कि सरकार कर नहीं बढ़ाएगी।", "increase", "not increase tax"),
    ("वित्त मंत्री रमेश वर्मा ने कहा है कि बैंक बंद होंगे।", "close", "Verma|Minister"),
    ("पुलिस के अनुसार चालक ने शहर में बस चुराई।", "steals", "police"),
    ("बताया जा रहा है कि कंपनी कारखाना बंद करेगी।", "close", "report"),
    ("अगर बारिश हुई तो पटना में मैच स्थगित किया जाएगा।", "postponed", "if rain"),
    ("सरकार ने बात नहीं मानी तो किसान सड़क बंद करेंगे।", "close", "if Govt does not"),
    ("जो किसान पराली जलाएंगे, उन पर जुर्माना लगाया जाएगा।", "burn", "if"),
    ("मंत्री ने कथित तौर पर कंपनी से रिश्वत ली।", "takes", "allegedly"),
    ("पुलिस ने कथित घोटाले की जांच की।", "probe", "alleged"),
    ("सरकार पेट्रोल की कीमत बढ़ा सकती है।", "increase", "may"),
    ("केरल में भारी बारिश होने की संभावना है।", "fall", "expected"),
    ("जयपुर में बस दुर्घटना में कम से कम बारह लोगों की मौत हो गई।", "12", "At least"),
    ("जयपुर में बस दुर्घटना में 30 से अधिक छात्र घायल हो गए।", "30", "Over"),
    ("किसी भी छात्र को स्कूल से नहीं हटाया जाएगा।", "removed", "No student"),
    ("न तो भारत और न ही चीन ने समझौते पर हस्ताक्षर किए।", "sign", "Neither India nor China"),
    ("सरकार ने इस खबर का खंडन किया कि बैंक बंद होंगे।", "close", "denies"),
    ("मंत्री ने यह नहीं कहा कि चुनाव टलेंगे।", "deferred", "not say"),
    ("पुलिस ने बैंक में कथित रूप से हुए घोटाले की जांच की।", "probe", "alleged"),
    ("क्या सरकार स्कूल खोलेगी?", "open", "?"),
    ("अदालत ने पूर्व मंत्री को बरी किया।", "acquits", "former"),
]


@pytest.mark.parametrize(("hindi", "english"), WORDING.items())
def test_headlines_read_subject_verb_object(hindi, english):
    assert hindi_headline(hindi, Limit()).text == english


@pytest.mark.parametrize(("hindi", "assertion", "qualifier"), QUALIFIED)
def test_no_limit_parts_an_assertion_from_its_qualifier(hindi, assertion, qualifier):
    assert assertion in hindi_headline(hindi, Limit()).text
    for chars in range(10, 76, 3):
        headline = hindi_headline(hindi, Limit(chars))
        for text in (headline.text, *headline.alternatives):
            if assertion in text and not headline.warnings:
                assert any(option in text for option in qualifier.split("|")), text


def test_what_the_story_repeats_outlasts_what_it_does_not():
    lead = "सरकार ने किसानों के लिए बैंकों के जरिए नई योजना शुरू की। "
    farmers = hindi_headline(lead + "किसानों, किसानों और किसानों की बात। " * 2, Limit(38))
    banks = hindi_headline(lead + "बैंकों, बैंकों और बैंकों की बात। " * 2, Limit(38))
    assert "farmers" in farmers.text and "banks" in banks.text


def test_a_label_before_the_story_is_passed_over():
    story = "खास खबर\n\nपुलिस ने दो चोरों को गिरफ्तार किया।"
    assert hindi_headline(story, Limit()).text == "Police arrest two thieves"


def test_when_no_statement_fits_only_topics_are_named():
    headline = hindi_headline("सरकार किसानों का कर्ज माफ नहीं करेगी।", Limit(15))
    assert headline.warnings == (TOPICS_ONLY,) and "waive" not in headline.text


def test_pieces_and_trace_point_into_the_hindi():
    text = "मंत्री ने कल कहा कि पुलिस ने झुमरूपुर में चोर को पकड़ा।"
    headline = hindi_headline(text, Limit(), trace=True)
    sources = {piece.rewrite: piece.span for piece in headline.pieces}
    assert text[slice(*sources[TRANSLITERATED])] == "झुमरूपुर" and sources[ADDED] is None
    assert [word.text for word in headline.trace.words] == [p.text for p in headline.pieces]
    roles = {(text[slice(*p.span)], p.role) for p in headline.trace.phrases if p.kept}
    assert {("पुलिस ने", "subject"), ("चोर को", "object"), ("पकड़ा", "verb")} <= roles
    assert hindi_headline(text, Limit()).trace is None


def test_any_devanagari_gets_a_headline_within_the_limit():
    sentences = [*WORDING, *(hindi for hindi, _, _ in QUALIFIED)]
    words = " ".join(sentences).split() + list(',-()?:"ंा्ॐऽ') + ["वाले", "बिना", "करते हुए", "x"]
    rng = random.Random(0)
    for _ in range(300):
        text = " ".join(rng.choices(words, k=rng.choice((1, 2, 5, 20, 200)))) + " क"
        limit = Limit(rng.choice((10, 30, 75, 500)), rng.choice((1, 4, 12, 80)))
        headline = hindi_headline(text, limit, trace=True)
        assert headline.text and limit.fits(headline.text), text
        assert all(map(limit.fits, headline.alternatives)), text
        assert all(0 <= p.span[0] <= p.span[1] <= len(text) for p in headline.pieces if p.span)


@pytest.mark.parametrize(
    "text", ["के", "ने भी", "आज", "क" * 1000, "दिल्ली के " * 50 + "बिहार में बम फटा"]
)
def test_text_without_a_statement_still_gets_a_word(text):
    assert hindi_headline(text, Limit()).text.isascii() and hindi_headline(text, Limit()).text
