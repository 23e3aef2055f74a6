"""Time the default Hindi headline against the English one, and score the built-in translator.

    python benchmarks/hindi.py HINDI_CORPUS ENGLISH_CORPUS [PARALLEL.tsv.xz]

A line of the parallel file is Hindi, a tab, and English.
"""

import lzma
import statistics
import sys
import time
from pathlib import Path

from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from headgen import generate
from headgen.corpus import read_corpus
from headgen.hindi.translation import translate

ARTICLES = 100
TARGET = 3  # times an English headline


def milliseconds(corpus: Path) -> float:
    """The median CPU time for a new article, once the models are loaded."""
    texts = [row.text for row in read_corpus(corpus)][:ARTICLES]
    times = []
    for text in texts:
        start = time.process_time()
        generate(text)
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times[1:])


def score_translation(parallel: Path) -> None:
    with lzma.open(parallel, "rt", encoding="utf-8") as lines:
        hindi, english = zip(*(line.rstrip("\n").split("\t") for line in lines), strict=True)
    translations = [translate(sentence).text for sentence in hindi]
    for metric in (BLEU(), BLEU(lowercase=True), CHRF()):
        print(metric.corpus_score(translations, [english]), metric.get_signature())


if __name__ == "__main__":
    hindi_time, english_time = (milliseconds(Path(name)) for name in sys.argv[1:3])
    print(
        f"Hindi {hindi_time:.1f} ms, English {english_time:.1f} ms: "
        f"{hindi_time / english_time:.2f} times (target: {TARGET} at most)"
    )
    if sys.argv[3:]:
        score_translation(Path(sys.argv[3]))
