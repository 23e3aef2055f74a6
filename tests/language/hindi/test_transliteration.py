import pytest

from headgen.language.hindi.spelling_model import SpellingModel, sounds
from headgen.language.hindi.transliteration import Transliterator, transliterate
from headgen.training.hindi.transliteration import aligned, spelling_rows, title_words


@pytest.mark.parametrize(
    ("hindi", "english"),
    [
        ("मोदी", "Modi"),
        ("इंफ्रास्ट्रक्चर", "infrastructure"),
        ("कनेक्टिविटी", "connectivity"),
        ("नेतन्याहू", "Netanyahu"),
        ("माइक्रोसॉफ़्ट", "Microsoft"),
        ("आरबीआई", "RBI"),
        ("एनआईए", "NIA"),
        ("आरजेडी", "RJD"),
        ("आर.बी.आई.", "RBI"),
    ],
)
def test_a_known_word_is_matched_with_its_capitals(hindi, english):
    best = transliterate(hindi)[0]
    assert (best.text, best.known) == (english, True)


def test_an_unknown_name_is_only_spelled():
    best = transliterate("तिलकपुरा")[0]
    assert (best.text, best.known) == ("Tilakpura", False)


def test_scores_are_ranked_shares():
    scores = [spelling.score for spelling in transliterate("सुनीता")]
    assert len(scores) > 1
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) == pytest.approx(1)


@pytest.mark.parametrize("word", ["", "Modi", "्", "क" * 500])
def test_what_is_no_hindi_word_has_no_spelling(word):
    assert transliterate(word) == ()


def test_every_letter_can_be_spelled():
    assert all(transliterate(f"{letter}ा") for letter in map(chr, range(ord("क"), ord("ह") + 1)))


def test_a_bare_consonant_has_a_vowel_and_a_joined_one_has_none():
    assert sounds("क्रम") == ["क", "र", "@", "म", "@"]


def test_titles_pair_words_only_if_they_are_equally_long():
    titles = [("नई दिल्ली", "New Delhi"), ("चीन का ध्वज", "Chinese flag")]
    assert title_words(titles) == [("नई", "New"), ("दिल्ली", "Delhi")]


def test_a_trained_model_spells_a_new_word():
    letters, vowels = {"क": "k", "म": "m", "ल": "l"}, {"ा": "a", "ी": "i", "ो": "o"}
    syllables = [(c + v, letters[c] + vowels[v]) for c in letters for v in vowels]
    pairs = [(a + b, x + y) for a, x in syllables for b, y in syllables]
    model = SpellingModel(spelling_rows(aligned(pairs, [])))
    assert Transliterator(model, {}).spellings("कोमीला")[0].text == "Komila"
