import csv
import json
import shutil

import pytest
from click.testing import CliRunner

from headgen.cli import main, train_writer
from headgen.models.catalogue import WRITER
from headgen.training.house import steps


def train(path, out, *options):
    return CliRunner().invoke(main, ["train", "writer", str(path), "--out", str(out), *options])


@pytest.fixture
def taught(monkeypatch, copy_is_prepared):
    """The headlines of each call to learn. The first call is interrupted."""
    calls = []

    def learn(pairs, passes, base, checkpoint, out):
        calls.append([pair["headline"] for pair in pairs])
        if len(calls) == 1:
            raise KeyboardInterrupt
        shutil.copyfile(WRITER.adapter, out)

    monkeypatch.setattr(steps, "_learn", learn)
    monkeypatch.setattr(steps.hub, "from_hub", lambda base: None)
    monkeypatch.setattr(train_writer, "require_torch", lambda: None)
    return calls


def test_an_interrupted_training_goes_on_to_a_model_and_its_report(
    stories, archive, taught, tmp_path, monkeypatch
):
    for story in stories[::2]:
        story["headline"] = f"Fire destroys {story['id']}, killing six"
    path, out = archive(stories), tmp_path / "house"
    assert train(path, out).exit_code == 1
    assert "other rows, options or models" in train(path, out, "--passes", "2").output

    monkeypatch.setattr(steps, "pair_of", pytest.fail)
    result = train(path, out)
    assert result.exit_code == 0, result.output
    with (out / "held-out.csv").open(encoding="utf-8-sig") as file:
        held_out = list(csv.DictReader(file))
    true = {story["headline"] for story in stories[1::2]} - {row["Yours"] for row in held_out}
    assert set(taught[0]) == set(taught[1]) == true
    assert len(held_out) == 2 and all(row["id"].split()[0] in row["House"] for row in held_out)
    assert f"{22 - len(true)} whose headline the judge finds unsupported" in result.stdout
    for text in (result.stdout, (out / "report.md").read_text(encoding="utf-8")):
        assert "ROUGE-1 recall" in text and "Ready" in text and held_out[0]["House"] in text
    assert {file.name for file in out.iterdir()} == {
        "house.json",
        "house.safetensors",
        "report.md",
        "held-out.csv",
    }
    manifest = json.loads((out / "house.json").read_text())
    assert (manifest["version"], manifest["room"]) == (1, len("Belfast council opens new library"))
    assert "finished house model" in train(path, out).output


def test_a_folder_of_other_files_is_left_alone(stories, archive, taught, tmp_path):
    result = train(archive(stories), tmp_path)
    assert result.exit_code == 2 and "holds other files" in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["archive.jsonl"]
