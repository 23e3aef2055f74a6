import csv
import io

import openpyxl
import pytest

from headgen.core.errors import HeadgenError
from headgen.studies import raters, store
from headgen.studies.importing import import_ratings
from headgen.studies.sheets import blank_csv, ratings_csv


def exported(keys):
    return ratings_csv(store.for_owner(keys).study, raters.collected(keys)[1])


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.fixture
def load(tmp_path):
    def import_rows(keys, rows, encoding="utf-8", **dialect):
        with (path := tmp_path / "ratings.csv").open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows([rows[0], *(row.values() for row in rows)])
        return import_ratings(keys, path)

    return import_rows


@pytest.fixture
def rated(make_study, rate):
    keys = store.create(make_study())
    rate(keys, "Zoë, the 2nd"), rate(keys, "true")
    return keys


def test_an_export_has_no_formula_or_secret_and_imports_back_once(rated, make_study, tmp_path):
    data, copy = exported(rated), store.create(make_study())
    assert not any(cell.startswith(tuple("=+-@")) for r in rows_of(data) for cell in r.values())
    assert not any(s.encode() in data for s in (*rated, *raters.collected(rated)[0].values()))
    (path := tmp_path / "export.csv").write_bytes(data)
    assert [import_ratings(keys, path) for keys in (copy, copy, rated)] == [(48, 0), *[(0, 48)] * 2]
    assert exported(copy) == data


def test_what_a_spreadsheet_changes_on_saving_does_not_matter(rated, load, tmp_path):
    changed = {"article_id": "1", "headline": "#NAME?"}
    rows = [
        row | changed | {"rater": row["rater"].upper(), "rating": row["rating"] + ",00"}
        for row in reversed(rows_of(exported(rated)))
    ]
    assert load(rated, rows, "cp1252", delimiter=";") == (0, 48)
    book = openpyxl.Workbook()
    book.active.append(list(rows[0]))
    for row in rows:
        book.active.append(list((row | {"rating": int(row["rating"][0])}).values()))
    book.save(tmp_path / "ratings.xlsx")
    assert import_ratings(rated, tmp_path / "ratings.xlsx") == (0, 48)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"rating": "6"}, "1 to 5"),
        ({"rating": "3.5"}, "whole number"),
        ({"rating": "NaN"}, "whole number"),
        ({"item": "h123"}, "not an item"),
        ({"question": "rank"}, "its questions"),
        ({"rater": ""}, "a name"),
        ({"rater": "Somebody else"}, "belong together"),
        ({"rater_id": ""}, "belong together"),
        ({"rating": "3"}, "already given"),
    ],
)
def test_a_bad_last_row_is_named_and_changes_nothing(rated, make_study, load, fault, cause):
    rows, copy = rows_of(exported(rated)), store.create(make_study())
    with pytest.raises(HeadgenError, match=f"Line 50: .*{cause}"):
        load(copy, [*rows, rows[-1] | fault])
    assert raters.collected(copy) == ({}, [])


def test_a_blank_sheet_is_blind_and_takes_whole_rankings_only(make_study, load):
    study = make_study("preference")
    keys, blank = store.create(study), blank_csv(study)
    assert not any(system.encode() in blank for system in study.systems)

    def filled(*places):
        pairs = zip(rows_of(blank), [*places, *[""] * 6], strict=False)
        return [row | {"rater": "Ben", "rating": place} for row, place in pairs]

    for places, cause in [((), "no ratings"), ((1,), "each place"), ((1, 1), "each place")]:
        with pytest.raises(HeadgenError, match=cause):
            load(keys, filled(*places))
    assert [load(keys, filled(2, 1)), load(keys, filled(2, 1, 1, 2))] == [(2, 0), (2, 2)]
