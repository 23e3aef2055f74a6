"""The default Hindi headline against the English one, and the built-in translator's scores."""

import lzma
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from benchmarks.inputs import Inputs
from benchmarks.meters import CPU, median
from benchmarks.table import Figure
from headgen import generate
from headgen.corpus import read_corpus
from headgen.hindi.translation import translate
from headgen.samples import load_samples

ARTICLES = 100


def measure(inputs: Inputs) -> Iterator[Figure]:
    source, texts = "samples", [sample.text for sample in load_samples("hi").values()]
    if corpus := inputs.file("hi/dev_air.jsonl"):
        source, texts = "dev_air", [row.text for row in read_corpus(corpus)]
    hindi = median(generate, texts[:ARTICLES])
    english = median(generate, [row.text for row in inputs.rows()[:ARTICLES]])
    yield Figure(f"default headline: Hindi ({source}) / English", (hindi, english), "ms CPU")
    yield Figure("Hindi over English", [hindi / english], "times", most=3)
    if parallel := inputs.file("hi/parallel_wmt14.tsv.xz"):
        yield from _translation(parallel)
    else:
        yield Figure("translation skipped: it needs hi/parallel_wmt14.tsv.xz in --corpora", ())


def _translation(parallel: Path) -> Iterator[Figure]:
    """A line is Hindi, a tab, and English."""
    with lzma.open(parallel, "rt", encoding="utf-8") as lines:
        hindi, english = zip(*(line.rstrip("\n").split("\t") for line in lines), strict=True)
    start = CPU()
    translations = _translated(hindi)
    yield Figure("translate a sentence", [1000 * (CPU() - start) / len(hindi)], "ms CPU")
    metrics = (BLEU(), BLEU(lowercase=True), CHRF())
    scores = [metric.corpus_score(translations, [english]).score for metric in metrics]
    yield Figure("WMT14, sacreBLEU's defaults: BLEU / uncased BLEU / chrF", scores)


def _translated(lines: Sequence[str]) -> list[str]:
    """As one text, since the translator takes several sentences at a time."""
    ends = list(accumulate(len(line) + 2 for line in lines))
    parts: list[list[str]] = [[] for _ in lines]
    for sentence in translate("\n\n".join(lines)):
        parts[bisect(ends, sentence.span[0])].append(sentence.text)
    return [" ".join(part) for part in parts]
