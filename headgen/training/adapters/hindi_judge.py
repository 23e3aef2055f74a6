"""Teach the judge to read a gloss, on the Hindi writer's candidates as labelled against the Hindi.

It starts from the English judge's adapter.
"""

import random
from functools import partial
from pathlib import Path

import torch

from headgen.article.passage import plain
from headgen.models import hub
from headgen.models.adapter import read_adapter, write_adapter
from headgen.models.catalogue import JUDGE, TOKENIZER, WEIGHTS
from headgen.models.running import load_tokenizer
from headgen.training.adapters.examples import own_examples
from headgen.training.adapters.fitting import batches_of, fit
from headgen.training.adapters.hindi_examples import fiction, glossed
from headgen.training.adapters.judge import labelled
from headgen.training.adapters.judge_loss import case_of, judge_loss
from headgen.training.adapters.network import Network

_RATE = 4e-4
_STORIES_A_STEP = 6
_REPLAYED = 3  # one in this many English texts that are no news comes again, not to be forgotten


def build(data: Path, out: Path) -> None:
    rng, source = random.Random(0), hub.from_hub(JUDGE)
    torch.manual_seed(0)
    network = Network(source / WEIGHTS, ())
    network.resume(read_adapter(JUDGE.adapter))
    tokenizer = load_tokenizer(str(source / TOKENIZER))
    first = [{**one, "references": one["references"][:1]} for one in glossed(data, "judged.*")]
    first += glossed(data, "misleading*", required=False) + own_examples("not_news")[::_REPLAYED]
    second = glossed(data, "judged_more.*", required=False) + 2 * fiction()
    second += own_examples("not_news")[1::_REPLAYED]
    for examples in (first, second):
        cases = [case_of(tokenizer, plain(e["text"]), list(labelled(e))) for e in examples]
        fit(
            network,
            batches_of(cases, _STORIES_A_STEP, len, rng),
            partial(judge_loss, network),
            _RATE,
            lambda: write_adapter(out, network.adapter()),
        )
