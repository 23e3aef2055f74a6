"""What raters are asked, and what they see meanwhile."""

from dataclasses import dataclass
from typing import Literal

POINTS = 5


@dataclass(frozen=True)
class Question:
    key: str  # as stored and exported
    label: str
    text: str
    low: str = ""  # what 1 means
    high: str = ""


@dataclass(frozen=True)
class Stage:
    """All of an article's headlines pass through one stage before the next begins."""

    shows: Literal["article", "references", "nothing"]
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Design:
    label: str
    help: str
    stages: tuple[Stage, ...]
    ranks: bool = False  # headlines are put in order, where otherwise each gets 1 to POINTS

    @property
    def questions(self) -> list[Question]:
        return [question for stage in self.stages for question in stage.questions]

    @property
    def shows_references(self) -> bool:
        return any(stage.shows == "references" for stage in self.stages)


_ACCURACY = (
    Question("semantic", "Semantic", "Does it make sense?", "Meaningless", "Fully meaningful"),
    Question("grammatical", "Grammatical", "Is it grammatical?", "No structure", "Correct"),
    Question("factual", "Factual", "Could you infer the story from it?", "Hardly", "Easily"),
)
_TRUTH = Question("truth", "True", "Is it true to the article?", "False", "Entirely true")
_RANK = Question("rank", "Preference", "Put the headlines in order. 1 is the one you like best.")
_CLARITY = Question(
    "clarity", "Clear", "Can you tell what happens in the story?", "Not at all", "Clearly"
)
_CORRECTNESS = Question(
    "correctness", "Correct", "Going by these, is the headline correct?", "Wrong", "Correct"
)

# A stored study names its design by key, so a design never changes: a better one gets a new key.
DESIGNS = {
    "headline first": Design(
        "Accuracy",
        "Each headline gets 1 to 5 on its own for meaning, grammar and telling the story, "
        "and later for being true to the article.",
        (Stage("nothing", _ACCURACY), Stage("article", (_TRUTH,))),
    ),
    "accuracy": Design(
        "Accuracy with the article in view",
        "Each headline gets 1 to 5 for meaning, grammar, telling the story and being true.",
        (Stage("article", (*_ACCURACY, _TRUTH)),),
    ),
    "preference": Design(
        "Preference",
        "The headlines for each article are put in order, from best to worst.",
        (Stage("article", (_RANK,)),),
        ranks=True,
    ),
    "clarity": Design(
        "Clarity, then correctness",
        "Each headline gets 1 to 5 for clarity on its own, and later for correctness.",
        (Stage("nothing", (_CLARITY,)), Stage("references", (_CORRECTNESS,))),
    ),
}
OFFERED = ("headline first", "preference", "clarity")  # for a new study
