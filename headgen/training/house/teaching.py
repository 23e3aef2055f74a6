"""Go on from the shipped adapter, with a house's pairs. Only this module needs PyTorch."""

import random
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import torch

from headgen.models.adapter import read_adapter, read_notes, write_adapter
from headgen.models.catalogue import TOKENIZER, WEIGHTS, WRITER
from headgen.models.running import load_tokenizer
from headgen.training.adapters.examples import Example
from headgen.training.adapters.fitting import Fitting, batches_of
from headgen.training.adapters.network import Network
from headgen.training.adapters.own_words import own_words
from headgen.training.adapters.writer import commonest_tokens, imitation
from headgen.training.adapters.writer_loss import imitation_loss
from headgen.training.house.workspace import remaining

_RATE = 4e-4
_STORIES_A_STEP = 8
_READ_FOR_WORDS = 5000  # stories; more would let in ever rarer words, and slow the search
_SAVING_SECONDS = 15


def teach(
    label: str, examples: Sequence[Example], passes: int, base: Path, checkpoint: Path, out: Path
) -> None:
    """Write the adapter `out`. `base` is the folder of the base's own files."""
    if torch.cuda.is_available():
        torch.set_default_device("cuda")
        label += " on the GPU"
    rng, tokenizer = random.Random(0), load_tokenizer(str(base / TOKENIZER))
    rounds = [[imitation(tokenizer, example, rng) for example in examples] for _ in range(passes)]
    batches = [one for each in rounds for one in batches_of(each, _STORIES_A_STEP, len, rng)]
    network = Network(base / WEIGHTS, ())
    network.resume(read_adapter(WRITER.adapter))
    loss_of = partial(imitation_loss, network, commonest_tokens(rounds[0]))
    fitting = Fitting(network, _RATE, len(batches))
    if checkpoint.is_file():
        fitting.load(checkpoint)
    saved = time.monotonic()
    for batch in remaining(label, batches, fitting.done, "steps"):
        fitting.step(loss_of, batch)
        if time.monotonic() - saved >= _SAVING_SECONDS:
            fitting.save(checkpoint)
            saved = time.monotonic()
    words = {*read_notes(WRITER.adapter)["words"], *own_words(examples[:_READ_FOR_WORDS])}
    write_adapter(out, network.adapter(), words=sorted(words))
