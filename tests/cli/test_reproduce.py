import csv
import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from headgen.cli import main
from headgen.core.errors import HeadgenError
from headgen.evaluation import saved_run
from headgen.report.papers.corpora import find_duc, rows_in

STORIES = {
    "XYZ19990101.0001": "The council opened a bridge in Dover. Drivers praised the bridge.",
    "XYZ19990101.0002": "A storm closed the harbour at Leith. Ferries stayed in the harbour.",
}
DOCUMENTS, SUMMARIES = "DUC2004_Summarization_Documents", "duc2004_results"


def lay_out(data, names):
    for name, text in names.items():
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        (data / name).write_text(text)
    return data


def as_nist_ships_it(data):
    """Both references are the story's first sentence, which is what the lead baseline writes."""
    files = {f"{SUMMARIES}.tgz": ""}
    for name, story in STORIES.items():
        files[f"{DOCUMENTS}/duc2004_testdata/docs/d1t/{name}"] = f"<DOC><TEXT>{story}</TEXT></DOC>"
        for author in "AB":
            files[f"{SUMMARIES}/eval/models/1/D1.P.10.T.{author}.{name}"] = story.split(".")[0]
    return lay_out(data, files)


def reproduce(data, out, *options):
    given = ["reproduce", data, "--out", out, "--no-embeddings", *options]
    return CliRunner().invoke(main, list(map(str, given)))


def table(path):
    with path.open(encoding="utf-8") as file:
        return {next(iter(row.values())): row for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    data = as_nist_ships_it(tmp_path_factory.mktemp("nist"))
    out = data / "duc2004-tables"
    result = reproduce(data, out)
    assert result.exit_code == 0, result.output
    return data, out, result.stdout


def test_ours_are_measured_on_the_users_copy_and_stand_beside_theirs(done):
    _, out, _ = done
    overlap = table(out / "barros-table-3-duc2004.csv")
    assert overlap["LeadBaseline"]["BLEU-1"] == "36.02"
    assert overlap["lead + prefix"]["ROUGE-2 F"] == "100.00"
    assert float(overlap["plm + hana (paper)"]["METEOR *"]) > 0
    assert table(out / "barros-table-1.csv")["DUC-2004"]["Sentences"] == "4"
    lengths = table(out / "dorr-table-iii-duc2004.csv")
    assert lengths["TRIMMER"]["Words"] == "12.36"
    assert 4 <= float(lengths["lead + trimmer (paper, 15 words)"]["Words"]) <= 7
    for number in (1, 4, 5):
        assert ElementTree.parse(out / f"dorr-figure-{number}-duc2004.svg").findall(".//{*}rect")


def test_what_could_not_be_measured_is_said_and_has_no_row_of_ours(done):
    _, out, printed = done
    said = {line.split("  ")[0]: line for line in printed.splitlines()}
    for name in ("Barros et al., Table 2", "Barros et al., Table 5", "Dorr et al., Figure 6"):
        assert "Needs human raters" in said[name]
    assert "no DUC-2003" in said["Barros et al., Table 3"]
    assert "--no-embeddings" in said["Barros et al., Table 4"]
    assert "--hindi" in said["Dorr et al., Table III"]
    assert "Needs human raters" in (out / "index.html").read_text(encoding="utf-8")
    for name in ("barros-table-3-duc2003.csv", "barros-table-4-duc2004.csv"):
        assert {row["Figures"] for row in table(out / name).values()} == {"published"}


def test_a_second_run_writes_only_the_headlines_that_are_missing(done, monkeypatch):
    data, out, _ = done
    [run] = (out / "saved-runs").iterdir()
    scores = (out / "barros-table-3-duc2004.csv").read_bytes()
    run.write_bytes(run.read_bytes()[:-20])
    asked, run_rows = [], saved_run.run_rows

    def watched(rows, *rest, **named):
        asked.extend(row.id for row in rows)
        return run_rows(rows, *rest, **named)

    monkeypatch.setattr(saved_run, "run_rows", watched)
    assert reproduce(data, out).exit_code == 0
    assert asked == ["XYZ19990101.0002"]
    assert (out / "barros-table-3-duc2004.csv").read_bytes() == scores


def test_a_hindi_corpus_takes_the_place_of_duc_in_dorrs_comparison(done, tmp_path):
    story = {"text": "नगर परिषद ने नदी पर नए पुल को मंजूरी दी।", "headline": "Council approves bridge"}
    (hindi := tmp_path / "stories.jsonl").write_text(json.dumps(story))
    result = reproduce(done[0], done[1], "--hindi", hindi)
    assert "On your Hindi stories" in result.stdout
    scores = table(done[1] / "dorr-figure-5-hindi-scores.csv")
    assert list(scores) == ["STAT1", "STAT2", "TRIMMER", "UTD"]
    assert float(scores["STAT2"]["ROUGE-1"]) > 0


@pytest.mark.parametrize(
    ("files", "found"),
    [
        (["en/duc2003.jsonl", "en/duc2004.jsonl.gz"], ["en/duc2004.jsonl.gz", "en/duc2003.jsonl"]),
        (["DUC-2004/a", "DUC-2004.zip", "duc2004.txt"], ["DUC-2004.zip"]),
        (["duc2003-2004/duc2003/a", "products2004/a"], ["duc2003-2004/duc2003"]),
    ],
)
def test_each_year_is_found_by_its_name(tmp_path, files, found):
    lay_out(tmp_path, dict.fromkeys(files, ""))
    assert list(find_duc(tmp_path).values()) == [[tmp_path / f] for f in found]


def test_documents_without_their_summaries_are_refused_with_the_cause(tmp_path):
    with pytest.raises(HeadgenError, match="no reference headlines"):
        rows_in([as_nist_ships_it(tmp_path) / DOCUMENTS])


def test_a_folder_of_other_things_is_refused_as_data_and_as_out(done, tmp_path):
    lay_out(tmp_path, {"index.html": "mine"})
    assert "named like duc2003" in reproduce(tmp_path, tmp_path / "out").output
    assert "holds other files" in reproduce(done[0], tmp_path).output
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
