import pytest

from headgen import HeadgenError
from headgen.settings import Settings
from headgen.ui.workbench import Brought, Workbench


def test_a_stage_runs_again_only_when_its_own_inputs_change():
    bench = Workbench()
    first = bench.work(Settings.of("tf", "prefix"))
    shorter = bench.work(Settings.of("tf", "prefix", max_chars=30))
    stricter = bench.work(Settings.of("tf", "prefix", max_chars=30, min_count=4))
    assert shorter.selection is first.selection
    assert len(shorter.headline.text) <= 30 < len(first.headline.text)
    assert stricter.article is first.article
    assert len(stricter.selection.terms) < len(first.selection.terms)


def test_a_new_article_gets_a_new_headline_and_a_bad_one_changes_nothing():
    bench, settings = Workbench(), Settings.of("lead", "prefix")
    bench.work(settings)
    bench.use_own("Otters returned to the river.")
    with pytest.raises(HeadgenError):
        bench.use_own("123")
    assert bench.work(settings).headline.text == "Otters returned to the river"


def test_an_article_from_a_corpus_does_not_replace_a_pasted_one():
    bench = Workbench()
    bench.use_own("Otters returned to the river.", "Otters are back")
    for name in "ab":
        bench.bring(Brought("The mill shut.", "Mill shuts", name, "The corpus's reference"))
    assert bench.reference_label == "The corpus's reference"
    bench.bring(*bench.shelved)
    assert (bench.reference, bench.reference_label) == ("Otters are back", "Your reference")
    assert not bench.shelved


def test_the_old_headline_is_the_reference_and_an_edit_outlasts_putting_it_back():
    bench = Workbench()
    bench.use_own("# Otters are back\n\nOtters returned to the river.")
    assert (bench.reference, bench.reference_label) == ("Otters are back", "Its old headline")
    bench.draft.take("Otters return")
    bench.put_back = ("Otters are back",)
    assert bench.article.text.startswith("Otters are back")
    assert bench.draft.text == "Otters return"
