"""What a presenter does to the session: prepare articles, show one, reset, and undo a reset."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field

import streamlit as st

from headgen.core.params import Value
from headgen.figures.svg import shortened
from headgen.ui import choices
from headgen.ui.tour.prepared import MAX_NAME, Prepared, to_bytes
from headgen.ui.workbench import Brought, Workbench, workbench, workbenches

CORPUS = "tour corpus"


@dataclass(frozen=True)
class _Snapshot:
    benches: Sequence[Workbench]
    settings: Mapping[str, Value]
    corpus: str | None = None

    @classmethod
    def take(cls) -> "_Snapshot":
        benches = [copy(bench) for bench in workbenches()]
        return cls(benches, choices.changed(), st.session_state.get(CORPUS))

    @property
    def has_writing(self) -> bool:
        return any(bench.pasted or bench.has_edits for bench in self.benches)

    def restore(self) -> None:
        for bench in self.benches:
            vars(workbench(bench.language)).update(vars(bench))
        choices.choose_all(self.settings)
        st.session_state[CORPUS] = self.corpus


@dataclass
class Presenter:
    prepared: list[Prepared] = field(default_factory=list)
    saved: list[Prepared] = field(default_factory=list)  # those that a file is known to hold
    restarts: int = 0  # a change sends the browser back to the first step
    before_resets: list[_Snapshot] = field(default_factory=list)

    @property
    def has_unsaved(self) -> bool:
        return any(article not in self.saved for article in self.prepared)

    def add(self, articles: Sequence[Prepared]) -> None:
        """Raises, and changes nothing, if one file could not hold them all."""
        joined = self.prepared + [article for article in articles if article not in self.prepared]
        to_bytes(joined)
        self.prepared = joined

    def remove(self, article: Prepared) -> None:
        self.prepared = [other for other in self.prepared if other is not article]

    def add_current(self, name: str) -> None:
        bench = workbench()
        self.add([_prepared(name, bench.text, bench.reference)])

    def show(self, article: Prepared) -> None:
        bench = workbench()
        samples = {(s.text, s.reference): name for name, s in bench.samples.items()}
        if sample := samples.get((article.text, article.reference)):
            bench.source = sample
        else:
            bench.bring(Brought(article.text, article.reference, prepared_as=article.name))
        choices.choose_all(article.settings)
        self.restarts += 1

    def reset(self) -> None:
        """Earlier snapshots stay for as long as they hold a visitor's writing."""
        now = _Snapshot.take()
        if now.has_writing or now.settings:
            self.before_resets = [*(s for s in self.before_resets if s.has_writing), now]
        _Snapshot([Workbench(bench.language) for bench in workbenches()], {}).restore()
        self.restarts += 1

    def undo_reset(self) -> None:
        """What was written since the reset goes to the back, and is not lost."""
        if self.before_resets:
            now = _Snapshot.take()
            self.before_resets.pop().restore()
            if now.has_writing:
                self.before_resets.insert(0, now)


def presenter() -> Presenter:
    kept: Presenter = st.session_state.setdefault("presenter", Presenter())
    return kept


def _prepared(name: str, text: str, reference: str) -> Prepared:
    name = name.strip() or shortened(" ".join(text.split()), MAX_NAME // 2)
    methods = {spec.name: choices.chosen(spec) for spec in (choices.SELECTOR, choices.REALIZER)}
    settings = methods | choices.changed()
    return Prepared(name=name[:MAX_NAME], text=text, reference=reference, settings=settings)
