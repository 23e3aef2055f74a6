"""Whether a headline can go out as it is."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    NOT_NEWS = "the text may not be a news story"
    UNSUPPORTED = "it may not be supported"
    POINT = "it may miss the point"
    WORDING = "it may not read well"
    RULES_ONLY = "only the rules have checked it, since the judge has not been fetched"


@dataclass(frozen=True)
class Verdict:
    reasons: tuple[Reason, ...] = ()  # to check it; with none, it is ready

    @property
    def ready(self) -> bool:
        return not self.reasons

    @property
    def label(self) -> str:
        return "Ready" if self.ready else "Check"

    def __str__(self) -> str:
        return self.label if self.ready else f"{self.label}: {'; '.join(self.reasons)}"

    def as_json(self) -> dict[str, object]:
        return {"verdict": self.label, "reasons": list(map(str, self.reasons))}
