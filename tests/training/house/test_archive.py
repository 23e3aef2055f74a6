import pytest

from headgen.core.errors import HeadgenError
from headgen.corpus import read_rows
from headgen.training.house.archive import Story, split
from headgen.training.house.pairs import has_capitals, in_sentence_case, pair_of
from headgen.training.house.workspace import each_once, workspace

PASSAGE = "Police said that NASA bought an iPhone from Ana Brown in the U.S. on Monday. It broke."


def test_each_story_is_on_one_side_once_and_the_rest_are_counted(stories, archive):
    unusable = [
        {**stories[0], "headline": "The same story again"},
        {"text": "Another story altogether.", "headline": stories[1]["headline"].upper()},
        {"text": "A story with no headline."},
        {"text": "A story with a summary.", "headline": "word " * 30},
        {"headline": "No story"},
    ]
    chosen = split(read_rows(archive(stories + unusable)), held_out=4, most=None)
    assert len(chosen.held_out) == 4
    assert sorted(s.id for s in chosen.learning + chosen.held_out) == sorted(
        story["id"] for story in stories
    )
    assert chosen.left_out == {
        "that repeat a story or a headline": 2,
        "with no headline": 1,
        "with a headline of over 120 characters": 1,
        "that cannot be read": 1,
    }
    fewer = split(read_rows(archive(stories)), held_out=4, most=5)
    assert (fewer.held_out, fewer.learning) == (chosen.held_out, chosen.learning[:5])


def test_a_headline_above_its_story_is_not_part_of_the_story(stories, archive):
    titled = [{**one, "text": f"# {one['headline']}\n{one['text']}"} for one in stories]
    chosen = split(read_rows(archive(titled)), None, None)
    assert {s.text for s in chosen.learning + chosen.held_out} == {s["text"] for s in stories}


def test_an_archive_that_cannot_teach_is_refused_with_the_cause(stories, archive):
    with pytest.raises(HeadgenError, match=r"24 with no headline.*--reference-column"):
        split(read_rows(archive([{"text": one["text"]} for one in stories])), None, None)
    hindi = [{**one, "text": f"{n} नगर परिषद ने नए पुल को मंजूरी दी।"} for n, one in enumerate(stories)]
    with pytest.raises(HeadgenError, match="24 with no English story"):
        split(read_rows(archive(hindi)), None, None)


@pytest.mark.parametrize(
    "headline",
    [
        "NASA Bought iPhone From Ana Brown in U.S., Police Say",
        "NASA BOUGHT IPHONE FROM ANA BROWN IN U.S., POLICE SAY",
    ],
)
def test_capitals_are_kept_only_for_names(headline):
    plain = "NASA bought iPhone from Ana Brown in U.S., police say"
    assert has_capitals(headline, PASSAGE) and not has_capitals(plain, PASSAGE)
    assert in_sentence_case(headline, PASSAGE) == plain


def test_title_case_is_noticed_where_no_word_is_shared():
    assert has_capitals("Space Agency Buys Broken Handset", PASSAGE)
    assert not has_capitals("NASA's Ana Brown iPhone fails", PASSAGE)


def test_the_judge_reads_the_headline_as_it_will_be_learned(stories):
    pair = pair_of(Story("1", stories[0]["text"], "Dover Council Opens New Bridge"))
    assert (pair["headline"], pair["had_capitals"]) == ("Dover council opens new bridge", True)
    assert pair["true"] > 0.9


def test_work_that_was_logged_is_not_done_again_and_a_torn_line_is(tmp_path):
    (log := tmp_path / "log").write_text('"kept"\n"to')
    assert each_once("", str.upper, ["a", "b", "c"], log) == ["kept", "B", "C"]
    assert each_once("", pytest.fail, ["a", "b", "c"], log) == ["kept", "B", "C"]


def test_two_trainings_cannot_share_a_folder(tmp_path):
    with (
        workspace(tmp_path, {}),
        pytest.raises(HeadgenError, match="Another training"),
        workspace(tmp_path, {}),
    ):
        pass
