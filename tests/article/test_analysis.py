import pytest

from headgen import Article
from headgen.article.phrases import project


@pytest.mark.parametrize(
    "sentences",
    [
        ["Gov. Ana B. Reyes met Mr. Holt at 9 a.m. Tuesday.", "They agreed."],
        ["The firm left the U.S.", "It now trades in Peru."],
        ["The U.S. Senate paid $1.2 billion to Renwick Inc. on Jan. 4.", "Nobody objected."],
        ['"Is it safe?" she asked.', '"It is."', "40 people left."],
        ["The strike spread to the U.S.", "Officials said ports would shut."],
        ["The prize went to Tom Holt Jr.", "Critics praised the choice."],
        ["Renwick Inc. Chief Executive Ana Holt resigned.", "The U.K. Treasury objected."],
        ["Snack maker Pop! Foods will cut 40 jobs.", "What a blow!", "Nobody knew."],
        ["The line was sold to Norlund Inc.", "Workers said they had not been told."],
        ["The pump is made by Tallis Corp.", "Engineers tested it in May."],
        ["Storms swept across the U.S. Midwest on Sunday."],
        ["The clinic has run out of vitamin K.", "Nurses blame the supplier."],
        ["The U.S. Centers for Disease Control thanked K. Raman and N. Korea."],
        ["Q. Did you pay?", "Nobody knew."],
        ["Many Democrats in the U.S. Senate are worried.", 'So is Ana B. "Nan" Reyes.'],
        ["Holt et al. (2019) found the same.", "See Fig. 2 for more."],
        ['"Who will pay?" Councillor Tom Wit asked on Monday.', "Nobody knew."],
    ],
)
def test_sentence_boundaries(sentences):
    assert [s.text for s in Article(" ".join(sentences)).sentences] == sentences


def test_an_endless_sentence_is_cut_without_loss():
    text = " ".join(f"word{n}" for n in range(300))
    sentences = Article(text, put_back=["letter case"]).sentences
    assert len(sentences) == 3
    assert " ".join(s.text for s in sentences) == text


def test_words_point_into_the_text_and_compounds_stay_whole():
    article = Article("Rain fell. The crew test-fired a short-range flare near New Zealand.")
    words = article.sentences[1].words
    assert all(article.text[word.start : word.end] == word.text for word in words)
    assert {"test-fired", "short-range"} <= {word.text for word in words}
    assert [word.text for word in words if word.is_name] == ["New", "Zealand"]
    assert sorted(word.index for word in article.sentences[1].root.subtree()) == list(range(10))


def test_a_sentence_is_parsed_once_and_the_same_whatever_else_was_read():
    text = "The ferry sank off Oakhollow. All forty passengers were saved. An inquiry has begun."
    alone, together = Article(text).sentences[1], Article(text).parsed()[1]
    assert alone.words is alone.words
    assert repr(alone.words) == repr(together.words)


def bracketed(phrase):
    if not phrase.children:
        return phrase.head.text
    return f"[{phrase.label} {' '.join(map(bracketed, phrase.children))}]"


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        (
            "Floods ruined dozens of farms.",
            "[S [NP Floods] [VP ruined [NP dozens [PP of [NP farms]]]]]",
        ),
        (
            "Police arrested a man who sold guns.",
            "[S [NP Police] [VP arrested [NP [NP a man] [SBAR [NP who] [VP sold [NP guns]]]]]]",
        ),
        (
            "Workers left the plant and blocked the road.",
            "[S [NP Workers] [VP [VP left [NP the plant]] and [VP blocked [NP the road]]]]",
        ),
        (
            "Prices rose because crops failed.",
            "[S [NP Prices] [VP rose [SBAR because [S [NP crops] [VP failed]]]]]",
        ),
    ],
)
def test_phrase_structure(text, tree):
    assert bracketed(project(Article(text).sentences[0].root)) == tree
