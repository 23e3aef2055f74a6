"""Train the salience model, and the hybrid's reranker on scores that the model has not seen."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from headgen.article import Article, Sentence, Word
from headgen.article.analysis import parse
from headgen.article.census import stems
from headgen.core.errors import HeadgenError
from headgen.corpus import Row, read_corpus
from headgen.language.language_model import Scores
from headgen.realizers.hybrid.rerank import FORMAT_VERSION, WEIGHTS_FILE
from headgen.selectors.salience import SalienceParams, selection
from headgen.selectors.salience.features import UNSEEN, Rates, describe, labels, sentences_to_read
from headgen.selectors.salience.model import SalienceModel, write_model
from headgen.training.boosting import fit_trees
from headgen.training.reranker import fit_reranker

# Corpus -> how many of its articles train the trees, and their weight beside DUC's. The others
# give each word's rate of survival, which the trees must not learn from its own articles.
SINGLE_REFERENCE = {"train_allsides": (2500, 0.2), "train_inshorts": (800, 0.1)}
FOLDS = 3
_OPENING_CHARS = 450
_READ_ON = SalienceParams(strong_lead=10)  # so that the reranker sees every lead beside others
_PRIOR_COUNT = 8
_FEWEST_ARTICLES = 4


@dataclass(frozen=True)
class Example:
    article: Article
    references: tuple[str, ...]
    sentences: Sequence[Sentence]
    weight: float

    @property
    def words(self) -> list[Word]:
        return [word for sentence in self.sentences for word in sentence.words]

    def shares(self) -> list[float]:
        """For each word, the share of references that have it or its lemma."""
        held = [set(stems(reference)) for reference in self.references]

        def share(text: str, reference: set[str]) -> float:
            parts = stems(text)
            return sum(part in reference for part in parts) / max(len(parts), 1)

        return [
            sum(max(share(word.text, one), share(word.lemma, one)) for one in held) / len(held)
            for word in self.words
        ]


def build(data: Path, out: Path) -> None:
    corpora = {name: read_corpus(data / "en" / f"{name}.jsonl.xz") for name in SINGLE_REFERENCE}
    held_out = {name: list(islice(corpora[name], n)) for name, (n, _) in SINGLE_REFERENCE.items()}
    rates = survival_rates(row for rest in corpora.values() for row in rest)
    rows = read_corpus(data / "en" / "duc2003.jsonl")
    duc = list(_examples((row for row in rows if not row.fields.get("in_duc2004")), rates, 1.0))
    others = [
        example
        for name, (_, weight) in SINGLE_REFERENCE.items()
        for example in _examples(held_out[name], rates, weight)
    ]
    model, weights = train(duc, others, rates)
    write_model(model, out)
    stored = {"version": FORMAT_VERSION, "weights": weights}
    (out / WEIGHTS_FILE).write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")


def train(
    duc: Sequence[Example], others: Sequence[Example], rates: Rates
) -> tuple[SalienceModel, dict[str, float]]:
    examples = [*duc, *others]
    parse([sentence for example in examples for sentence in example.sentences])
    shares = [example.shares() for example in examples]
    rates = {**rates, **_label_rates(examples, shares)}
    tables = [
        _table(example, rates, share) for example, share in zip(examples, shares, strict=True)
    ]

    def model(without: range) -> SalienceModel:
        table = np.vstack([table for n, table in enumerate(tables) if n not in without])
        return SalienceModel(rates, fit_trees(table[:, 2:], table[:, 0], table[:, 1]))

    unseen = []
    for fold in range(FOLDS):  # DUC's articles come in clusters, so a fold is a run of them
        members = range(fold * len(duc) // FOLDS, (fold + 1) * len(duc) // FOLDS)
        blind = model(members)
        for example in (duc[n] for n in members):
            scored = selection(example.article, blind, _READ_ON, trace=False)
            unseen.append((example.article, scored, example.references))
    return model(range(0)), fit_reranker(unseen)


def survival_rates(rows: Iterable[Row]) -> dict[str, float]:
    """For each stem, how often it reaches the headline from an article's opening."""
    seen: Counter[str] = Counter()
    survived: Counter[str] = Counter()
    for row in rows:
        opening = dict.fromkeys(stems(row.text[:_OPENING_CHARS]))
        headline = set(stems(" ".join(row.references)))
        seen.update(list(opening))
        survived.update(stem for stem in opening if stem in headline)
    rare = [stem for stem, count in seen.items() if count <= _FEWEST_ARTICLES]
    prior = sum(survived[stem] for stem in rare) / max(sum(seen[stem] for stem in rare), 1)
    common = {stem: count for stem, count in seen.items() if count >= _FEWEST_ARTICLES}
    return {UNSEEN: prior, **_smoothed(survived, common, prior)}


def _label_rates(examples: Sequence[Example], shares: Sequence[list[float]]) -> dict[str, float]:
    seen: Counter[str] = Counter()
    survived: dict[str, float] = {}
    for example, values in zip(examples, shares, strict=True):
        for word, share in zip(example.words, values, strict=True):
            for label in labels(word):
                seen[label] += 1
                survived[label] = survived.get(label, 0.0) + share
    return _smoothed(survived, seen, sum(survived.values()) / seen.total())


def _smoothed(
    hits: Mapping[str, float], counts: Mapping[str, int], prior: float
) -> dict[str, float]:
    return {
        key: round((hits[key] + _PRIOR_COUNT * prior) / (count + _PRIOR_COUNT), 3)
        for key, count in counts.items()
    }


def _examples(rows: Iterable[Row], rates: Rates, weight: float) -> Iterator[Example]:
    for row in rows:
        with suppress(HeadgenError):
            article = Article(row.text)
            sentences = sentences_to_read(article, rates, SalienceParams().sentences_read)
            yield Example(article, row.references, sentences, weight)


def _table(example: Example, rates: Rates, shares: list[float]) -> Scores:
    """A row for each word: its share of references, its weight, then its features."""
    features = describe(example.article, example.sentences, rates)
    table: Scores = np.column_stack([shares, [example.weight] * len(shares), features])
    return table[[not word.is_punct for word in example.words]]
