import pytest

from headgen.corpus import Row
from headgen.studies import raters, store
from headgen.studies.planning import Plan
from headgen.studies.tasks import tasks

TOWNS = "Hull Leeds York Derby Bath Ely Wells Ripon".split()


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HEADGEN_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def make_study():
    """`good` and `twin` write the same headlines. Nothing is parsed."""

    def make(design="accuracy", articles=3, references=False, **systems):
        towns = TOWNS[:articles]
        rows = [
            Row(f"00{n}", f"A ferry left {t}.", (f"Ferry leaves {t} port", f"Boat quits {t}"))
            for n, t in enumerate(towns)
        ]
        good = [f"Ferry leaves {town}" for town in towns]
        odd = [f'=SUM({n}); "café", -$5' for n in range(articles)]
        others = systems or {"good": good, "twin": good, "odd": odd}
        plan = Plan("Ferries", design, "Ports", rows, {}, references, others)
        experiment = plan.experiment(articles)
        experiment.outputs = [()] * len(experiment.rows)
        return plan.study(experiment, experiment.score())

    return make


@pytest.fixture
def rate():
    """Join and answer everything: 5 or first place for a ferry, and 2 for anything else."""

    def answer_all(keys, name):
        study, token = store.for_owner(keys).study, store.new_token()
        rater = raters.join(keys.code, name, token)
        for task in tasks(study, rater.id):
            best = 1 if task.ranks else 5
            answers = {c: best if "Ferry" in task.headlines[c[0]] else 2 for c in task.cells}
            assert raters.save(keys.code, token, task, answers)
        return rater

    return answer_all
