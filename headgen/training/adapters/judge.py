"""Teach the judge: first with headlines written to mislead, then with labelled ones of ours."""

import random
import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import torch

from headgen.article.passage import plain
from headgen.models import deberta, hub
from headgen.models.adapter import write_adapter
from headgen.models.catalogue import JUDGE, TOKENIZER, WEIGHTS
from headgen.models.running import load_tokenizer
from headgen.training.adapters.examples import Example, own_examples, read_examples
from headgen.training.adapters.fitting import batches_of, fit
from headgen.training.adapters.judge_loss import case_of, first_answers, judge_loss
from headgen.training.adapters.network import Network

_RATES = (5e-4, 3e-4, 3e-4)  # for each stage
_STORIES_A_STEP = 6
_REPLAYED = 9  # one in this many of the first stage's comes again, so that it is not forgotten
_NEGATION = re.compile(r" (?:not|no|never)\b(?! (?:only|longer|one)\b)")


def build(data: Path, out: Path) -> None:
    source = hub.from_hub(JUDGE)
    torch.manual_seed(0)
    network = Network(source / WEIGHTS, deberta.LAYERS)
    network.learn(deberta.ANSWERS, first_answers(network))
    teach(network, source, zip(stages(data), _RATES, strict=True), out)


def teach(
    network: Network, source: Path, rated_stages: Iterable[tuple[list[Example], float]], out: Path
) -> None:
    """One pass over each stage's examples, at its rate. `source` is the base's folder."""
    rng, tokenizer = random.Random(0), load_tokenizer(str(source / TOKENIZER))
    for examples, rate in rated_stages:
        cases = [case_of(tokenizer, plain(e["text"]), list(labelled(e))) for e in examples]
        fit(
            network,
            batches_of(cases, _STORIES_A_STEP, len, rng),
            partial(judge_loss, network),
            rate,
            lambda: write_adapter(out, network.adapter()),
        )


def stages(data: Path) -> tuple[list[Example], ...]:
    """The last stage dwells on stories where the writer was both right and wrong."""
    fiction = read_examples(data, "teaching_fiction.*", required=False) + own_examples("fiction")
    written = read_examples(data, "misleading*") + fiction + own_examples("not_news")
    written += read_examples(data, "judged.*")
    first = read_examples(data, "judged_writer.*", required=False)
    later = read_examples(data, "judged_more*", required=False)
    mixed = [example for example in first + later if _is_mixed(example)]
    second = first + written[::_REPLAYED]
    return written, second, mixed + later[::_REPLAYED] + written[1 :: 2 * _REPLAYED]


def _is_mixed(example: Example) -> bool:
    written = [one for one in example["candidates"] if one["room"]]  # `hybrid`'s have none
    return len({one["true"] and one["grammatical"] for one in written}) > 1


def labelled(example: Example) -> Iterator[Example]:
    """An example's headlines with their labels, and each true one with its negation deleted."""
    sound = [*example.get("references", ()), *filter(None, [example.get("faithful")])]
    given = [{"headline": text, "grammatical": 1, "true": 1, "main": 1} for text in sound[:2]]
    if "misleading" in example:
        given.append({"headline": example["misleading"], "grammatical": 1, "true": 0})
    for candidate in (*given, *example.get("candidates", ())):
        headline = plain(candidate["headline"])
        yield {"news": 1, **candidate, "headline": headline}
        if candidate.get("true") and _NEGATION.search(headline):
            yield {"headline": _NEGATION.sub("", headline, 1), "true": 0}
