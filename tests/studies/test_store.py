import multiprocessing
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from headgen.cli import main
from headgen.core.errors import HeadgenError
from headgen.studies import raters, store
from headgen.studies.database import database_path, transaction
from headgen.studies.results import Results
from headgen.studies.tasks import pending, tasks


@pytest.fixture
def keys(make_study):
    return store.create(make_study())


def run_sql(script):
    database_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(database_path())) as db:
        db.executescript(script)


def first_task(keys, name="Asha"):
    token = store.new_token()
    return token, tasks(store.for_owner(keys).study, raters.join(keys.code, name, token).id)[0]


def test_a_study_comes_back_as_it_was_from_a_private_file(make_study, data_folder):
    assert store.all_keys() == [] and not data_folder.exists()
    study = make_study()
    assert store.for_owner(store.create(study)).study == study
    assert not database_path().stat().st_mode & 0o077


@pytest.mark.parametrize("secret", ["", "é", "' OR 1 --", "0" * 32])
def test_everything_of_the_owners_needs_the_secret(keys, rate, secret):
    rater, wrong = rate(keys, "Asha"), keys._replace(secret=secret)
    more = {store.set_closed: [True], raters.remove: [rater]}
    for action in (store.for_owner, store.delete, raters.collected, *more):
        with pytest.raises(HeadgenError, match="opens no study"):
            action(wrong, *more.get(action, ()))
    assert len(raters.collected(keys)[1]) == 24


@pytest.mark.parametrize("again", ["Zoë Li", " zoË  LI", "ZoëLi", "Zoe\u0308\u00a0Li\u200b"])
def test_a_name_is_taken_however_it_is_typed(keys, rate, again):
    rate(keys, "Zoë Li")
    with pytest.raises(HeadgenError, match="already rates"):
        raters.join(keys.code, again, token := store.new_token())
    assert raters.progress(keys.code, token) == (None, set())


@pytest.mark.parametrize("name", ["", " ", "007", "=A1", "May 1", "x" * 61])
def test_a_name_that_a_spreadsheet_would_change_is_refused(keys, name):
    with pytest.raises(HeadgenError, match="name"):
        raters.join(keys.code, name, store.new_token())


def test_a_second_click_or_tab_counts_once_and_the_first_answer_stands(keys):
    token, task = first_task(keys)
    assert raters.join(keys.code, "Other", token).name == "Asha"
    saves = [raters.save(keys.code, token, task, dict.fromkeys(task.cells, v)) for v in (4, 4, 1)]
    assert saves == [True, True, False]
    assert [rating.value for rating in raters.collected(keys)[1]] == [4] * 4


@pytest.mark.parametrize("values", [(1, None), (1, 1), (1, 3), (0, 1)])
def test_a_ranking_uses_each_place_once(make_study, values):
    keys = store.create(make_study("preference"))
    token, task = first_task(keys)
    with pytest.raises(HeadgenError, match="place"):
        raters.save(keys.code, token, task, dict(zip(task.cells, values, strict=True)))
    assert not raters.collected(keys)[1]


def test_a_closed_study_or_a_removed_rater_saves_nothing(keys):
    token, task = first_task(keys)
    store.set_closed(keys, True)
    with pytest.raises(HeadgenError, match="closed"):
        raters.save(keys.code, token, task, dict.fromkeys(task.cells, 3))
    store.set_closed(keys, False)
    raters.remove(keys, raters.progress(keys.code, token)[0])
    with pytest.raises(HeadgenError, match="no longer"):
        raters.save(keys.code, token, task, dict.fromkeys(task.cells, 3))


def test_a_write_is_flushed_to_the_disk_on_macos_too():
    with transaction(write=True) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_deleting_erases_one_study_alone(keys, make_study, rate):
    other = store.create(make_study())
    rate(keys, "Marguerite"), rate(other, "Ben")
    store.delete(keys)
    assert store.all_keys() == [other] and len(raters.collected(other)[1]) == 24
    assert b"Marguerite" not in database_path().read_bytes()


@pytest.mark.parametrize(
    ("script", "cause"),
    [("PRAGMA user_version = 2", "newer headgen"), ("PRAGMA user_version = 0", "another program")],
)
def test_a_newer_or_foreign_database_is_refused_unharmed(keys, make_study, script, cause):
    run_sql(script)
    before = database_path().read_bytes()
    for action in (store.all_keys, lambda: store.create(make_study()), lambda: store.delete(keys)):
        with pytest.raises(HeadgenError, match=cause):
            action()
    assert database_path().read_bytes() == before


def test_a_version_1_database_opens_and_its_rater_goes_on():
    run_sql(Path(__file__).with_name("version_1.sql").read_text("utf-8"))
    (keys,) = store.all_keys()
    study, (tokens, ratings) = store.for_owner(keys).study, raters.collected(keys)
    assert Results(study, ratings, "clarity").standings()["twin"].by_article == [5]
    rater, answered = raters.progress(keys.code, *tokens.values())
    assert [task.number for task in pending(tasks(study, rater.id), answered)] == [3, 4]


def test_the_command_prints_the_links_and_moves_ratings(keys, make_study, rate, tmp_path):
    def run(*arguments):
        return CliRunner().invoke(main, ["studies", *arguments])

    rate(keys, "Asha")
    link = f"http://127.0.0.1:9/studies?study={keys.code}&owner={keys.secret}"
    assert link in run("--url", "http://127.0.0.1:9/").output
    (file := tmp_path / "ratings.csv").write_bytes(run("export", keys.code).stdout_bytes)
    assert "added: 24" in run("import", store.create(make_study()).code, str(file)).output
    assert run("export", "nothing").exit_code == 2


def answers_of(task):
    return {cell: 1 + (task.number + n) % 5 for n, cell in enumerate(task.cells)}


def keep_rating(code, token, every, confirm):
    for task in every:
        assert raters.save(code, token, task, answers_of(task))
        confirm.send((token, task.number))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_twenty_writers_killed_midway_lose_nothing_confirmed_and_count_nothing_twice(make_study):
    study = make_study(articles=8)
    keys, forks = store.create(study), multiprocessing.get_context("fork")
    tokens = [store.new_token() for _ in range(20)]
    work = {t: tasks(study, raters.join(keys.code, f"R{n}", t).id) for n, t in enumerate(tokens)}
    heard, confirm = forks.Pipe(duplex=False)
    writers = [
        forks.Process(target=keep_rating, args=(keys.code, *w, confirm)) for w in work.items()
    ]
    for writer in writers:
        writer.start()
    confirmed = [heard.recv() for _ in range(100) if heard.poll(60)]
    for writer in writers:
        writer.kill()
    for writer in writers:
        writer.join()
    while heard.poll():
        confirmed.append(heard.recv())

    assert len(confirmed) >= 100 and any(writer.exitcode == -9 for writer in writers)
    for token, every in work.items():
        answered = raters.progress(keys.code, token)[1]
        for task in every:
            kept = answered.intersection(task.cells)
            assert len(kept) in ((4,) if (token, task.number) in confirmed else (0, 4))
            assert raters.save(keys.code, token, task, answers_of(task))  # everything is sent again
    assert len(raters.collected(keys)[1]) == 20 * 16 * 4
