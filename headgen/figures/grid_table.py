"""The Compare page's table: a row a realizer, a column a selector."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from html import escape

from headgen.checks import Finding
from headgen.corpus import Row
from headgen.evaluation.metrics import HEADLINE_METRICS, METRICS
from headgen.evaluation.scorecard import score
from headgen.figures.findings import doubt_mark
from headgen.figures.svg import element
from headgen.figures.theme import METHOD_COLOURS
from headgen.figures.word_diff import marked
from headgen.grid import Cell
from headgen.headline import Headline
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS

BASELINE = "lead"  # the selector that the others are compared with
Cells = Mapping[tuple[str, str], Cell]  # by (selector, realizer)
Check = Callable[[Headline], Sequence[Finding]]
Scorer = Callable[[str], Mapping[str, float]]  # a headline's scores, by label


def grid_table(
    pairs: Sequence[tuple[str, str]],
    cells: Cells,
    scorer: Scorer = lambda _: {},
    check: Check = lambda _: (),
) -> str:
    """A pair that has no cell yet is shown as waiting."""
    selectors, realizers = (list(dict.fromkeys(names)) for names in zip(*pairs, strict=True))
    head = "<td></td>" + "".join(element("th", badge(name), scope="col") for name in selectors)
    rows = (
        element("tr", _row(realizer, selectors, cells, scorer, check)) for realizer in realizers
    )
    return element(
        "table",
        element("thead", element("tr", head)) + element("tbody", "".join(rows)),
        class_="hg-grid",
        style=f"--rows:{len(realizers)}",
        aria_busy=str(len(cells) < len(pairs)).lower(),
    )


def headlines_of(realizer: str, cells: Cells) -> dict[str, str]:
    """The realizer's headlines by selector, in the order of the columns."""
    row = {name: cells.get((name, realizer)) for name in SELECTORS}
    return {name: cell.headline.text for name, cell in row.items() if cell and cell.headline}


def badge(method: str) -> str:
    """A method's name after a dot of its colour."""
    dot = element("i", style=f"background:{METHOD_COLOURS[method]}")
    label = (SELECTORS.get(method) or REALIZERS[method]).label
    return element("span", dot + escape(label), class_="hg-badge")


def _row(
    realizer: str, selectors: Sequence[str], cells: Cells, scorer: Scorer, check: Check
) -> str:
    texts = headlines_of(realizer, cells)
    count = len(set(texts.values()))
    tally = element("small", f"{count} headline{'s' * (count != 1)}") if count else ""
    row = [element("th", badge(realizer) + tally, scope="row")]
    for selector in selectors:
        cell = cells.get((selector, realizer))
        row.append(
            element("td", _button(cell, texts, scorer, check) if cell else "<small>…</small>")
        )
    return "".join(row)


def _button(cell: Cell, texts: Mapping[str, str], scorer: Scorer, check: Check) -> str:
    selector, realizer = cell.settings.selector, cell.settings.realizer
    scored: dict[str, str] = {}
    if cell.headline is None:
        kind, tip, content = "hg-failed", cell.error, escape(cell.error)
    else:
        text = cell.headline.text
        scores = scorer(text)
        lines = [f"{label}: {value:.0f}" for label, value in scores.items()]
        findings = check(cell.headline)
        doubts = [finding.message for finding in findings]
        tip = "\n".join([text, *doubts, *cell.headline.warnings, *lines])
        first = next(name for name in texts if texts[name] == text)
        if first == selector:
            kind, content = "hg-written", marked(text, texts.get(BASELINE, text), "ins")
            if scores:
                scored["data_score"] = f"{next(iter(scores.values())):.0f}"
        else:
            kind, content = "hg-same", f"same as {badge(first)}"
        content += doubt_mark(findings)
        if cell.headline.warnings:
            content += element("b", "!", class_="hg-warned", aria_label="Has a warning")
    return element(
        "button",
        content,
        type="button",
        class_=kind,
        title=tip,
        data_pick=f"{selector}+{realizer}",
        **scored,
    )


def scorer_for(reference: str) -> Scorer:
    """It scores each headline once, however often the table is drawn."""
    return cache(partial(_scores, reference=reference))


def _scores(headline: str, reference: str) -> dict[str, float]:
    if not reference.strip():
        return {}
    card = score([Row(1, references=(reference,))], {"headline": [headline]}, HEADLINE_METRICS)
    return {METRICS[key].label: card.per_article(key).item() for key in HEADLINE_METRICS}
