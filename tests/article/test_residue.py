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
