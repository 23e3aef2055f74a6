import pytest

from headgen import HeadgenError, wordnet
from headgen.language.frames import Slot


def test_synonyms_are_other_lower_case_lemmas_of_the_same_part_of_speech():
    assert {"auto", "automobile", "cable car"} <= wordnet.synonyms("car", "NOUN")
    assert "car" not in wordnet.synonyms("Car", "NOUN")
    assert "reserve" in wordnet.synonyms("book", "VERB") - wordnet.synonyms("book", "NOUN")
    assert "uk" in wordnet.synonyms("britain", "PROPN")
    assert "vast" in wordnet.synonyms("huge", "ADJ")
    assert "rapidly" in wordnet.synonyms("quickly", "ADV")


@pytest.mark.parametrize("word", ["", "zzzzz", "car\t", "ca r", "नदी"])
def test_an_unknown_word_has_nothing(word):
    assert not wordnet.synonyms(word, "NOUN")
    assert not wordnet.verbnet_frames(word)


def test_a_function_word_does_not_take_a_nouns_senses():
    assert wordnet.synsets("in", "NOUN")
    assert not wordnet.synsets("in", "ADP")


def test_senses_come_in_order_with_their_lemmas_and_class():
    first = wordnet.synsets("dog", "NOUN")[0]
    assert first == "n02084071"
    assert wordnet.lemmas(first) == ("dog", "domestic dog", "Canis familiaris")
    assert wordnet.lexicographer_class(first) == "noun.animal"
    assert wordnet.lexicographer_class(wordnet.synsets("say", "VERB")[0]) == "verb.communication"
    assert [synset[0] for synset in wordnet.synsets("dog")] == [*"nnnnnnn", "v"]
    with pytest.raises(HeadgenError, match="no synset"):
        wordnet.lemmas("n0")


def test_wordnet_frames_are_typed_slots():
    frames = {frame.source: frame for frame in wordnet.wordnet_frames("give")}
    assert frames["wordnet-15"].pattern == "NP VERB NP PREP NP"
    assert frames["wordnet-15"].slots[3:] == (Slot("PREP", words=("to",)), Slot("NP", "somebody"))
    assert set(frames["wordnet-15"].synsets) < set(wordnet.synsets("give", "VERB"))


def test_verbnet_frames_have_class_roles_and_prepositions():
    frames = [f for f in wordnet.verbnet_frames("sell") if f.source.startswith("give-13.1")]
    inherited = next(frame for frame in frames if frame.pattern == "NP VERB NP PREP NP")
    assert [slot.role for slot in inherited.slots] == ["Agent", "", "Theme", "", "Recipient"]
    assert inherited.slots[3].words == ("to",)
    assert inherited.synsets
    assert "NP VERB CLAUSE" in {frame.pattern for frame in wordnet.verbnet_frames("announce")}


def test_exceptions():
    assert wordnet.exceptions("NOUN")["geese"] == ["goose"]
    assert wordnet.exceptions("VERB")["went"] == ["go"]
    assert wordnet.exceptions("ADJ")["better"] == ["good", "well"]
