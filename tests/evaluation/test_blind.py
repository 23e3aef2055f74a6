import json
import re

import pytest
from click.testing import CliRunner
from scipy.stats import binomtest

from headgen.cli import main
from headgen.evaluation.blind.findings import reading_findings, rouge_agreement
from headgen.evaluation.blind.reading import (
    HUMAN,
    LARGE_MODEL,
    SHARES,
    Labelled,
    Reading,
    shipped_reading,
)
from headgen.evaluation.shipped import scorecard
from headgen.realizers import REALIZERS

TOWNS = "Hull Leeds York Derby Bath Ely".split()


def write_rows(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def blind(*arguments):
    return CliRunner().invoke(main, ["blind", *map(str, arguments)])


@pytest.fixture
def folder(tmp_path):
    """`good` and `twin` agree. `poor` fails on Hull, and has no row for Ely."""
    articles = [
        {"id": t, "text": f"A ferry left {t}.", "references": [f"Boat quits {t}."] * 2}
        for t in TOWNS
    ]
    good = [{"id": t, "headline": f"Ferry leaves {t}"} for t in TOWNS]
    poor = [{"id": t, "headline": f"{t} boat quits" * (t != "Hull")} for t in TOWNS[:-1]]
    options = [
        f"--outputs={write_rows(tmp_path / f'{name}.jsonl', rows)}"
        for name, rows in {"good": good, "twin": good, "poor": poor}.items()
    ]
    corpus = write_rows(tmp_path / "ports.jsonl", articles)
    done = blind("sheets", corpus, tmp_path / "reading", *options)
    assert done.exit_code == 0, done.output
    return tmp_path / "reading"


def read(folder):
    """The lines of a reader who likes ferries, and finds a boat true but beside the point."""
    lines = []
    for entry in (folder / "sheet0.txt").read_text().split("# ")[1:]:
        labels = [
            letter + {"Ferry": "111", "Boat": "110"}.get(word, "010")
            for letter, word in re.findall(r"^(\w)\) (\w+)", entry, re.MULTILINE)
        ]
        lines.append(" ".join([entry.split()[0], *labels]))
    return lines


def test_sheets_name_no_system_and_show_each_headline_once(folder):
    sheet = (folder / "sheet0.txt").read_text()
    assert not re.search("good|twin|poor|Human|Ely", sheet)
    assert sheet.count("Ferry leaves") == 5 and "Boat quits York\n" in sheet
    assert len(set(re.findall(r"(\w)\) Ferry", sheet))) > 1


def test_labels_find_their_systems_again_and_no_text_is_kept(folder):
    lines = read(folder)
    (folder / "labels0.txt").write_text("\r\n".join(lines[:2]).upper(), encoding="utf-8-sig")
    (folder / "labels1.txt").write_text("\n\n".join(lines[:1:-1]))
    done = blind("count", folder, "--by", "people")
    assert "| good | 100.0 |" in done.output and "Labelled by people" in done.output
    stored = (folder / "reading.json").read_text()
    reading = Reading.model_validate_json(stored)
    assert {s.name: [s.share(share).mean for share in SHARES] for s in reading.systems} == {
        "good": [100, 100, 100, 100],
        "twin": [100, 100, 100, 100],
        "poor": [0, 0, 80, 0],
        HUMAN: [0, 100, 100, 0],
    }
    assert not re.search("ferry|boat", stored, re.IGNORECASE)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda lines: lines[1:], "such as number 1"),
        (lambda lines: [*lines, lines[0]], "line 6: article 1 is labelled twice"),
        (lambda lines: [lines[0][:-5], *lines[1:]], "article 1 needs one label for each of a, b"),
        (lambda lines: [*lines, "9 a111"], "no article 9"),
        (lambda lines: ["1 a12", *lines[1:]], "labels0.txt, line 1: write it like"),
    ],
)
def test_faulty_labels_are_refused_with_their_place(folder, spoil, said):
    (folder / "labels0.txt").write_text("\n".join(spoil(read(folder))))
    done = blind("count", folder, "--by", "model")
    assert done.exit_code == 2 and said in done.output


def test_a_key_is_never_overwritten_and_a_realizer_is_timed(folder):
    corpus, key = folder.parent / "ports.jsonl", (folder / "key.json").read_text()
    assert "already holds" in blind("sheets", corpus, folder, "--realizer", "prefix").output
    assert (folder / "key.json").read_text() == key
    blind("sheets", corpus, folder / "new", "--realizer", "prefix", "--articles", 2)
    new = json.loads((folder / "new" / "key.json").read_text())
    assert len(new["ids"]) == 2
    assert {s["name"]: s["seconds"] is None for s in new["systems"]} == {
        HUMAN: True,
        "Prefix": False,
    }


def test_agreement_counts_pairs_with_one_printable_headline_and_halves_a_tie():
    one = Labelled(name="a", labels=["111", "111", "110", "111", "111"], rouge=[9, 5, 1, 1, None])
    other = Labelled(name="b", labels=["000", "011", "111", "111", "000"], rouge=[1, 5, 2, 9, 1])
    reading = Reading(corpus="c", labelled_by="model", ids=list("12345"), systems=[one, other])
    assert rouge_agreement(reading) == pytest.approx(100 * 2.5 / 3)


@pytest.mark.parametrize("yes", [0, 81, 200])
def test_an_interval_is_wilsons_and_never_claims_certainty(yes):
    share = Labelled(name="a", labels=["111"] * yes + ["101"] * (200 - yes), rouge=[]).share()
    interval = binomtest(yes, 200).proportion_ci(method="wilson")
    assert [share.low, share.high] == pytest.approx([100 * end for end in interval], abs=1e-6)
    assert share.high - share.low > 1


def test_the_shipped_reading_has_every_system_on_the_same_test_articles():
    reading = shipped_reading()
    assert len(set(reading.ids) & set(scorecard("duc2004").ids)) == 200
    assert {system.realizer for system in reading.systems} == {"", *REALIZERS}
    assert all(len(s.labels) == len(s.rouge) == 200 for s in reading.systems)


@pytest.mark.parametrize(
    ("label", "said"), [("111", "behind"), ("000", "ahead of"), (None, "within chance of")]
)
def test_the_sentences_follow_the_labels(label, said):
    reading = shipped_reading()
    labels = [label] * 200 if label else reading.by("writer").labels
    systems = [
        system.model_copy(update={"labels": labels}) if system.name == LARGE_MODEL else system
        for system in reading.systems
    ]
    changed = reading.model_copy(update={"systems": systems})
    assert f"is {said} a large model" in reading_findings(changed)[-1]
