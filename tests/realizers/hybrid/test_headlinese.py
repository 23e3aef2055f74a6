"""How the default headline is worded."""

import pytest

from headgen import Article
from tests.realizers.hybrid.conftest import generate


@pytest.mark.parametrize(
    ("lead", "headline"),
    [
        ("The council approved a new tram line on Monday.", "Council approves new tram line"),
        ("Nurses have rejected the pay offer.", "Nurses reject pay offer"),
        ("The museum will reopen the east wing in June.", "Museum to reopen east wing in June"),
        ("A cyclist was injured by a falling sign on Friday.", "Cyclist injured by falling sign"),
        ("The United States lifted the tariff on Tuesday.", "US lifts tariff"),
        ("Exports fell 12 percent to $1.2 billion on Monday.", "Exports fall 12% to $1.2bn"),
        ("Divers found the wreck on Sunday.", "Divers find wreck"),
        ("The bridge collapsed in 1971.", "Bridge collapsed in 1971"),
        (
            "Norway Monday signed a fishing pact with Iceland.",
            "Norway signs fishing pact with Iceland",
        ),
    ],
)
def test_a_short_lead_becomes_headlinese(lead, headline):
    assert generate(lead).text == headline


def test_a_comma_stands_for_and_when_room_is_short():
    lead = "France and Spain signed a rail treaty on Friday."
    assert generate(lead, max_chars=30).text == "France, Spain sign rail treaty"


def test_a_surname_stands_for_a_name_that_the_article_shortens():
    text = "President Ilka Varden signed the water law on Monday. Varden had opposed it."
    assert generate(text, max_chars=35).text == "President Varden signs water law"


def test_a_surname_that_two_people_bear_stays_whole():
    text = "Ilka Varden signed the water law on Monday. Her rival Oskar Varden had opposed it."
    assert generate(text, max_chars=40).text.startswith("Ilka Varden")


def test_a_pronoun_gives_way_to_what_it_stands_for():
    lead = "Tallis Energy said on Monday that it will close its coal plant in Derby."
    headline = generate(lead, max_chars=45)
    assert headline.text == "Tallis Energy to close coal plant in Derby"
    assert [p.text for p in headline.pieces if p.rewrite == "pronoun"] == ["Tallis", "Energy"]


def test_a_soft_lead_gives_way_to_the_news():
    text = (
        "It was a long wait.\n\nThe city council voted on Tuesday to close three libraries. "
        "The libraries cost the council more each year. Readers had asked to keep the libraries."
    )
    assert "close three libraries" in generate(text).text


def test_a_second_clause_follows_a_semicolon():
    text = (
        "Floods closed Lusk airport on Monday. Rescuers have evacuated 300 villagers. The floods "
        "reached Lusk overnight, and rescuers expect more villagers to leave."
    )
    assert generate(text, strong_lead=10).text.startswith("Floods close Lusk airport; rescuers ")
    assert ";" not in generate(text, strong_lead=10, second_clause=False).text


def test_a_phrase_in_brackets_is_no_topic_label():
    text = "The council closed the pool (water quality) on Monday. Water quality has been poor."
    assert generate(text, focus="water quality", ban="poor").text == "Council closes pool"


def test_a_participle_is_not_taken_for_the_main_verb():
    lead = (
        "The leader of a banned sect, considered a fraud by Norway and its most-wanted man, has "
        "been arrested in Lisbon, setting up a dispute with Portugal over his extradition."
    )
    text = generate(lead).text
    assert "arrested in Lisbon" in text
    assert "considers" not in text


def test_every_word_has_a_span_or_names_its_rewrite(sample_texts):
    for text in sample_texts:
        article = Article(text)
        for limit in (30, 50, 75, 120):
            for piece in generate(article, max_chars=limit).pieces:
                source = article.text[slice(*piece.span)] if piece.span else None
                assert piece.rewrite or source.strip("'").lower() == piece.text.strip("'").lower()
