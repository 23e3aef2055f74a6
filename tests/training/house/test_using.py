import pytest
from click.testing import CliRunner

import headgen
from headgen.cli import main
from headgen.core.errors import HeadgenError
from headgen.evaluation.experiment import of_pairings, of_sweep
from headgen.evaluation.reliability import writer_caveat
from headgen.evaluation.runs import check_usable
from headgen.headline import Headline, Piece
from headgen.models import house
from headgen.models.adapter import read_adapter, read_notes, write_adapter
from headgen.realizers.writer import algorithm
from headgen.realizers.writer.reader import reader_of
from headgen.realizers.writer.second_opinion import STOOD_IN
from headgen.settings import Settings

STORY = (
    "The city council in Dover approved a new bridge over the river on Monday, after two years "
    "of protests by drivers. Work on the bridge starts in May."
)
TRUE, TRUE_TOO = "Dover council approves new bridge", "Dover approves bridge over river"
FALSE, FALSE_TOO = "Dover council approves 7 bridges", "Dover council rejects bridge"


def test_the_house_model_is_the_default_and_the_shipped_one_can_be_chosen(house_folder):
    reader = reader_of(headgen.Article(STORY), Settings.of().realizer_params)
    assert reader.writer.adapter == house_folder / house.ADAPTER
    own, shipped = headgen.generate(STORY).text, headgen.generate(STORY, model="shipped").text
    assert len(own) < 45 < len(shipped)


@pytest.mark.parametrize(
    ("own", "shipped", "chosen"),
    [(TRUE, TRUE_TOO, TRUE), (FALSE, TRUE_TOO, TRUE_TOO), (FALSE, FALSE_TOO, FALSE)],
)
def test_the_shipped_writer_stands_in_only_to_remove_a_doubt(
    house_folder, monkeypatch, own, shipped, chosen
):
    def written(article, selection, limit, params, trace):
        text = {"house": own, "shipped": shipped}[params.model]
        return Headline(tuple(Piece(word, None) for word in text.split()))

    monkeypatch.setattr(algorithm, "realize", written)
    headline = headgen.generate(STORY)
    assert headline.text == chosen
    assert headline.warnings == (STOOD_IN,) * (chosen == shipped)


def test_its_scores_never_go_by_the_shipped_writers_name(house_folder, tmp_path):
    assert list(of_pairings([Settings.of(), Settings.of(model="shipped")])) == [
        "salience + writer (house)",
        "salience + writer, model = shipped",
    ]
    systems, _ = of_sweep(Settings.of(), "model", ["shipped", "house"])
    assert [settings.uses_house_model for settings in systems.values()] == [False, True]
    assert "(house)" not in next(iter(systems))
    assert "not your house model's" in house.house_note()
    assert "house model was not read" in writer_caveat()
    rebuilt = CliRunner().invoke(main, ["results", "--corpus", "demo", "--out", str(tmp_path)])
    assert "Unset HEADGEN_WRITER_MODEL" in rebuilt.output


def test_without_one_it_cannot_be_chosen_and_no_setting_names_a_path(tmp_path):
    assert not Settings.of().uses_house_model and not house.house_note()
    with pytest.raises(HeadgenError, match="There is no house model"):
        check_usable(Settings.of(model="house"))
    with pytest.raises(HeadgenError, match="one of shipped, house"):
        Settings.of(model=str(tmp_path))


def without_words(path):
    assert read_notes(path)["words"]
    write_adapter(path, read_adapter(path))


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        (house.MANIFEST, lambda path: path.unlink(), "names no folder"),
        (house.ADAPTER, lambda path: path.unlink(), "names no folder"),
        (house.MANIFEST, lambda path: path.write_text("[]"), "damaged"),
        (house.MANIFEST, lambda path: path.write_text('{"version": 2}'), "another version"),
        (house.ADAPTER, lambda path: path.write_bytes(path.read_bytes()[:-9]), "damaged"),
        (house.ADAPTER, without_words, "damaged"),
    ],
)
def test_a_bad_folder_stops_a_batch_with_the_cause(house_folder, archive, name, spoil, cause):
    spoil(house_folder / name)
    given, out = archive([{"text": STORY}]), house_folder / "out.jsonl"
    result = CliRunner().invoke(main, ["batch", str(given), "--out", str(out)])
    assert result.exit_code == 2 and cause in result.output
    assert str(house_folder) not in result.output and not out.exists()
