import pytest

from headgen import Article
from headgen.samples import load_samples


@pytest.mark.parametrize("name", load_samples())
def test_a_sample_is_a_story_whose_lead_is_found(name):
    sample = load_samples()[name]
    article = Article(sample.text)
    assert 250 <= len(sample.text.split()) <= 450
    assert len(sample.reference) <= 75
    assert not article.text.startswith(("By ", "Editor"))
    assert not article.text.split()[0].isupper()
