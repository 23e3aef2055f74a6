"""Teach the judge to read a gloss, on the Hindi writer's candidates as labelled against the Hindi.

It starts from the English judge's adapter.
"""

from pathlib import Path

import torch

from headgen.models import hub
from headgen.models.adapter import read_adapter
from headgen.models.catalogue import JUDGE, WEIGHTS
from headgen.training.adapters.examples import own_examples
from headgen.training.adapters.hindi_examples import fiction, glossed
from headgen.training.adapters.judge import teach
from headgen.training.adapters.network import Network

_RATE = 4e-4
_REPLAYED = 3  # one in this many English texts that are no news comes again, not to be forgotten


def build(data: Path, out: Path) -> None:
    source = hub.from_hub(JUDGE)
    torch.manual_seed(0)
    network = Network(source / WEIGHTS, ())
    network.resume(read_adapter(JUDGE.adapter))
    first = [{**one, "references": one["references"][:1]} for one in glossed(data, "judged.*")]
    first += glossed(data, "misleading*", required=False) + own_examples("not_news")[::_REPLAYED]
    second = glossed(data, "judged_more.*", required=False) + 2 * fiction()
    second += own_examples("not_news")[1::_REPLAYED]
    teach(network, source, [(first, _RATE), (second, _RATE)], out)
