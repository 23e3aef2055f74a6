import subprocess
import sys
from html import escape

import pytest
from click.testing import CliRunner

from headgen import generate
from headgen.cli import main
from headgen.evaluation import shipped
from headgen.evaluation.findings import findings
from headgen.samples import load_samples

STORY = "The harbour board voted on Tuesday to halve ferry fares for island residents from March."


@pytest.fixture
def story(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "story.html").write_text(STORY)
    return path


def run(*arguments):
    return CliRunner().invoke(main, ["report", *arguments])


def test_holds_the_chosen_headline_results_and_settings(story):
    chosen = ["--corpus", "demo", "--metric", "bleu1", "--baseline", "lead + hmm"]
    settings = ["--realizer", "trimmer", "--max-chars", "50", "--no-refill"]
    assert run("story.html", "--out", "out.html", *chosen, *settings).exit_code == 0
    html = story.with_name("out.html").read_text(encoding="utf-8")
    assert f"<title>{generate(STORY, realizer='trimmer', max_chars=50, refill=False).text} " in html
    assert generate(STORY, realizer="topics", max_chars=50).text in html
    assert all(
        escape(s) in html for s in findings(shipped.scorecard("demo"), "bleu1", "lead + hmm")
    )
    assert "<b>Refill: off</b>" in html and "<td>50 characters</td>" in html


@pytest.mark.parametrize("realizer", ["hybrid", "hmm", "topics", "topiary"])
def test_a_hindi_story_carries_its_font(story, realizer):
    story.write_text(next(iter(load_samples("hi").values())).text, encoding="utf-8")
    assert run("story.html", "--out", "out.html", "--realizer", realizer).exit_code == 0
    html = story.with_name("out.html").read_text(encoding="utf-8")
    assert "data:font/woff2" in html and "Word sources" in html


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["story.html", "--out", "story.html"], "the article itself"),
        (["story.html", "--out", "link.html"], "the article itself"),
        (["--out", "notes.txt"], "is no HTML file"),
        (["--out", "old.html", "--corpus", "mine"], "No results for 'mine'"),
        (["--out", "old.html", "--metric", "charm"], "no 'charm'"),
        (["--out", "old.html", "--baseline", "me"], "no system 'me'"),
        (["--out", "old.html", "--reference", "Fares fall"], "Give its FILE"),
        (["story.html", "--out", "nowhere/out.html"], "Cannot write"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_file(story, arguments, cause):
    story.with_name("link.html").symlink_to(story)
    for name in ("notes.txt", "old.html"):
        story.with_name(name).write_text(STORY)
    result = run(*arguments)
    assert result.exit_code == 2 and cause in result.stderr
    assert {path.read_text() for path in story.parent.iterdir()} == {STORY}


def test_standard_input_is_not_overwritten_either(story):
    with story.open() as text:
        command = [sys.executable, "-m", "headgen", "report", "-", "--out", story]
        assert subprocess.run(command, stdin=text, capture_output=True).returncode == 2
    assert story.read_text() == STORY


def test_needs_no_streamlit():
    code = "import sys, headgen.report; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
