"""Every pairing on a new article of the usual length, and again after a changed setting."""

from collections.abc import Iterator
from functools import partial

from benchmarks.inputs import USUAL, Inputs
from benchmarks.library import full_parse
from benchmarks.meters import median
from benchmarks.table import Figure
from headgen import Article, generate
from headgen.grid import pairings
from headgen.selectors import SELECTORS


def measure(inputs: Inputs) -> Iterator[Figure]:
    texts = inputs.texts(USUAL, 13)
    articles = [Article(text) for text in texts]
    yield Figure("spaCy's full parse, for scale", [median(full_parse, texts)], "ms CPU")
    yield Figure(f"selectors: {' / '.join(SELECTORS)}", ())
    for realizer in dict.fromkeys(realizer for _, realizer in pairings()):
        new, changed = [], []
        for selector in SELECTORS:
            run = partial(generate, selector=selector, realizer=realizer)
            for article in articles:
                run(article)
            new.append(median(run, texts))
            changed.append(median(partial(run, max_chars=60, trace=True), articles))
        yield Figure(f"{realizer}, new article", new, "ms CPU")
        yield Figure(f"{realizer}, changed setting", changed, "ms CPU")
