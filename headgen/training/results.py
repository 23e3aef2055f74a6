"""Score systems on the Results page's corpora, and merge them into what is shipped."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from headgen import __version__
from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.evaluation import shipped
from headgen.evaluation.metrics import LEXICAL, METRICS
from headgen.evaluation.output import Output
from headgen.evaluation.runs import run_rows
from headgen.evaluation.scorecard import Scorecard, System, score
from headgen.evaluation.style import corpus_style
from headgen.grid import pairings
from headgen.realizers import REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.settings import Settings

_USUAL_SELECTORS = {"neural": ("lead", DEFAULT_SELECTOR), "writer": (DEFAULT_SELECTOR,)}


def systems(selectors: Sequence[str] = (), realizers: Sequence[str] = ()) -> dict[System, Settings]:
    """The grid and the papers' presets, or those of them with the named methods.

    A slow realizer runs only when named. The costly ones take fewer selectors, unless others are
    named.
    """

    def wanted(settings: Settings) -> bool:
        is_slow = REALIZERS[settings.realizer].slow
        usual_selectors = _USUAL_SELECTORS.get(settings.realizer, tuple(SELECTORS))
        is_asked_for = settings.realizer in realizers or not (realizers or is_slow)
        return is_asked_for and settings.selector in (selectors or usual_selectors)

    return {system: settings for system, settings in _every_system().items() if wanted(settings)}


def rebuild(
    name: str,
    rows: Sequence[Row],
    out: Path,
    chosen: dict[System, Settings],
    metrics: Sequence[str] = (),
    workers: int = 1,
) -> None:
    """Replace the `chosen` systems' scores on one corpus, and keep the others'."""
    from tqdm import tqdm

    _kept(out / f"{name}.scores", rows, chosen)  # refuses before a run that takes minutes
    run = run_rows(rows, list(chosen.values()), workers, checked=True)
    by_row = list(tqdm(run, name, len(rows), unit=" articles", mininterval=2))
    outputs = dict(zip(chosen, zip(*by_row, strict=True), strict=True))
    store(name, rows, out, outputs, metrics)


def store(
    name: str,
    rows: Sequence[Row],
    out: Path,
    outputs: Mapping[System, Sequence[Output]],
    metrics: Sequence[str] = (),
) -> None:
    """Score headlines that are already written, and merge them into one corpus's files."""
    path = out / f"{name}.scores"
    kept = _kept(path, rows, outputs)
    card = score(rows, outputs, dict.fromkeys([*LEXICAL, *metrics]), name, intragold=True)
    card = replace(kept.merge(card), version=card.version) if kept else card
    order = [system.name for system in _every_system() if system.name in card.names]
    card = card.only(dict.fromkeys(order + card.names))

    notes = shipped.notes(name, out)
    if shipped.CORPORA[name].language == "en" and (kept is None or "style" not in notes):
        notes["style"] = corpus_style(rows)
    if name == shipped.DEMO:
        notes["headlines"] = notes.get("headlines", {}) | {
            system.name: {id: o.headline for id, o in zip(card.ids, given, strict=True)}
            for system, given in outputs.items()
        }
    path.with_suffix(".json").write_text(json.dumps(notes, indent=1) + "\n", encoding="utf-8")
    card.save(partial := path.with_suffix(".partial"))
    partial.replace(path)


def _every_system() -> dict[System, Settings]:
    named = [("", Settings.of(*pair)) for pair in pairings(slow=True)]
    named += [(extra.name, extra.settings) for extra in shipped.EXTRAS]
    stamp = {"version": __version__}
    plain = {System.of(settings, name): settings for name, settings in named}
    return {replace(s, settings=s.settings | stamp): settings for s, settings in plain.items()}


def _kept(path: Path, rows: Sequence[Row], chosen: Iterable[System]) -> Scorecard | None:
    """The stored scores, if new ones can join them."""
    if not path.is_file():
        return None
    old = Scorecard.load(path)
    same_metrics = all(METRICS[key].signature == old.signatures[key] for key in old.metrics)
    if same_metrics and old.ids == tuple(str(row.id) for row in rows):
        return old
    if systems().keys() <= set(chosen):
        return None
    raise HeadgenError(
        f"{path} is of other articles or metric settings. "
        "Rebuild all of this corpus, without --selector and --realizer."
    )
