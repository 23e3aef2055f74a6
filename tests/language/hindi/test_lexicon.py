import gzip

import pytest

from headgen.core.errors import HeadgenError
from headgen.language.hindi.lexicon import look_up, matches, segment, translations
from headgen.language.hindi.script import fold
from headgen.language.hindi.stems import lemma, stem, verb_lemma
from headgen.language.hindi.story_model import story_log_probs
from headgen.language.hindi.tables import read_rows
from headgen.language.hindi.tokens import tokenize


def gloss(text):
    return [
        match.translations[0].english for match in segment(tokenize(text)) if match.translations
    ]


@pytest.mark.parametrize(
    ("form", "infinitive"),
    [
        ("किया", "करना"),
        ("गयीं", "जाना"),
        ("देंगे", "देना"),
        ("पहुँचेगी", "पहुंचना"),
        ("बताया", "बताना"),
        ("जीतकर", "जीतना"),
        ("ढहे", "ढहना"),
        ("योजना", None),
    ],
)
def test_verb_forms_reach_their_infinitive(form, infinitive):
    assert verb_lemma(fold(form)) == infinitive


def test_nouns_reach_their_lemma_and_stem():
    assert lemma("घटनाओं") == "घटना"
    assert stem("कंपनियों") == stem("कंपनी")


@pytest.mark.parametrize(
    ("hindi", "english", "pos"),
    [
        ("मोदी", "Modi", "name"),
        ("घोषणा की", "announce", "verb"),
        ("गिरफ़्तार किया", "arrest", "verb"),
        ("किसानों", "farmers", "noun"),
        ("नदियों", "rivers", "noun"),
        ("खेलेगा", "play", "verb"),
        ("राजनाथ सिंह", "Rajnath Singh", "name"),
        ("वायु प्रदूषण", "air pollution", "noun"),
    ],
)
def test_best_translation(hindi, english, pos):
    found = translations(hindi)
    assert (found[0].english, found[0].pos) == (english, pos)
    shares = [translation.probability for translation in found]
    assert shares == sorted(shares, reverse=True)
    assert sum(shares) == pytest.approx(1, abs=0.01)


def test_ki_is_a_verb_only_at_the_end_of_a_clause():
    assert gloss("घोषणा की है")[0] == "announce"
    assert gloss("घोषणा की तारीख") == ["announcement", "of", "date"]


def test_a_given_name_and_a_surname_are_a_person():
    assert gloss("आकाश यादव") == ["Akash Yadav"]
    assert gloss("आकाश में")[0] == "sky"


def test_initials_are_letters():
    assert gloss("के. राव")[0] == "K."


def test_phrases_come_longest_first_and_stop_at_a_comma():
    assert [match.end for match in matches(tokenize("उत्तर प्रदेश में"), 0)] == [2, 1]
    assert look_up(tokenize("उत्तर, प्रदेश"), 0).end == 1


@pytest.mark.parametrize(
    ("word", "step"),
    [
        ("पुल", "form"),
        ("भेजेगी", "lemma"),
        ("अस्पतालो", "form"),
        ("सूखाग्रस्तों", "stem"),
        ("झुमरीवाल", "transliterated"),
    ],
)
def test_backing_off(word, step):
    match = look_up(tokenize(word), 0)
    assert match.step == step
    assert match.translations[0].english.isascii()


def test_the_story_model_ranks_words_and_pools_numbers():
    common, rare, unknown, one, other = story_log_probs(["के", "पुल", "झुमरीवाल", "7", "1,234"])
    assert common > rare > unknown
    assert one == other


def test_another_format_is_refused(tmp_path):
    path = tmp_path / "table.gz"
    path.write_bytes(gzip.compress(b"version\t0"))
    with pytest.raises(HeadgenError, match="another format"):
        read_rows(path)
