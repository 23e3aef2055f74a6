"""Score whole headlines: the judge's answers, the model's own belief, and the meaning rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from headgen.checks.finding import Finding
from headgen.checks.rules import rule_findings
from headgen.models.judge import Judgement
from headgen.models.store import judge_model
from headgen.realizers.writer.drafting import Draft, Drafting

# What each counts for, against the log of the probability that the headline tells the main point.
_TRUTH = 2.5  # times the log of the probability that it is true
_GRAMMAR = 1.0
_BELIEF = 0.05  # times the writer's own log probability, with the selected terms' bonuses
_LENGTH = 0.8  # for filling the room
_FINDING = 0.2
_EXACT_FINDING = 3.0
_HYBRID_BELIEF = -12.0  # the writer gave no probability to `hybrid`'s headline
_WISH = 4.0  # for each wish granted by a headline that is likely to be true
_LIKELY = 0.5


@dataclass(frozen=True)
class Ranked:
    draft: Draft
    judgement: Judgement
    findings: tuple[Finding, ...]
    parts: dict[str, float]  # of the score

    @property
    def score(self) -> float:
        return sum(self.parts.values())


def ranked(
    drafting: Drafting, drafts: Sequence[Draft], earlier: Sequence[Ranked] = ()
) -> list[Ranked]:
    """The `earlier` ones and each new headline among the drafts, best first."""
    known = {one.draft.text for one in earlier}
    new: dict[str, Draft] = {}
    for draft in drafts:
        if draft.text not in known and not drafting.requests.bans(draft.text):
            new.setdefault(draft.text, draft)
    found = list(earlier)
    judgements = judge_model(drafting.reader.judge).judge(drafting.passage.text, list(new))
    for draft, judgement in zip(new.values(), judgements, strict=True):
        findings = rule_findings(drafting.article, draft.text)
        parts = _parts(draft, judgement, findings, drafting)
        found.append(Ranked(draft, judgement, findings, parts))
    return sorted(found, key=lambda one: -one.score)


def _parts(
    draft: Draft,
    judgement: Judgement,
    findings: Sequence[Finding],
    drafting: Drafting,
) -> dict[str, float]:
    belief = draft.beam.score + (draft.beam.end or 0.0) if draft.beam else _HYBRID_BELIEF
    faults = sum(_EXACT_FINDING if finding.is_exact else _FINDING for finding in findings)
    parts = {
        "Truth": _TRUTH * (1 + drafting.params.caution) / 2 * log(judgement.true),
        "Main point": 0.0 if drafting.requests.focus else log(judgement.main),
        "Wording": _GRAMMAR * log(judgement.grammatical) + _BELIEF * belief,
        "Length": _LENGTH * (min(len(draft.text) / drafting.room, 1.0) - 1),
        "Rules": -faults,
    }
    if drafting.requests.stems:
        parts["Wishes"] = _WISH * drafting.requests.granted(draft.text) * (judgement.true > _LIKELY)
    return parts
