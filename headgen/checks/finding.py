"""What a check reports."""

from dataclasses import dataclass
from enum import StrEnum

Span = tuple[int, int]


class Fault(StrEnum):
    NEGATION = "negation"
    HEDGE = "hedge"
    CONDITION = "condition"
    SOURCE = "source"
    UNASSERTED = "unasserted"
    NUMBER = "number"
    IDENTITY = "identity"
    ROLES = "roles"
    UNSUPPORTED = "unsupported"


@dataclass(frozen=True)
class Finding:
    """One way in which a headline may not mean what its article does."""

    kind: Fault
    message: str  # one plain sentence; it quotes the user's words, so show it as text
    evidence: tuple[Span, ...]  # offsets into `Article.text`; none if the article lacks the words
    headline_spans: tuple[Span, ...]  # offsets into the headline's text
    is_exact: bool = False  # its rule is seldom wrong, so the judge cannot overrule it
