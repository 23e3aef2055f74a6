"""A sequence-to-sequence language model rewrites the top-ranked sentence."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from headgen.article import Article, Sentence
from headgen.article.sentences.splitting import without_final_stop
from headgen.core.limit import Limit
from headgen.core.params import Params, param
from headgen.core.remembering import remembered
from headgen.headline import Headline, capitalised, spell
from headgen.realizers.prefix import fitting, opening_words, written_words
from headgen.realizers.tracing import traced
from headgen.selectors.selection import Selection
from headgen.seq2seq import Beam, Model, load_model

MODEL_VARIABLE = "HEADGEN_NEURAL_MODEL"  # not a parameter, since a visitor can set those
DEFAULT_MODEL = "google/flan-t5-base"

_LEADS_ON = frozenset(
    """a an the its his their our my your of in on at to for from by with without into onto about
    against among amid between during through toward towards under over across near after before
    since until despite including via per within upon as than and or but nor that which who whose
    whom if whether because while when where is are was were be been has have had will would
    """.split()
)


@dataclass(frozen=True)
class NeuralParams(Params):
    prompt: str = param(
        "Write a short summary for this text:",
        "Prompt",
        "What the model reads before the sentence.",
    )
    beams: int = param(4, "Beams", "Outputs that the search keeps at each step.", low=1, high=12)
    min_tokens: int = param(16, "Fewest tokens", "The model may not stop sooner.", low=1, high=64)
    max_tokens: int = param(26, "Most tokens", "The model is stopped here.", low=4, high=128)
    no_repeat: int = param(
        2, "No repeats of", "No run of this many tokens comes twice. 0 allows any.", low=0, high=6
    )


@dataclass(frozen=True)
class NeuralTrace:
    beams: tuple[Beam, ...]  # as the model wrote them, best first
    fitted: tuple[str, ...]  # each within the limit; empty if no word fits


def realize(
    article: Article, selection: Selection, limit: Limit, params: NeuralParams, trace: bool
) -> Headline:
    sentence = article.sentences[selection.ranking[0]]
    model = load_model(os.environ.get(MODEL_VARIABLE) or DEFAULT_MODEL)
    headline = from_beams(article, sentence, _searches(sentence)(model, params), limit)
    return headline if trace else replace(headline, trace=None)


def search(model: Model, sentences: Sequence[str], params: NeuralParams) -> list[list[Beam]]:
    """Several sentences at once are much quicker than one at a time."""
    return model.generate(
        [f"{params.prompt} {sentence}".strip() for sentence in sentences],
        params.beams,
        min_decoding_length=min(params.min_tokens, params.max_tokens),
        max_decoding_length=params.max_tokens,
        no_repeat_ngram_size=params.no_repeat,
    )


@remembered
def _searches(sentence: Sentence) -> Callable[[Model, NeuralParams], list[Beam]]:
    """Another limit, or another selector that picks this sentence, costs no second search."""
    return lru_cache(maxsize=16)(partial(_search_one, sentence.text))


def _search_one(sentence: str, model: Model, params: NeuralParams) -> list[Beam]:
    return search(model, [sentence], params)[0]


def from_beams(
    article: Article, sentence: Sentence, beams: Sequence[Beam], limit: Limit
) -> Headline:
    """Cut each beam after the last whole word that fits. The best that is left is the headline."""
    fitted = [_cut(beam.text, limit) for beam in beams]
    record = NeuralTrace(tuple(beams), tuple(map(without_final_stop, fitted)))
    texts = list(dict.fromkeys(filter(None, record.fitted)))
    if not texts:
        warning = "The model wrote no word that fits, so the sentence is copied."
        return Headline(opening_words(sentence, limit), (), (warning,), record)
    return Headline(tuple(traced(texts[0], article, sentence)), tuple(texts[1:]), (), record)


def _cut(text: str, limit: Limit) -> str:
    """Text that is stopped short, by the limit or in the search, loses the words that lead on."""
    kept = fitting(written_words(text), limit)
    if spell(kept) + "." != text:
        while kept and kept[-1].text in _LEADS_ON:
            kept = fitting(kept[:-1], limit)
    return spell(capitalised(kept))
