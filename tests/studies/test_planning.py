import pytest

from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.studies.designs import OFFERED
from headgen.studies.planning import Plan
from headgen.studies.sampling import margin_of_error, sample, sample_size
from headgen.studies.tasks import pending, tasks


def test_equation_8_gives_the_papers_size_only_with_its_slip():
    assert [sample_size(n, z=0.95) for n in (500, 624)] == [77, 79]
    assert [sample_size(n) for n in (1, 22, 500, 624, 10**6)] == [1, 21, 218, 239, 384]
    assert margin_of_error(80, 500) == pytest.approx(0.1005, abs=1e-4)
    assert margin_of_error(218, 500) < 0.05 < margin_of_error(217, 500)
    assert margin_of_error(1, 1) == 0


def test_a_sample_follows_its_seed_and_grows_without_losing_articles():
    small = sample(range(100), 10, seed=1)
    assert small == sample(range(100), 10, seed=1) != sample(range(100), 10, seed=2)
    assert set(small) < set(sample(range(100), 20, seed=1))


def test_bad_repeated_and_unreferenced_rows_are_not_drawn():
    rows = [Row(1, "A"), Row(2, error="bad"), Row(3, "A"), Row(4, "B", ("b", "b"))]
    assert Plan("", "accuracy", "", rows, {}).population() == [0, 3]
    assert Plan("", "clarity", "", rows, {}).population() == [3]
    with pytest.raises(HeadgenError, match="2 or more references"):
        Plan("", "clarity", "", rows, {}, rate_references=True).population()


def test_identical_headlines_are_one_item(make_study):
    story = make_study().stories[0]
    assert [item.systems for item in story.items] == [["good", "twin"], ["odd"]]
    with pytest.raises(HeadgenError, match="nothing to judge"):
        make_study("preference", 1, a=["Same words"], b=[" Same  words"])


def test_references_come_after_every_first_question_and_lack_the_rated_one(make_study):
    every = tasks(make_study("clarity", articles=1, references=True), "r1")
    assert [task.questions[0].key for task in every] == ["clarity"] * 3 + ["correctness"] * 3
    assert [task.references for task in every] == [()] * 3 + [("Boat quits Hull",)] * 3
    assert not any(task.article for task in every)
    assert "Ferry leaves Hull port" in {h for task in every for h in task.headlines.values()}


def test_accuracy_is_asked_of_every_headline_before_its_article_is_seen(make_study):
    every = tasks(make_study(OFFERED[0], articles=1), "r1")
    alone, beside = (["semantic", "grammatical", "factual"], ""), (["truth"], "A ferry left Hull.")
    asked = [([question.key for question in task.questions], task.article) for task in every]
    assert asked == [alone, alone, beside, beside]


def test_each_rater_has_a_steady_blind_order_in_which_no_system_leads(make_study):
    study = make_study("preference", articles=8)
    assert tasks(study, "r1") == tasks(study, "r1") != tasks(study, "r2")
    assert not any(system in repr(tasks(study, "r1")) for system in study.systems)
    firsts = [next(iter(tasks(study, f"r{n}")[0].headlines.values())) for n in range(400)]
    assert 160 < sum("Ferry" in headline for headline in firsts) < 240
    assert len(set(firsts)) == 16


def test_a_partly_answered_task_asks_only_the_rest(make_study):
    every = tasks(make_study(), "r1")
    left = next(pending(every, {*every[0].cells, every[1].cells[0]}))
    assert (left.number, left.cells) == (2, every[1].cells[1:])
