"""An experiment: articles, the systems to run on them, and what has been written so far."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import chain, repeat
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.core.limit import MAX_CHARS, MAX_WORDS
from headgen.corpus import Row
from headgen.evaluation import scorecard
from headgen.evaluation.metrics import LEXICAL
from headgen.evaluation.notes import Notes, notes_on
from headgen.evaluation.output import Output
from headgen.evaluation.runs import with_check
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard, System
from headgen.evaluation.texts import Texts
from headgen.settings import Settings

MAX_SWEEP_VALUES = 20
BOUNDS = (MAX_CHARS.name, MAX_WORDS.name)


@dataclass(frozen=True)
class Sweep:
    """One parameter's values, one for each of the experiment's systems, in their order."""

    parameter: str
    values: tuple[Any, ...]


@dataclass(frozen=True)
class Absent:
    """A saved system whose plug-in is missing or has changed. It can be scored, but not run."""

    selector: str
    realizer: str
    given: dict[str, Any]  # the rest of its `arguments`
    why: str


@dataclass
class Experiment:
    corpus: str
    rows: list[Row]
    systems: Mapping[str, Settings | Absent]
    sweep: Sweep | None = None
    outputs: list[tuple[Output, ...]] = field(default_factory=list)  # of the first rows
    others: dict[str, list[str]] = field(default_factory=dict)  # a headline for every row
    notes: list[Notes] = field(default_factory=list, compare=False)  # made in scoring; not saved

    @property
    def finished(self) -> bool:
        return len(self.outputs) == len(self.rows)

    @property
    def names(self) -> list[str]:
        return [*self.systems, *self.others]

    @property
    def why_not_runnable(self) -> str:
        absent = {name: s.why for name, s in self.systems.items() if isinstance(s, Absent)}
        return next((f"{name} cannot be run here. {why}" for name, why in absent.items()), "")

    def add(self, name: str, headlines: list[str]) -> None:
        """Add another system's headlines, in place of any added under that name."""
        if not name.strip() or name in (*self.systems, INTRAGOLD, "id", "error"):
            raise HeadgenError(f'The name "{name}" is empty or taken. Choose another.')
        self.others[name] = headlines

    def written(self) -> dict[str, list[Output]]:
        """Every system's outputs on the rows that are done."""
        own = {name: [row[i] for row in self.outputs] for i, name in enumerate(self.systems)}
        every = own | {
            name: [Output(headline) for headline in headlines[: len(self.outputs)]]
            for name, headlines in self.others.items()
        }
        for outputs in every.values():
            for place, noted in enumerate(self.notes[: len(outputs)]):
                if not outputs[place].check:
                    outputs[place] = with_check(outputs[place], noted.checks)
        return every

    def score(self, known: Scorecard | None = None, metrics: Sequence[str] = LEXICAL) -> Scorecard:
        """Score the rows that are done. What `known` holds for the same rows is kept."""
        self._annotate(checked="meaning_warnings" in metrics)
        rows = self._done()
        kept = known if known and len(known.ids) == len(rows) else None
        outputs = {
            self.system(name): written
            for name, written in self.written().items()
            if kept is None or name not in kept.names
        }
        if kept and not outputs:
            return kept
        card = scorecard.score(rows, outputs, metrics, self.corpus, intragold=True)
        return kept.merge(card) if kept else card

    def texts(self) -> Texts:
        rows = {row.id: row for row in self._done()}
        headlines = {
            name: {row_id: output.headline for row_id, output in zip(rows, written, strict=True)}
            for name, written in self.written().items()
        }
        return Texts(rows, headlines)

    def _annotate(self, checked: bool) -> None:
        """Give every row that is done its notes. Those that it has are kept."""
        by_row = zip(*self.written().values(), strict=True)
        known = chain(self.notes, repeat(None))
        self.notes = [
            notes_on(
                row, (o.headline for o in outputs if checked and o.headline and not o.check), had
            )
            for row, outputs, had in zip(self.rows, by_row, known, strict=False)
        ]

    def system(self, name: str) -> System:
        match self.systems.get(name):
            case Settings() as settings:
                return System.of(settings, name)
            case Absent(selector, realizer, given):
                return System(name, selector, realizer, given)
        return System(name)

    def _done(self) -> list[Row]:
        """The rows that are done, with ids as text and a repeated one numbered: "a", "a (2)"."""
        seen: Counter[str] = Counter()
        rows = []
        for row in self.rows[: len(self.outputs)]:
            name = str(row.id)
            seen[name] += 1
            while seen[name] > 1:
                name = f"{name} ({seen[name]})"
                seen[name] += 1
            rows.append(replace(row, id=name))
        return rows


def of_pairings(grid: Iterable[Settings]) -> dict[str, Settings]:
    return {name_of(settings, Settings.of(*settings.methods)): settings for settings in grid}


def name_of(settings: Settings, usual: Settings) -> str:
    """Such as "lead + trimmer, max_words = 8": the pairing, and what is not as `usual`."""
    given, before = arguments(settings), arguments(usual)
    changed = {name: value for name, value in given.items() if value != before[name]}
    if MAX_WORDS.name in changed and settings.limit.chars == MAX_CHARS.high:
        changed.pop(MAX_CHARS.name, None)  # a limit in words alone
    if settings.uses_house_model:
        changed.pop("model", None)  # the pairing's name says so
    return ", ".join([System.of(settings).name, *(f"{k} = {v}" for k, v in changed.items())])


def of_sweep(
    base: Settings, parameter: str, values: Sequence[Any]
) -> tuple[dict[str, Settings], Sweep]:
    """A system for each distinct value of `parameter`.

    A swept bound takes the place of the limit, unless that was set in both characters and words.
    """
    given = arguments(base)
    is_double = base.limit.chars < MAX_CHARS.high and base.limit.words < MAX_WORDS.high
    if parameter in BOUNDS and not is_double:
        given |= dict.fromkeys(BOUNDS)
    grid = dict.fromkeys(Settings.of(**given | {parameter: value}) for value in values)
    if not 2 <= len(grid) <= MAX_SWEEP_VALUES:
        raise HeadgenError(f"Give from 2 to {MAX_SWEEP_VALUES} different values, with commas.")
    checked = tuple(arguments(settings)[parameter] for settings in grid)
    pairing = " + ".join(base.methods) if parameter == "model" else System.of(base).name
    names = (f"{pairing}, {parameter} = {value}" for value in checked)
    return dict(zip(names, grid, strict=True)), Sweep(parameter, checked)


def arguments(settings: Settings | Absent) -> dict[str, Any]:
    """What `Settings.of` takes to make these settings again."""
    if isinstance(settings, Absent):
        return {"selector": settings.selector, "realizer": settings.realizer, **settings.given}
    return {
        "selector": settings.selector,
        "realizer": settings.realizer,
        "max_chars": settings.limit.chars,
        "max_words": settings.limit.words,
        "translator": settings.translator,
        **asdict(settings.selector_params),
        **asdict(settings.realizer_params),
    }
