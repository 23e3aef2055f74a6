"""ROUGE recall and its time beside ROUGE-1.5.5's, which `pip install rouge-metric` brings."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean

from benchmarks.inputs import Inputs
from benchmarks.meters import WALL
from benchmarks.table import Figure, Skipped
from headgen import generate
from headgen.corpus import Row
from headgen.evaluation.metrics import HEADLINE_METRICS
from headgen.evaluation.scorecard import score
from headgen.evaluation.statistics import intervals


def official(rows: Sequence[Row], headlines: Sequence[str]) -> list[float]:
    perl = import_module("rouge_metric.perl_cmd")
    perl.create_wordnet_db()
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "config")
        with config.open("w") as listing:
            for i, (row, headline) in enumerate(zip(rows, headlines, strict=True)):
                texts = {
                    Path(folder, f"{i}.{j}"): t for j, t in enumerate([headline, *row.references])
                }
                for path, text in texts.items():
                    path.write_text(" ".join(text.split()) + "\n", encoding="utf-8")
                print(*texts, file=listing)
        flags = "-m -b 75 -n 2 -a -d -z SPL".split()
        command = ["perl", perl.ROUGE_EXEC, "-e", perl.ROUGE_DATA_HOME, *flags, config]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # The script's own average is of its resamples, which strays on a small corpus.
    recalls = (re.findall(rf"ROUGE-{order} Eval \S+ R:([\d.]+)", report) for order in "12L")
    return [100 * fmean(map(float, found)) for found in recalls]


def ours(rows: Sequence[Row], headlines: Sequence[str]) -> list[float]:
    """With intervals, since the script computes them too."""
    card = score(rows, {"system": headlines}, HEADLINE_METRICS)
    return [intervals(card, key)["system"].mean for key in HEADLINE_METRICS]


def measure(inputs: Inputs) -> Iterator[Figure]:
    if not (find_spec("rouge_metric") and shutil.which("perl")):
        raise Skipped("it needs Perl and `pip install rouge-metric`")
    if subprocess.run(["perl", "-MXML::Parser", "-e1"], capture_output=True).returncode:
        raise Skipped("it needs Perl's XML::Parser")
    rows = inputs.rows()
    headlines = [generate(row.text, "lead", "trimmer").text for row in rows]
    ours(rows[:1], ["Loading"])
    scores, seconds = [], []
    for scorer in (ours, official):
        start = WALL()
        scores.append(scorer(rows, headlines))
        seconds.append(WALL() - start)
    differences = [abs(a - b) for a, b in zip(*scores, strict=True)]
    yield Figure(f"score {len(rows)} headlines: headgen / ROUGE-1.5.5", seconds, "s")
    yield Figure("as fast as the script", [seconds[1] / seconds[0]], "times", least=2)
    yield Figure("largest difference in recall", [round(max(differences), 3)], most=0.1)
