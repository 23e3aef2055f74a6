import json
import subprocess
import sys

from headgen.topics import read_model


def train(*arguments):
    command = [sys.executable, "-m", "headgen", "train", "topics", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_corpus_gives_a_model_without_the_rejected_topics(tmp_path):
    corpus, rejected, out = (tmp_path / name for name in ("corpus", "rejected", "model"))
    texts = [f"The {name} is at {n}." for name in ("ferry", "Opera", "comet") for n in range(4)]
    rows = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    corpus.write_text(rows)
    rejected.write_text("Comet\r\n\r\n", encoding="utf-8-sig")
    assert train(corpus, "--out", out, "--rejected", rejected).stdout == "ferry\nOpera\n"
    assert list(read_model(out).topics) == ["ferry", "opera"]
    assert read_model(out).rejected == {"comet"}

    assert train(corpus, "--out", corpus).returncode == 2
    assert corpus.read_text() == rows
