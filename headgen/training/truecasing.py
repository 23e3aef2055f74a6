"""Train `headgen.article.cleaning.writing_model` on news stripped of capitals and punctuation."""

import json
import lzma
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from sys import intern

import numpy as np

from headgen.article.cleaning import writing_model as model
from headgen.article.cleaning.typography import normalise, paragraphs_of
from headgen.article.sentences.splitting import sentence_spans
from headgen.language.language_model import Ids, Scores, Table
from headgen.training.language_model import STORY_CORPORA, write_table

_READ = 1500  # characters of each story: its opening matters most to a headline
_MIN_COUNT = 3
_LEVEL_BOUNDS = (0.03, 0.3, 0.7, 0.97)
_EPOCHS, _BATCH, _RATE = 2, 20_000, 0.12
_UNTOLD = -1  # a sentence's first word does not show whether it has a capital of its own


def build(data: Path, out: Path) -> None:
    write_table(out / model.TABLE, train(_sentences(data)))


def train(sentences: Iterable[str]) -> Table:
    tokens: list[str] = []
    labels: list[int] = []
    for sentence in sentences:
        found = list(model.TOKEN.finditer(sentence))
        for index, match in enumerate(found, 1):
            tokens.append(intern(match[0]))
            capital = _UNTOLD if index == 1 else match[0] != match[0].lower()
            comma = "," in sentence[match.end() : match.end() + 2].partition(" ")[0]
            labels += (capital, index == len(found), comma)
    targets = np.array(labels, dtype=np.int64).reshape(-1, 3)
    told = targets[:, model.CAPITAL] != _UNTOLD
    table = _vocabulary(Counter(token for token, on in zip(tokens, told, strict=True) if on))
    keys = {token: model.key_of(token) for token in set(tokens)}
    coded = model.WritingModel({**table, "weights": np.zeros(0)}).encode([keys[t] for t in tokens])
    weights = np.rint(_fit(coded, targets) * model.STEPS).clip(-127, 127)
    return {**table, "weights": weights.astype(np.int8)}


def _sentences(data: Path) -> Iterator[str]:
    for name in STORY_CORPORA:
        with lzma.open(data / "en" / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            for line in lines:
                text = "\n".join(paragraphs_of(normalise(json.loads(line)["text"][:_READ])))
                sentences = (text[start:end] for start, end in sentence_spans(text))
                yield from (s for s in sentences if s.rstrip("\"' ").endswith((".", "?", "!")))


def _vocabulary(counts: Counter[str]) -> Table:
    """Each word's commonest form with capitals, and how often it has any."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for token, count in counts.items():
        spellings[model.key_of(token)][token] = count
    forms, shares = [], []
    for seen in sorted(spellings.values(), key=Counter.total, reverse=True):
        if seen.total() >= _MIN_COUNT:
            capitals = Counter({form: n for form, n in seen.items() if form != form.lower()})
            shares.append(capitals.total() / seen.total())
            form = (capitals or seen).most_common(1)[0][0]
            forms.append(form if shares[-1] > _LEVEL_BOUNDS[0] else form.lower())
    return {
        "forms": np.frombuffer("\n".join(forms).encode(), dtype=np.uint8),
        "levels": np.digitize(shares, _LEVEL_BOUNDS).astype(np.uint8),
    }


def _fit(coded: Ids, targets: Ids) -> Scores:
    """Logistic regression by AdaGrad, on seeded batches."""
    weights, squares = np.zeros((3, model.BUCKETS)), np.ones((3, model.BUCKETS))
    rng = np.random.default_rng(0)
    for _ in range(_EPOCHS):
        for batch in np.array_split(rng.permutation(len(targets)), len(targets) // _BATCH + 1):
            found = model.features(coded, batch + model.MARGIN)
            for row, seen, wanted in zip(weights, squares, targets[batch].T, strict=True):
                errors = (1 / (1 + np.exp(-row[found].sum(axis=0))) - wanted) * (wanted != _UNTOLD)
                slope = np.bincount(found.ravel(), np.tile(errors, len(found)), model.BUCKETS)
                seen += slope**2
                row -= _RATE * slope / np.sqrt(seen)
    return weights.T
