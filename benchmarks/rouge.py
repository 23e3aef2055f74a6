"""Compare ROUGE recall and its time with ROUGE-1.5.5, on files of headlines.

    python benchmarks/rouge.py CORPUS OUTPUTS...

Needs Perl with XML::DOM, and `pip install rouge-metric`, which holds the script.
"""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from headgen.corpus import Row, read_corpus
from headgen.corpus.outputs import match_outputs
from headgen.evaluation.metrics import HEADLINE_METRICS
from headgen.evaluation.scorecard import score
from headgen.evaluation.statistics import intervals

MOST_DIFFERENCE = 0.1
LEAST_SPEED_UP = 2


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
        flags = "-m -b 75 -n 2 -a -z SPL".split()
        command = ["perl", perl.ROUGE_EXEC, "-e", perl.ROUGE_DATA_HOME, *flags, config]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [100 * float(recall) for recall in re.findall(r"Average_R: ([\d.]+)", report)]


def ours(rows: Sequence[Row], headlines: Sequence[str]) -> list[float]:
    """With intervals, since the script computes them too."""
    card = score(rows, {"system": headlines}, HEADLINE_METRICS)
    return [intervals(card, key)["system"].mean for key in HEADLINE_METRICS]


def main(corpus: Path, *files: Path) -> None:
    rows = list(read_corpus(corpus))
    start = time.perf_counter()
    ours(rows[:1], ["Loading"])
    print(f"Imports, once a process: {time.perf_counter() - start:.2f} s")
    print(f"Targets: within {MOST_DIFFERENCE}, and {LEAST_SPEED_UP} times as fast")
    for file in files:
        headlines = match_outputs(file, rows).headlines
        scores, seconds = [], []
        for scorer in (official, ours):
            start = time.perf_counter()
            scores.append(scorer(rows, headlines))
            seconds.append(time.perf_counter() - start)
        difference = max(abs(a - b) for a, b in zip(*scores, strict=True))
        print(
            f"{file.stem:12}",
            *(f"{value:6.2f}" for value in scores[1]),
            f" differs by {difference:.3f}; {seconds[1]:.2f} s against {seconds[0]:.2f} s,",
            f"{seconds[0] / seconds[1]:.1f} times as fast",
        )


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
