"""Reading another system's headlines."""

import pytest

from headgen import HeadgenError
from headgen.corpus import Row
from headgen.corpus.output_file import read_outputs
from headgen.corpus.outputs import Matched, match_outputs

ROWS = [Row("a", "It rained.", ("Rain",)), Row("b", "It snowed.", ("Snow",))]
BOTH = "id,article,headline,prediction\nb,It snowed.,Snow,Cold\na,It rained.,Rain,Wet\n"
KEYED = "key,headline\nb,Cold\na,Wet\n"


@pytest.fixture
def match(tmp_path):
    def run(text, *columns, name="out.csv", rows=ROWS):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return match_outputs(read_outputs(tmp_path / name), rows, *columns)

    return run


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("id,text,generated_headline\nb,It snowed.,Cold\na,It rained.,Wet\n", ()),
        ("id,reference,Model output\nb,Snow,Cold\na,Rain,Wet\n", ()),
        ("id,text\nb,Cold\na,Wet\n", ()),
        ("headline\nWet\nCold\n", ()),
        ("text,headline\nIt rained.,Wet\nIt snowed.,Cold\n", ()),
        (BOTH, ("Prediction",)),
        (KEYED, (None, "key")),
        ("run,headline\n1,Wet\n1,Cold\n", (None, "")),
    ],
)
def test_the_systems_own_column_is_read(match, text, columns):
    assert match(text, *columns) == Matched(("Wet", "Cold"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOTH, 'may be the headlines: "headline", "prediction"'),
        (BOTH.replace("prediction", "bart"), '"headline" of out.csv holds .* own references'),
        ("id,text\na,It rained.\nb,It snowed.\n", "own articles"),
        ("id,text,bart\na,It rained.,Wet\n", 'no "headline": it has "id", "text", "bart"'),
        (KEYED, 'may have its ids in "key"'),
        ("text,headline\nIt snowed.,Cold\nIt rained.,Wet\n", "may have its ids"),
        ("doc_id,story_id,headline\na,b,Wet\n", 'ids in "doc_id", "story_id"'),
        ("headline\nA\nB\nC", "3 headlines for 2 articles"),
        ("id,headline\na,A\na,B", "too many headlines"),
        ("id,headline\n8,A", "No id in"),
    ],
)
def test_what_is_in_doubt_is_refused_by_name(match, text, message):
    with pytest.raises(HeadgenError, match=message):
        match(text)


@pytest.mark.parametrize(
    ("text", "headlines"),
    [
        ('"Wet, again\r\nCold; dry\r\n\r\n', ('"Wet, again', "Cold; dry")),
        ("\ufeffWet\n\nCold", ("Wet", "Cold")),
        ("\nCold\n\n", ("", "Cold")),
        ("id\theadline\nb\tCold\na\tWet\n", ("Wet", "Cold")),
    ],
)
def test_a_text_file_has_one_headline_a_line_unless_it_has_a_header(match, text, headlines):
    assert match(text, name="out.txt").headlines == headlines


@pytest.mark.parametrize("text", ["b,Cold\na,Wet\n", "b\tCold\na\tWet\n", "Wet\n", ""])
def test_a_text_file_with_ids_or_too_few_lines_is_refused(match, text):
    with pytest.raises(HeadgenError):
        match(text, name="out.txt")


def test_a_perfect_system_is_not_taken_for_the_references(match):
    for text in ("id,headline\na,Rain\n", "id,text,prediction\na,It rained.,Rain\n"):
        assert match(text).headlines == ("Rain", "")


def test_a_repeated_id_matches_in_order_and_the_unmatched_are_listed(match):
    matched = match("ID;Headline\n7;One\nz;Stray\n7;Two\n", rows=[Row(7), Row("b"), Row(7)])
    assert matched == Matched(("One", "", "Two"), ("b",), ("z",))


def test_ids_that_a_spreadsheet_took_for_numbers_match(match):
    matched = match("id,headline\n7,A\n12.0,B\n1.1,C\n", rows=[Row("007"), Row(12), Row("1.10")])
    assert matched == Matched(("A", "B", ""), ("1.10",), ("1.1",))
