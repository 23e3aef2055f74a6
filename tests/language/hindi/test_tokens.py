import random
import unicodedata
from itertools import pairwise

import pytest

from headgen.language.hindi.script import fold, normalise
from headgen.language.hindi.tokens import keys, sentences, tokenize


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("हिन्दी", "हिंदी"),
        ("सम्बन्ध", "संबंध"),
        ("पाँच", "पांच"),
        ("गये", "गए"),
        ("गयी", "गई"),
        ("जायेंगे", "जाएँगे"),
        ("करेगें", "करेंगे"),
        ("\u095bिला", "जिला"),
        ("ज\u093cिला", "जिला"),
        ("शक्\u200dति", "शक्ति"),
        ("लाेग", "लोग"),
        ("२०२४", "2024"),
    ],
)
def test_spellings_share_a_key(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(("one", "other"), [("हाल", "हॉल"), ("ये", "ए"), ("है", "हैं")])
def test_different_words_keep_different_keys(one, other):
    assert fold(one) != fold(other)


def test_normalising_mends_digits_and_dandas():
    assert normalise("नाव में १२ लोग थे|") == "नाव में 12 लोग थे।"


def test_kinds_of_token():
    found = [(token.text, token.kind) for token in tokenize("ISRO ने १,२००.५ टन-भार उठाया.")]
    assert found[:3] == [("ISRO", "latin"), ("ने", "word"), ("1,200.5", "number")]
    assert (found[4], found[-1]) == (("-", "punctuation"), ("।", "punctuation"))


@pytest.mark.parametrize(
    "parts",
    [
        ["पुल खुला।", "लोग आए।"],
        ["नाव डूब गई I", "खोज जारी है l", "चरण I में दस लोग थे।"],
        ["देव प्रा. लि. ने मिल बेची।", "काम बंद है।"],
        ["पुल खुला |", "लोग आए."],
        ["डॉ. के. एल. राव 2.5 घंटे बोले.", "बाढ़ आई.", "पुल टूटा"],
        ["सी.बी.आई. ने पूछा, “कौन आया?”", "कोई नहीं बोला।"],
    ],
)
def test_sentences(parts):
    text = " ".join(parts)
    assert [text[sentence.start : sentence.end] for sentence in sentences(text)] == parts


def test_a_blank_line_ends_a_sentence_and_a_line_break_does_not():
    assert [len(s.tokens) for s in sentences("पुल खुला\n\nलोग\nआए थे\n\n। ।")] == [2, 3]


def test_offsets_point_into_any_text():
    rng = random.Random(0)
    for _ in range(300):
        text = "".join(rng.choices("कखन्ािँ़\u095b\u200d।|. \n१2a-॰", k=20))
        tokens = tokenize(text)
        assert all(
            token.key == fold(text[token.start : token.end]) or token.text == "।"
            for token in tokens
        )
        assert all(a.end <= b.start for a, b in pairwise(tokens))
        assert keys(unicodedata.normalize("NFD", text)) == keys(text)
