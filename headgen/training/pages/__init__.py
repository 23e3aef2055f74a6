"""Train `headgen.article.cleaning.lines.model` on pages assembled from stories and furniture."""

from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path
from random import Random
from textwrap import wrap

import numpy as np
from threadpoolctl import threadpool_limits

from headgen.article.cleaning.lines.context_features import context_of
from headgen.article.cleaning.lines.labels import Label
from headgen.article.cleaning.lines.model import TABLE
from headgen.article.cleaning.lines.word_features import wording_of
from headgen.core.hashed_regression import HashedRegression, hashes
from headgen.language.language_model import Table
from headgen.training.language_model import write_table
from headgen.training.pages.assembly import Assembler, Line
from headgen.training.pages.network import fit_network
from headgen.training.pages.phrasebook import Phrasebook
from headgen.training.pages.retelling import retold
from headgen.training.pages.stories import Story, read_stories
from headgen.training.pages.vocabulary import vocabulary_of
from headgen.training.regression import Example, fit_regression

PHRASES = [Path(__file__).with_name(name) for name in ("furniture.txt", "captions.txt")]
_BUCKETS = 1 << 17
_PAGES = 12_000  # in each half
_READ_FOR_WORDS = 4000  # stories
_MENUS_KEPT = 0.4  # they are many and alike
_LEAD_WEIGHT = 3  # to lose a first sentence is the worst mistake


def build(data: Path, out: Path) -> None:
    with threadpool_limits(1):
        write_table(out / TABLE, train(list(read_stories(data))))


def train(stories: Sequence[Story], buckets: int = _BUCKETS) -> Table:
    """The layers must learn how far to trust the wording of lines that it has not met.

    So they are fitted on the odds of a wording model that saw other stories and half the furniture.
    """
    rng, phrases = Random(0), Phrasebook.read(*PHRASES)
    stories = rng.sample(stories, len(stories))
    halves = [stories[0::2], stories[1::2]]
    taught = [_examples(_pages(halves[i], phrases.half(i), rng), buckets, rng) for i in (0, 1)]
    rows, labels = [], list[Label]()
    for examples, unseen in zip(taught, reversed(halves), strict=True):
        wording = HashedRegression(fit_regression(examples, buckets, len(Label)))
        for page in _pages(unseen[::-1], phrases, rng):
            lines = [line.text for line in page]
            odds = wording.probabilities([wording_of(line) for line in lines])
            kept = [line.label != Label.MENU or rng.random() < _MENUS_KEPT for line in page]
            rows.append(context_of(lines, odds)[kept].astype(np.float16))
            labels += (line.label for line in compress(page, kept))
    targets = np.array(labels)
    weights = np.where(targets == Label.LEAD, _LEAD_WEIGHT, 1).astype(np.float32)
    return {
        "wording": fit_regression(taught[0] + taught[1], buckets, len(Label)),
        **fit_network(np.concatenate(rows), targets, weights, len(Label)),
    }


def _pages(stories: Sequence[Story], phrases: Phrasebook, rng: Random) -> Iterator[list[Line]]:
    phrases = phrases.with_values(
        retold=list(retold(stories)), **vocabulary_of(stories[:_READ_FOR_WORDS])
    )
    captions = [caption for story in stories for caption in story.captions]
    told = [story for story in stories if story.paragraphs]
    english, hindi = [s for s in told if s.headline], [s for s in told if not s.headline]
    for story in told[:_PAGES]:
        others = english if story.headline else hindi
        yield Assembler(story, others, captions, phrases, rng).page()


def _examples(pages: Iterator[list[Line]], buckets: int, rng: Random) -> list[Example]:
    """The lines, and pieces of stories as a narrow column would break them."""
    examples = []
    for page in pages:
        lines = [(line.text, line.reads_as) for line in page if line.reads_as is not None]
        lines = [line for line in lines if line[1] != Label.MENU or rng.random() < _MENUS_KEPT]
        prose = [text for text, label in lines if label == Label.STORY]
        pieces = wrap(prose[0][:200], rng.randint(25, 80)) if prose else []
        lines += [(piece, Label.STORY) for piece in pieces if piece[0].islower()][:2]
        examples += [(hashes(wording_of(text), buckets), int(label)) for text, label in lines]
    return examples
