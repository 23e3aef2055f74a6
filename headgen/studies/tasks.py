"""One rater's screens, in an order of their own. A task holds no system's name."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from headgen.core.errors import HeadgenError
from headgen.studies.designs import Question
from headgen.studies.study import Study, code_of

Cell = tuple[str, str]  # an item's code and a question's key


@dataclass(frozen=True)
class Task:
    number: int  # from 1, in this rater's order
    headlines: dict[str, str]  # by item code: one to rate, or several to rank
    questions: tuple[Question, ...]
    highest: int
    ranks: bool
    article: str = ""
    references: tuple[str, ...] = ()

    @property
    def cells(self) -> list[Cell]:
        return [(code, question.key) for code in self.headlines for question in self.questions]

    def check(self, answers: Mapping[Cell, int | None]) -> None:
        values = [answers.get(cell) for cell in self.cells]
        if len(answers) != len(values) or any(v not in range(1, self.highest + 1) for v in values):
            raise HeadgenError(
                "Give every headline a place." if self.ranks else "Answer every question."
            )
        if self.ranks and len(set(values)) < len(values):
            raise HeadgenError("Two headlines have the same place. Use each number once.")


def tasks(study: Study, rater_id: str) -> list[Task]:
    """The order follows from the rater's id, so it is the same after any restart."""

    def lot(code: str) -> str:
        return code_of("", rater_id, code)

    made: list[Task] = []
    for story in sorted(study.asked, key=lambda story: lot(f"story of {story.items[0].code}")):
        items = sorted(story.items, key=lambda item: lot(item.code))
        for stage in study.design.stages:
            for group in [items] if study.design.ranks else [[item] for item in items]:
                task = Task(
                    len(made) + 1,
                    {item.code: item.headline for item in group},
                    stage.questions,
                    study.highest(story),
                    study.design.ranks,
                    story.text if stage.shows == "article" else "",
                    tuple(story.references) if stage.shows == "references" else (),
                )
                made.append(task)
    return made


def pending(every: list[Task], answered: Collection[Cell]) -> Iterator[Task]:
    """The tasks that are left, less any of their questions that an import has answered."""
    for task in every:
        keys = {key for code, key in task.cells if (code, key) not in answered}
        if keys:
            yield replace(task, questions=tuple(q for q in task.questions if q.key in keys))
