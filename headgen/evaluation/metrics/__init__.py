"""The table of metrics. Scores of quality run from 0 to 100."""

from functools import partial

from headgen.evaluation.metrics import rouge
from headgen.evaluation.metrics.metric import Metric, Statistic, first

_ROUGE = Statistic("rouge", 15, rouge.duc_counts)

# Keys to come: bleu1 to bleu4, meteor, rougeL_nlg, rouge2_whole, novel_words, and with a download
# embedding_average, vector_extrema, greedy_matching, sentence_cosine.
METRICS: dict[str, Metric] = {
    **{
        f"rouge{order}_{kind}": Metric(
            f"ROUGE-{order} {'F' if kind == 'f' else kind}",
            "Overlap with the references.",
            "bytes:75|stem:yes|refs:pooled",
            _ROUGE,
            partial(rouge.ratio, order=order, kind=kind),
        )
        for kind in ("recall", "precision", "f")
        for order in rouge.ORDERS
    },
    **{
        key: Metric(
            key.title(),
            "Mean length.",
            "",
            Statistic(key, 1, measure),
            combine=first,
            direction=0,
            needs_references=False,
        )
        for key, measure in [
            ("words", lambda h, r: [len(h.split())]),
            ("characters", lambda h, r: [len(h)]),
        ]
    },
    "seconds": Metric(
        "Seconds",
        "Time for one article.",
        "",
        Statistic("seconds"),
        combine=first,
        direction=-1,
        needs_references=False,
    ),
}
LEXICAL = tuple(key for key, metric in METRICS.items() if not metric.download)
HEADLINE_METRICS = ("rouge1_recall", "rouge2_recall", "rougeL_recall")
