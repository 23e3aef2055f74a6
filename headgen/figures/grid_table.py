"""The Compare page's table: a row for each headline, with a dot for each selector that gives it."""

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
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS

BASELINE = "lead"  # the selector that the others are compared with
_DEFAULT = DEFAULT_SELECTOR, DEFAULT_REALIZER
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
    realizers.sort(key=lambda name: name != DEFAULT_REALIZER)
    columns = (element("th", escape(SELECTORS[name].label), scope="col") for name in selectors)
    head = '<td></td><th scope="col">Headline</th>' + "".join(columns)
    groups = (element("tbody", _rows(name, selectors, cells, scorer, check)) for name in realizers)
    return element(
        "table",
        element("thead", element("tr", head)) + "".join(groups),
        class_="hg-grid",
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


def _rows(
    realizer: str, selectors: Sequence[str], cells: Cells, scorer: Scorer, check: Check
) -> str:
    """Cells with the same headline, or the same error, share a row."""
    alike: dict[str, dict[str, Cell]] = {}
    for selector in selectors:
        if cell := cells.get((selector, realizer)):
            outcome = cell.headline.text if cell.headline else cell.error
            alike.setdefault(outcome, {})[selector] = cell
    baseline = headlines_of(realizer, cells).get(BASELINE)
    rows: list[str] = []
    for group in alike.values() or [{}]:
        row = _outcome(group, baseline, scorer, check) if group else "<td></td>"
        for selector in selectors:
            waiting = "…" if not rows and (selector, realizer) not in cells else ""
            row += element("td", _dot(group[selector]) if selector in group else waiting)
        rows.append(row)
    rows[0] = element("th", badge(realizer), scope="rowgroup", rowspan=len(rows)) + rows[0]
    return "".join(element("tr", row) for row in rows)


def _outcome(group: Mapping[str, Cell], baseline: str | None, scorer: Scorer, check: Check) -> str:
    """A click opens the default selector's cell if the row has it, or else the row's first."""
    cell = group.get(DEFAULT_SELECTOR) or next(iter(group.values()))
    pair = _pair(cell)
    if cell.headline is None:
        return element("td", escape(cell.error), class_="hg-failed", data_pick="+".join(pair))
    text, findings = cell.headline.text, check(cell.headline)
    scores = scorer(text)
    lines = [f"{label}: {value:.0f}" for label, value in scores.items()]
    tip = "\n".join([*(finding.message for finding in findings), *lines])
    content = element("span", marked(text, baseline or text, "ins")) + doubt_mark(findings)
    if scores:
        content += element("small", f"{next(iter(scores.values())):.0f}", class_="hg-score")
    if pair == _DEFAULT:
        content += element("b", "Default", class_="hg-default")
    return element("td", content, class_="hg-outcome", title=tip, data_pick="+".join(pair))


def _dot(cell: Cell) -> str:
    selector, realizer = pair = _pair(cell)
    name = f"{SELECTORS[selector].label} and {REALIZERS[realizer].label}"
    warnings = cell.headline.warnings if cell.headline else ()
    label = "\n".join([f"{name}, the default" if pair == _DEFAULT else name, *warnings])
    dot = element("i", style=f"background:{METHOD_COLOURS[selector]}")
    warned = element("b", "!", class_="hg-warned") if warnings else ""
    return element(
        "button",
        dot + warned,
        type="button",
        class_="hg-ringed" if pair == _DEFAULT else "",
        title=label,
        aria_label=label,
        data_pick="+".join(pair),
    )


def _pair(cell: Cell) -> tuple[str, str]:
    return cell.settings.selector, cell.settings.realizer


def scorer_for(reference: str) -> Scorer:
    """It scores each headline once, however often the table is drawn."""
    return cache(partial(_scores, reference=reference))


def _scores(headline: str, reference: str) -> dict[str, float]:
    if not reference.strip():
        return {}
    card = score([Row(1, references=(reference,))], {"headline": [headline]}, HEADLINE_METRICS)
    return {METRICS[key].label: card.per_article(key).item() for key in HEADLINE_METRICS}
