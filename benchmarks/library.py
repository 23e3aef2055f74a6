"""The library's features by length of article, in CPU time with the models loaded."""

from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.inputs import LONG, SHORT, USUAL, Inputs
from benchmarks.meters import median, milliseconds
from benchmarks.table import Figure
from headgen import Article, check, generate
from headgen.article.spacy_pipeline import load_pipeline, one_thread
from headgen.figures.line_up import realizers_beside
from headgen.grid import pairings, run_grid
from headgen.realizers import DEFAULT_REALIZER
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS

SENTENCE = 5000  # words


def full_parse(text: str) -> None:
    with one_thread():
        load_pipeline()(text)


def fill_grid(text: str) -> None:
    for cell in run_grid(Article(text)):
        assert not cell.error, cell.error


def measure(inputs: Inputs) -> Iterator[Figure]:
    usual = inputs.texts(USUAL, 9)
    short, *others = inputs.texts(SHORT, 10)
    sizes = [others, usual, inputs.texts(LONG, 1), [inputs.one_sentence(SENTENCE)]]
    features: dict[str, Callable[[str], object]] = {
        "read text": Article,
        "spaCy's full parse, for scale": full_parse,
        "default headline": generate,
        "check a headline": lambda text: check(Article(text), " ".join(text.split()[3:14])),
    }
    pairs = [(name, DEFAULT_REALIZER) for name in SELECTORS if name != DEFAULT_SELECTOR]
    realizers = realizers_beside(DEFAULT_REALIZER)
    pairs += [(DEFAULT_SELECTOR, name) for name in realizers if name != DEFAULT_REALIZER]
    features |= {f"{s} + {r}": partial(generate, selector=s, realizer=r) for s, r in pairs}

    fill_grid(short)
    yield Figure("words: short / usual / ten times / one sentence", (SHORT, USUAL, LONG, SENTENCE))
    for what, work in features.items():
        yield Figure(what, [median(work, [short, *texts]) for texts in sizes], "ms CPU")
    grid, parse = (
        sum(milliseconds(partial(work, text)) for text in usual) for work in (fill_grid, full_parse)
    )
    yield Figure(f"grid of {len(pairings())} pairings, usual", [grid / len(usual)], "ms CPU")
    yield Figure("the same, in full parses", [grid / parse], most=10)
