"""The report's section about a corpus: findings, figures and the table of scores."""

from dataclasses import dataclass, replace
from html import escape
from itertools import islice

from headgen.core.errors import HeadgenError
from headgen.evaluation import shipped
from headgen.evaluation.findings import default_baseline, findings, ranking
from headgen.evaluation.metrics import HEADLINE_METRICS, METRICS
from headgen.evaluation.reliability import checker_note
from headgen.evaluation.score_table import score_table
from headgen.figures.quality_time import quality_time_figure
from headgen.figures.scores import heat_map, intervals_figure, variance_figure
from headgen.figures.svg import element
from headgen.models.house import house_note
from headgen.report.blocks import figure_block, note, section, table_block

_COLUMNS = (*HEADLINE_METRICS, "meaning_warnings", "seconds")  # as many as a page holds
_SHIPPED = "These are headgen's shipped scores. This report's settings do not change them."
_LEADERS = 15  # whose intervals are drawn; the table has them all


@dataclass(frozen=True)
class ChosenResults:
    corpus: str
    metric: str
    baseline: str

    @classmethod
    def of(
        cls, corpus: str | None = None, metric: str | None = None, baseline: str | None = None
    ) -> "ChosenResults":
        """Check a choice among the shipped results. The defaults are the Results page's."""
        names = shipped.available()
        if corpus and corpus not in names:
            raise HeadgenError(f"No results for {corpus!r}. Choose one of: {', '.join(names)}.")
        card = shipped.scorecard(corpus := corpus or names[0])
        card.terms(metric := metric or card.metrics[0])
        card.index(baseline := baseline or default_baseline(card))
        return cls(corpus, metric, baseline)


def results_section(chosen: ChosenResults) -> str:
    card, corpus = shipped.scorecard(chosen.corpus), shipped.CORPORA[chosen.corpus]
    metric, baseline = chosen.metric, chosen.baseline
    main, *rest = map(escape, findings(card, metric, baseline))
    leaders = dict.fromkeys([*islice(ranking(card, metric), _LEADERS), baseline])
    figures = (
        heat_map(card, metric),
        variance_figure(card, metric),
        quality_time_figure(card, metric),
        replace(intervals_figure(card.only(leaders), metric, baseline), title="The best systems"),
    )
    columns = [key for key in dict.fromkeys((metric, *_COLUMNS)) if key in card.metrics]
    return section(
        "results",
        f"Results on {corpus.label} ({corpus.role})",
        element("p", main, class_="headline"),
        element("p", " ".join(rest)),
        note(f"{METRICS[metric].label}: {METRICS[metric].help} {corpus.caution}"),
        note(f"{_SHIPPED} {house_note()}".strip()),
        *(figure_block(figure) for figure in figures if figure),
        table_block(score_table(card, columns, baseline)),
        note(checker_note(card)),
    )
