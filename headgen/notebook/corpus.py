"""A corpus's scores, in a notebook."""

from collections.abc import Iterator
from html import escape
from itertools import islice

from headgen.evaluation import proofs
from headgen.evaluation.evaluating import Evaluation
from headgen.evaluation.findings import default_baseline, findings, ranking
from headgen.evaluation.metrics import HEADLINE_METRICS
from headgen.evaluation.reliability import checker_note
from headgen.evaluation.score_table import score_table
from headgen.evaluation.scorecard import Scorecard
from headgen.figures.proofs import proofs_table
from headgen.figures.scores import intervals_figure
from headgen.figures.svg import element
from headgen.figures.table import table_markup
from headgen.report.blocks import figure_block, note

_COLUMNS = (*HEADLINE_METRICS, "words", "meaning_warnings")
_SYSTEMS = 12
_ARTICLES = 5


def scorecard_parts(card: Scorecard) -> Iterator[str]:
    metric, baseline = card.metrics[0], default_baseline(card)
    main, *rest = map(escape, findings(card, metric, baseline))
    yield element("p", main, class_="finding")
    yield element("p", " ".join(rest))
    if (count := len(card.names)) > _SYSTEMS:
        card = card.only(dict.fromkeys([*islice(ranking(card, metric), _SYSTEMS - 1), baseline]))
        yield note(f"The best of {count} systems are shown, and the baseline.")
    yield element("div", figure_block(intervals_figure(card, metric, baseline)), class_="wide")
    columns = [key for key in dict.fromkeys((metric, *_COLUMNS)) if key in card.metrics]
    table = score_table(card, columns, baseline)
    yield element("div", table_markup(table), class_="wide")
    if "meaning_warnings" in columns:
        yield note(checker_note(card))
    yield element("details", element("summary", "Signatures") + note(table.note))


def evaluation_parts(evaluation: Evaluation) -> Iterator[str]:
    yield from scorecard_parts(evaluation.scorecard)
    experiment = evaluation.experiment
    name, *others = proofs.default_first(experiment)
    lines = proofs.doubted_first(proofs.lines(experiment), name)
    table = proofs_table(lines[:_ARTICLES], [name, *others[:1]], evaluation.scorecard.labels)
    about = note(" ".join([*proofs.summary(lines, name), "headlines() gives them all."]))
    yield element("details", element("summary", "Some of the headlines") + about + table)
