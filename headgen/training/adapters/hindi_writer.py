"""Teach the writer to read a gloss. It starts from the English writer's adapter."""

import random
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import torch

from headgen.article.passage import plain
from headgen.models import bart, hub
from headgen.models.adapter import read_adapter, write_adapter
from headgen.models.catalogue import TOKENIZER, WEIGHTS, WRITER
from headgen.models.ops import Floats
from headgen.models.running import load_tokenizer
from headgen.training.adapters.examples import Example
from headgen.training.adapters.fitting import batches_of, fit
from headgen.training.adapters.hindi_examples import fiction, glossed, parallel_sentences
from headgen.training.adapters.hindi_words import common_tokens, related_words
from headgen.training.adapters.network import Network
from headgen.training.adapters.own_words import own_words
from headgen.training.adapters.writer import SLACKS, preferences
from headgen.training.adapters.writer_loss import Lesson, imitation_loss, lesson_of, preference_loss

_RATE, _FICTION_RATE, _PREFERENCE_RATE = 7e-4, 3e-4, 1.5e-4
_SENTENCES_A_STEP, _STORIES_A_STEP = 20, 10
_COMMON_TOKENS = 5000
_REPLAYED = 40  # one story in this many comes again among the fiction


def build(data: Path, out: Path) -> None:
    sentences = [one for corpus in parallel_sentences(data, random.Random(0)) for one in corpus]
    stories = glossed(data, "teaching_*")
    teacher = Teacher(WRITER.adapter, out, sentences, stories)
    teacher.imitate(sentences, _SENTENCES_A_STEP, _RATE)
    teacher.imitate(stories, _STORIES_A_STEP, _RATE)
    teacher.prefer(glossed(data, "judged.*", required=False))
    earlier = read_adapter(out)
    teacher.imitate(2 * fiction() + stories[::_REPLAYED], _SENTENCES_A_STEP, _FICTION_RATE)
    teacher.prefer(
        glossed(data, "judged_more.*", required=False) + list(map(_as_choice, fiction()))
    )
    teacher.go_halfway_back(earlier)  # the last two stages mend roles, but make headlines vaguer


class Teacher:
    """Each stage is one pass, and saves the adapter."""

    def __init__(
        self, start: Path, out: Path, sentences: list[Example], stories: list[Example]
    ) -> None:
        self._out, self._rng, source = out, random.Random(0), hub.from_hub(WRITER)
        torch.manual_seed(0)
        self._tokenizer = load_tokenizer(str(source / TOKENIZER))
        self._network = Network(source / WEIGHTS, ())
        self._network.resume(read_adapter(start))
        self._notes = notes_of(self._tokenizer, sentences, stories)
        lessons = (imitation(self._tokenizer, one, self._rng) for one in sentences + stories)
        targets = torch.tensor([id for lesson in lessons for id in lesson.targets])
        self._common = targets.bincount(minlength=_COMMON_TOKENS).topk(_COMMON_TOKENS).indices

    def imitate(self, examples: list[Example], size: int, rate: float) -> None:
        lessons = [imitation(self._tokenizer, example, self._rng) for example in examples]
        loss = partial(imitation_loss, self._network, self._common)
        fit(self._network, batches_of(lessons, size, len, self._rng), loss, rate, self._save)

    def prefer(self, examples: list[Example]) -> None:
        choices = list(preferences(self._tokenizer, examples))
        batches = batches_of(choices, _STORIES_A_STEP, lambda choice: len(choice[0]), self._rng)
        loss = partial(preference_loss, self._network, self._common)
        fit(self._network, batches, loss, _PREFERENCE_RATE, self._save)

    def go_halfway_back(self, earlier: Mapping[str, Floats]) -> None:
        now = self._network.adapter()
        self._network.resume({name: (now[name] + earlier[name]) / 2 for name in now})
        self._save()

    def _save(self) -> None:
        write_adapter(self._out, self._network.adapter(), **self._notes)


def notes_of(tokenizer: Any, sentences: list[Example], stories: list[Example]) -> dict[str, Any]:
    translations = [e["translation"] for e in sentences + stories if "translation" in e]
    return {
        "words": own_words(stories),
        "related": related_words(sentences + stories),
        "tokens": common_tokens(tokenizer, translations),
    }


def imitation(tokenizer: Any, example: Example, rng: random.Random) -> Lesson:
    """A `translation` is of the text's first sentence. It shares one pass with the headlines."""
    texts = list(map(plain, example.get("references", ())))
    rooms = [len(headline) + rng.choice(SLACKS) for headline in texts]
    if "translation" not in example:
        return lesson_of(tokenizer, plain(example["text"]), texts, rooms)
    texts, rooms = [*texts, plain(example["translation"])], [*rooms, bart.TRANSLATING]
    return lesson_of(tokenizer, plain(example["text"]), texts, rooms)


def _as_choice(example: Example) -> Example:
    """Its faithful and its misleading headline, as candidates for the same room."""
    headlines = plain(example["references"][0]), plain(example["misleading"])
    room = max(map(len, headlines)) + max(SLACKS)
    candidates = [
        {"headline": headline, "room": room, "grammatical": 1, "true": is_true, "main": 1}
        for headline, is_true in zip(headlines, (1, 0), strict=True)
    ]
    return {"text": example["text"], "limit": room, "candidates": candidates}
