"""Time the grid and each pairing against one full spaCy parse.

    python benchmarks/library.py [CORPUS]

Articles of about 600 words come from the corpus, or else from the samples joined in pairs.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from headgen import Article, generate
from headgen.article.spacy_pipeline import load_pipeline, one_thread
from headgen.corpus import read_corpus
from headgen.grid import pairings, run_grid
from headgen.samples import load_samples

WORDS = range(550, 651)
ARTICLES = 12
GRID_TARGET = 10  # parses


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def full_parse(text: str) -> None:
    with one_thread():
        load_pipeline()(text)


def time_grid(texts: list[str]) -> None:
    def fill(text: str) -> None:
        for cell in run_grid(Article(text)):
            assert not cell.error, cell.error

    fill(texts[0])  # loads the models
    times = [(milliseconds(partial(fill, t)), milliseconds(partial(full_parse, t))) for t in texts]
    grid, parse = zip(*times, strict=True)
    print(
        f"grid of {len(pairings())} pairings: {statistics.median(grid):.0f} ms, "
        f"{sum(grid) / sum(parse):.1f} parses (target: {GRID_TARGET} at most)\n",
        flush=True,
    )


def time_pairings(texts: list[str]) -> None:
    articles = [Article(text) for text in texts]
    print(f"{'pairing':<18}{'new article':>14}{'of a parse':>12}{'changed setting':>18}")
    for selector, realizer in pairings():
        run = partial(generate, selector=selector, realizer=realizer)
        for article in articles:
            run(article)
        parse, new, changed = [], [], []
        for text, article in zip(texts, articles, strict=True):
            parse.append(milliseconds(partial(full_parse, text)))
            new.append(milliseconds(partial(run, text)))
            changed.append(milliseconds(partial(run, article, max_chars=60, trace=True)))
        print(
            f"{selector + '+' + realizer:<18}{statistics.median(new):>11.1f} ms"
            f"{sum(new) / sum(parse):>12.2f}{statistics.median(changed):>15.1f} ms",
            flush=True,
        )


def load_texts(corpus: Path | None) -> list[str]:
    if corpus is None:
        return [f"{a.text}\n\n{b.text}" for a, b in pairwise(load_samples().values())]
    return [row.text for row in read_corpus(corpus) if len(row.text.split()) in WORDS][:ARTICLES]


if __name__ == "__main__":
    chosen = load_texts(Path(sys.argv[1]) if sys.argv[1:] else None)
    time_grid(chosen)
    time_pairings(chosen)
