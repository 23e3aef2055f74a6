"""The files in `released/` were written by the first release. Never write them again."""

import shutil
from pathlib import Path

import pytest

from headgen.studies import raters, sheets, store
from headgen.studies.database import database_path
from headgen.studies.importing import import_ratings
from headgen.studies.results import Results
from headgen.studies.tasks import pending, tasks

RELEASED = Path(__file__).with_name("released")
DESIGNS = ["accuracy", "preference", "clarity"]


@pytest.fixture
def studies():
    database_path().parent.mkdir()
    shutil.copyfile(RELEASED / "studies.sqlite3", database_path())
    return dict(zip(DESIGNS, map(store.for_owner, store.all_keys()), strict=True))


def exported(keys):
    return sheets.ratings_csv(store.for_owner(keys).study, raters.collected(keys)[1]).splitlines()


@pytest.mark.parametrize("design", DESIGNS)
def test_a_study_opens_whole_and_its_export_imports_whole(studies, design):
    keys, study, _, closed = studies[design]
    file = RELEASED / f"ratings-{design}.csv"
    assert closed == (design == "clarity")
    assert exported(keys) == file.read_bytes().splitlines()
    assert import_ratings(keys, file).added == 0
    import_ratings(empty := store.create(study), file)
    assert exported(empty) == exported(keys)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_study_names_its_systems_in_full_so_no_new_default_can_change_them(studies, design):
    keys, study, *_ = studies[design]
    results = Results(study, raters.collected(keys)[1], study.design.questions[0].key)
    assert list(results.standings()) == ["lead + prefix", "salience + hybrid", "odd"]
    assert study.systems["salience + hybrid"]["realizer_params"]["caution"] == 1.0


def test_a_rater_goes_on_in_the_accuracy_design_that_they_began(studies):
    keys, study, *_ = studies["accuracy"]
    (token,) = [token for rater, token in raters.collected(keys)[0].items() if rater.name == "आशा"]
    rater, answered = raters.progress(keys.code, token)
    left = list(pending(tasks(study, rater.id), answered))
    assert [task.number for task in left] == [2, 3, 4, 5, 6]
    assert all(task.article and len(task.questions) == 4 for task in left)
    assert raters.save(keys.code, token, left[0], dict.fromkeys(left[0].cells, 3))
