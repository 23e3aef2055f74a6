"""Teach the writer: with general examples, then literal ones, then its own judged candidates."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import torch

from headgen.article.census import stems
from headgen.article.passage import plain
from headgen.models import bart, hub
from headgen.models.adapter import write_adapter
from headgen.models.catalogue import TOKENIZER, WEIGHTS, WRITER
from headgen.models.ops import Tensor
from headgen.models.running import load_tokenizer
from headgen.training.adapters.examples import Example, own_examples, read_examples
from headgen.training.adapters.fitting import batches_of, fit
from headgen.training.adapters.network import Network
from headgen.training.adapters.own_words import own_words
from headgen.training.adapters.writer_loss import Lesson, imitation_loss, lesson_of, preference_loss

_RATE, _PREFERENCE_RATE = 6e-4, 1.5e-4
# The characters that a headline leaves unused. Told to fill its room exactly, a writer pads it.
SLACKS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9, 12)
_STORIES_A_STEP = 8
_COMMON_TOKENS = 4000
# The encoder's lower half stays as it is, which saves its backward pass.
_ADAPTED = bart.ENCODER_LAYERS[6:] + bart.DECODER_LAYERS


def build(data: Path, out: Path) -> None:
    general = sorted(read_examples(data, "teaching.*"), key=_share_of_new_words)
    special = read_examples(data, "teaching_*", required=False) + own_examples("fiction")
    words = own_words(general + special)
    rng, source = random.Random(0), hub.from_hub(WRITER)
    torch.manual_seed(0)
    tokenizer = load_tokenizer(str(source / TOKENIZER))
    stages = [
        [imitation(tokenizer, example, rng) for example in stage]
        for stage in (general[: len(general) // 2], special)  # paraphrase teaches invention
    ]
    common = commonest_tokens([lesson for stage in stages for lesson in stage])
    network = Network(source / WEIGHTS, _ADAPTED)
    network.learn(bart.COUNTDOWN, torch.zeros(len(bart.ROOM_STEPS) - 1, bart.WIDTH))

    def save() -> None:
        write_adapter(out, network.adapter(), words=words)

    batches = [batch for stage in stages for batch in batches_of(stage, _STORIES_A_STEP, len, rng)]
    fit(network, batches, partial(imitation_loss, network, common), _RATE, save)
    choices = list(preferences(tokenizer, read_examples(data, "judged_*", required=False)))
    chosen = batches_of(choices, _STORIES_A_STEP, lambda choice: len(choice[0]), rng)
    fit(network, chosen, partial(preference_loss, network, common), _PREFERENCE_RATE, save)


def commonest_tokens(lessons: list[Lesson]) -> Tensor:
    targets = torch.tensor([id for lesson in lessons for id in lesson.targets])
    return targets.bincount(minlength=_COMMON_TOKENS).topk(_COMMON_TOKENS).indices


def preferences(tokenizer: Any, examples: list[Example]) -> Iterator[tuple[Lesson, list[bool]]]:
    """The stories on which some candidates that were written for the whole room are printable."""
    for example in examples:
        rivals = [one for one in example["candidates"] if one["room"] == example["limit"]]
        labels = [bool(one["grammatical"] and one["true"] and one["main"]) for one in rivals]
        if any(labels) and not all(labels):
            headlines, rooms = [one["headline"] for one in rivals], [one["room"] for one in rivals]
            yield lesson_of(tokenizer, example["text"], headlines, rooms), labels


def imitation(tokenizer: Any, example: Example, rng: random.Random) -> Lesson:
    headlines = list(map(plain, example["references"]))
    rooms = [len(headline) + rng.choice(SLACKS) for headline in headlines]
    return lesson_of(tokenizer, plain(example["text"]), headlines, rooms)


def _share_of_new_words(example: Example) -> float:
    written, given = stems(" ".join(example["references"])), set(stems(example["text"]))
    return sum(stem not in given for stem in written) / len(written)
