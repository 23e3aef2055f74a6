"""The table of metrics. Scores of quality run from 0 to 100."""

from collections.abc import Iterable
from itertools import product

from headgen.core.errors import HeadgenError
from headgen.evaluation.metrics import (
    bleu,
    meaning,
    meteor,
    rouge,
    sentence_encoder,
    surface,
    word_vectors,
)
from headgen.evaluation.metrics.metric import Metric, Statistic, first
from headgen.models.sentence_encoder import MODEL as ENCODER

_DUC = "cut:75|case:lower|tok:words|stem:rouge155|refs:pooled"
_BARROS = "cut:75|case:lower|tok:13a"
_ROUGE = Statistic("duc_rouge", 15, rouge.duc_rouge)
_BLEU = Statistic("bleu", 10, bleu.counts)
_SURFACE = Statistic("surface", 3, surface.surface, needs_references=False)
_VECTORS = Statistic(
    "word_vectors", 3, word_vectors.similarities, download=f"{word_vectors.PACKAGE} (310 MB)"
)
_ENCODER = Statistic(
    "sentence_cosine",
    measure=sentence_encoder.sentence_cosine,
    download=f"{ENCODER} (90 MB)",
)
_UNITS = {
    "1": "words",
    "2": "word pairs",
    "3": "runs of three words",
    "4": "runs of four words",
    "L": "words, taken in order,",
}
_ROUGE_HELP = {
    "recall": "The share of the references' {} that the headline has.",
    "precision": "The share of the headline's {} that the references have.",
    "f": "Recall and precision of the {} that headline and references share, as one number.",
}
_VECTOR_HELP = {
    "Embedding Average": "the means of their word vectors",
    "Vector Extrema": "the most extreme values of their word vectors",
    "Greedy Matching": "pairing each word with the nearest in the other",
}

METRICS: dict[str, Metric] = {
    **{
        f"rouge{order}_{kind}": Metric(
            f"ROUGE-{order} {'F' if kind == 'f' else kind}",
            _ROUGE_HELP[kind].format(_UNITS[order]),
            f"rouge-{order}|{kind}|{_DUC}",
            _ROUGE,
            (3 * rouge.ORDERS.index(order) + rouge.KINDS.index(kind),),
        )
        for kind, order in product(rouge.KINDS, rouge.ORDERS)
    },
    **{
        f"bleu{n}": Metric(
            f"BLEU-{n}",
            f"How many of the headlines' words{f', and runs of up to {n},' if n > 1 else ''} are "
            "in a reference, with a penalty for being short.",
            f"bleu-{n}|{_BARROS}|level:corpus|smooth:none|length:closest",
            _BLEU,
            tuple(range(2 + 2 * n)),
            bleu.bleu,
        )
        for n in bleu.ORDERS
    },
    "meteor": Metric(
        "METEOR (NLTK)",
        "Words shared with the nearest reference, allowing stems and synonyms, and their order.",
        f"meteor-nltk|{_BARROS}|alpha:0.9|beta:3|gamma:0.5|wordnet:3.0|refs:best",
        Statistic("meteor", measure=meteor.meteor),
    ),
    "rougeL_nlg": Metric(
        "ROUGE-L (nlg-eval)",
        "Words shared in order with the nearest references. Barros et al.'s ROUGE-L.",
        f"rouge-L-nlg-eval|{_BARROS}|beta:{rouge.NLG_EVAL_BETA}|refs:best",
        Statistic("rougeL_nlg", measure=rouge.nlg_eval_rouge_l),
    ),
    **{
        (key := label.lower().replace(" ", "_")): Metric(
            label,
            f"How close the headline is in meaning to the nearest reference, by {how}.",
            f"{key}|{_BARROS}|vectors:{word_vectors.PACKAGE}-3.8|refs:best",
            _VECTORS,
            (column,),
        )
        for column, (label, how) in enumerate(_VECTOR_HELP.items())
    },
    "sentence_cosine": Metric(
        "Sentence cosine (MiniLM)",
        "How close the headline is in meaning to the nearest reference, by a sentence encoder.",
        f"sentence-cosine|cut:75|model:{ENCODER}|pooling:mean|refs:best",
        _ENCODER,
    ),
    "words": Metric("Words", "Length in words.", "words|tok:spaces", _SURFACE, (0,), first, 0),
    "characters": Metric(
        "Characters", "Length in characters.", "characters|spaces:yes", _SURFACE, (1,), first, 0
    ),
    "novel_words": Metric(
        "New words (%)",
        "The share of the headline's words that are not in the article.",
        "novel-words|case:lower|tok:words|stem:no",
        _SURFACE,
        (2,),
        direction=0,
    ),
    "meaning_warnings": Metric(
        "Meaning warnings (%)",
        "The share of headlines with a meaning warning: they may not say what the article does.",
        "meaning-warnings|checks:2",
        meaning.WARNED,
        direction=-1,
    ),
    "seconds": Metric(
        "Seconds",
        "Processor time for one article, parsing included.",
        "seconds|clock:processor",
        Statistic("seconds", needs_references=False),
        combine=first,
        direction=-1,
    ),
}
LEXICAL = tuple(key for key, metric in METRICS.items() if not metric.download)
HEADLINE_METRICS = ("rouge1_recall", "rouge2_recall", "rougeL_recall")


def metrics_named(keys: Iterable[str]) -> dict[str, Metric]:
    try:
        return {key: METRICS[key] for key in keys}
    except KeyError as key:
        raise HeadgenError(
            f"There is no metric {key}. Choose from: {', '.join(METRICS)}."
        ) from None
