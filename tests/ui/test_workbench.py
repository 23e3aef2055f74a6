import pytest

from headgen import HeadgenError
from headgen.evaluation import shipped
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
    bench.paste("Otters returned to the river.")
    with pytest.raises(HeadgenError):
        bench.paste("123")
    assert bench.work(settings).headline.text == "Otters returned to the river"


def test_an_article_from_a_corpus_does_not_replace_a_pasted_one():
    bench = Workbench()
    bench.paste("Otters returned to the river.", "Otters are back")
    for name in "ab":
        bench.bring(Brought("The mill shut.", "Mill shuts", name))
    assert bench.reference_label == "The corpus's reference"
    (bench.source,) = bench.pasted
    assert (bench.reference, bench.reference_label) == ("Otters are back", "Your reference")


def test_the_last_ten_pasted_articles_stay_with_their_edits():
    bench = Workbench()
    for count in (*range(2, 14), 13):
        bench.paste(f"The mill hired {count} weavers.")
        bench.draft.write(f"{count} hired")
    edits = []
    for source in bench.pasted:
        bench.source = source
        edits.append(bench.draft.text)
    assert edits == [f"{count} hired" for count in range(4, 14)]


def test_an_amended_article_keeps_its_place_and_its_edit():
    bench = Workbench()
    bench.paste("Oters returned to the river.")
    bench.draft.write("Otters return")
    with pytest.raises(HeadgenError):
        bench.amend("123", "")
    bench.amend("Otters returned to the river.", "Otters are back")
    assert [bench.label(s) for s in bench.pasted] == [
        "Your article 1: Otters returned to the river."
    ]
    assert (bench.draft.text, bench.reference) == ("Otters return", "Otters are back")


def test_a_demo_article_is_fictional_however_it_came():
    bench, row = Workbench(), shipped.rows(shipped.DEMO, None)[-1]
    bench.bring(Brought(row.text, row.references[0], prepared_as="Demo"))
    assert bench.is_fictional and bench.reference_label == "Model-written reference"
    bench.paste(row.text, "My own words")
    assert bench.is_fictional and bench.reference_label == "Your reference"
    bench.paste("Otters returned to the river.")
    assert not bench.is_fictional


def test_the_old_headline_is_the_reference_and_an_edit_outlasts_putting_it_back():
    bench = Workbench()
    bench.paste("# Otters are back\n\nOtters returned to the river.")
    assert (bench.reference, bench.reference_label) == ("Otters are back", "Its old headline")
    bench.draft.take("Otters return")
    bench.correct(["Otters are back"], [])
    assert bench.article.text.startswith("Otters are back")
    assert bench.draft.text == "Otters return"


def test_a_paragraph_set_aside_by_hand_outlasts_an_amendment_and_one_always_stays():
    first, second = "Otters returned to the river.", "Anglers said they were pleased."
    bench = Workbench()
    bench.paste(f"{first}\n\n{second}")
    bench.correct([], [first])
    assert (bench.article.text, bench.paragraphs) == (second, (first, second))
    bench.amend(f"{first}\n\nAnglers said they were angry.", "")
    assert bench.article.text == "Anglers said they were angry."
    bench.amend(first, "")
    assert bench.article.text == first
