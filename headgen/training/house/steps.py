"""From an archive to a house model: judge its pairs, learn, and compare before and after."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.core.limit import DEFAULT_CHARS, MAX_CHARS
from headgen.evaluation.export import Table, to_csv, to_markdown
from headgen.models import house, hub, store
from headgen.models.catalogue import JUDGE, WRITER
from headgen.training.house import comparing
from headgen.training.house.archive import NOT_ENGLISH, Archive, counted
from headgen.training.house.pairs import Pair, pair_of
from headgen.training.house.workspace import each_once, workspace

REPORT, HELD_OUT_FILE = "report.md", "held-out.csv"
_SUPPORTED = 0.5  # the judge's probability of "true", from which a pair is learned
_FITTING = 90  # the room is the length that this many of 100 headlines fit in
_EXAMPLES = 10


@dataclass(frozen=True)
class Outcome:
    summary: str
    scores: Table
    examples: Table


def train_house(archive: Archive, out: Path, passes: int, source: Path | None) -> Outcome:
    """`source` has the bases' files, where the hub cannot be reached."""
    models = [store.folder_of(base).name for base in (WRITER, JUDGE)]
    plan = {"rows": archive.fingerprint(), "passes": passes, "models": models}
    with workspace(out, plan) as work:
        store.prepare([WRITER, JUDGE], source)
        base = hub.from_folder(WRITER, source) if source else hub.from_hub(WRITER)
        judged = each_once("1/3 Judging", pair_of, archive.learning, work / "pairs.jsonl")
        pairs, left_out = _supported(judged, archive.left_out)
        room, case = _style(pairs)
        if not (out / house.MANIFEST).is_file():
            _learn(pairs, passes, base, work / "checkpoint.safetensors", out / house.ADAPTER)
            house.write_manifest(out, room)

        os.environ[house.MODEL_VARIABLE] = str(out)
        store.prepare([house.house_model().writer], source)
        stories, max_chars = archive.held_out, min(room, DEFAULT_CHARS)
        trial = partial(comparing.trial_of, max_chars=max_chars, case=case)
        trials = each_once("3/3 Comparing", trial, stories, work / "trials.jsonl")
        headlines = comparing.headlines_table(stories, trials)
        outcome = Outcome(
            _summary(len(pairs), left_out, room, case),
            comparing.scores_table(stories, trials, max_chars),
            replace(headlines, title="Examples, taken at random", rows=headlines.rows[:_EXAMPLES]),
        )
        _write_report(outcome, headlines, out)
    return outcome


def _supported(
    judged: Sequence[Pair | None], earlier: Counter[str]
) -> tuple[list[Pair], Counter[str]]:
    """A headline that says what its story does not would teach the writer to invent."""
    english = [pair for pair in judged if pair]
    pairs = [pair for pair in english if pair["true"] >= _SUPPORTED]
    unsupported = "whose headline the judge finds unsupported by the story's opening"
    left_out = earlier + Counter(
        {NOT_ENGLISH: len(judged) - len(english), unsupported: len(english) - len(pairs)}
    )
    if not pairs:
        raise HeadgenError(f"No row is left to learn from. Left out: {counted(left_out)}.")
    return pairs, left_out


def _style(pairs: Sequence[Pair]) -> tuple[int, str]:
    """The room that the house's headlines are written for, and their case."""
    room = np.percentile([len(pair["headline"]) for pair in pairs], _FITTING)
    is_title = 2 * sum(pair["had_capitals"] for pair in pairs) > len(pairs)
    return int(max(room, MAX_CHARS.low)), "title" if is_title else "sentence"


def _learn(pairs: Sequence[Pair], passes: int, base: Path, checkpoint: Path, out: Path) -> None:
    from headgen.training.house.teaching import teach

    examples = [{"text": pair["passage"], "references": [pair["headline"]]} for pair in pairs]
    teach("2/3 Learning", examples, passes, base, checkpoint, out)


def _summary(learned: int, left_out: Counter[str], room: int, case: str) -> str:
    lines = [
        f"Learned from {learned:,} stories. Left out: {counted(left_out) or 'none'}.",
        f"{_FITTING}% of their headlines fit in {room} characters, so it aims at no more.",
    ]
    if case == "title":
        lines.append("Most have a capital on each word. To get that, ask for `--case title`.")
    return "\n".join(lines)


def _write_report(outcome: Outcome, headlines: Table, out: Path) -> None:
    with replacing(out / REPORT) as file:
        tables = map(to_markdown, (outcome.scores, outcome.examples))
        file.write("\n\n".join([outcome.summary, *tables]))
    with replacing(out / HELD_OUT_FILE) as file:
        file.write("\ufeff" + to_csv(headlines))
