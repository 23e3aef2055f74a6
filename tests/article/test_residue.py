import pytest

from headgen import Article

CLEAN = "Senator Ana Ruiz said on Monday that Tallis Corp. would close its plant in Orla."


@pytest.mark.parametrize(
    "text",
    [
        "Reuters - " + CLEAN,
        "Orla, Spain (Sports Wire) - " + CLEAN,
        CLEAN.replace("Corp.", "Corp. TLS.N"),
        CLEAN.replace("Corp.", "Corp. (TLS.O)"),
        CLEAN.replace("Ruiz", "Ruiz Ana Maria RuizFive takeaways from the budget vote MORE"),
    ],
)
def test_wire_and_page_residue_leaves_the_clean_lead(text):
    article = Article(text)
    assert article.text == CLEAN
    assert article.set_aside


@pytest.mark.parametrize(
    "residue", [" (TLS.MC), opens new tab", ", opens new tab", " (opens in a new window)"]
)
def test_what_a_link_says_to_a_screen_reader_goes(residue):
    assert Article(CLEAN.replace("Corp.", f"Corp.{residue}")).text == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "The truce, signed on Monday, opens a new window for talks.",
        "The ferry sank at noon (GMT: 11.00) off Orla.",
        "He took a doctorate (Ph.D) in Orla.",
        "The law covers pre- and post-war houses.",
    ],
)
def test_the_like_of_residue_stays(text):
    assert Article(text).text == text


@pytest.mark.parametrize("gap", ["-\n", "-\r\n", "- ", "\xad\n"])
def test_a_word_broken_at_a_line_end_is_joined(gap):
    assert Article(CLEAN.replace("Senator", f"Sena{gap}tor")).text == CLEAN


@pytest.mark.parametrize("compound", ["long-term", "Orla-based", "state-owned", "anti-Tallis"])
def test_a_compound_at_a_line_end_keeps_its_hyphen(compound):
    text = f"The senator said on Monday that the {compound} group would close its plant."
    assert Article(text.replace("-", "-\n")).text == text
