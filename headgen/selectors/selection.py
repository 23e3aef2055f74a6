"""What every selector hands to every realizer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from headgen.article import Sentence, Word
from headgen.core.drawn import Drawn, Origin
from headgen.core.params import Params, param

_SHORTEST_COUNTED = 15  # shorter sentences get no extra credit for their brevity


@dataclass(frozen=True)
class RankingParams(Params):
    early_bias: float = param(
        0.3,
        "Preference for early sentences",
        "Sentence n's score is divided by n to this power. At 0, position does not count.",
        low=0.0,
        high=2.0,
        step=0.05,
    )


@dataclass(frozen=True)
class Selection(Drawn):
    terms: Mapping[str, float]  # lemma -> weight in (0, 1], heaviest first
    sentence_scores: Mapping[int, float]  # sentence index -> score, best first
    neutral: bool = False  # no word is preferred, so realizers keep their published order
    # From a selector that can score each occurrence of a word, in any sentence that is asked for.
    word_scores: Callable[[Sentence], Mapping[Word, float]] | None = None
    warnings: tuple[str, ...] = ()
    trace: object = None  # the selector's own record of its work, if asked for
    _origin: Origin | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        terms = ", ".join(islice(self.terms, 5)) + (", …" if len(self.terms) > 5 else "")
        return f"<Selection of {terms or 'no terms'}; ranking {self.ranking[:3]}>"

    @property
    def ranking(self) -> list[int]:
        """Indices of the sentences that the selector read, best first."""
        return list(self.sentence_scores)

    def weight(self, word: Word) -> float:
        """How much a realizer should prefer to keep this word, from 0 to 1."""
        return self.terms.get(word.lemma, 0.0) if word.is_content and not self.neutral else 0.0


def content_terms(sentence: Sentence) -> list[str]:
    return [word.lemma for word in sentence.words if word.is_content]


def lead_selection(first: Sentence, *warnings: str, trace: object = None) -> Selection:
    terms = dict.fromkeys(content_terms(first), 1.0)
    return Selection(terms, {first.index: 1.0}, neutral=True, warnings=warnings, trace=trace)


def heaviest(weights: Mapping[str, float], count: int | None = None) -> dict[str, float]:
    """The `count` heaviest terms. Ties keep their order, which is the article's."""
    return dict(sorted(weights.items(), key=lambda item: -item[1])[:count])


def rank_sentences(
    weights: Mapping[str, float],
    sentences: Sequence[Sentence],
    params: RankingParams,
    trace: object,
) -> Selection:
    """Scale the weights, and score each sentence by the weight that it holds for its length."""
    top = max(weights.values(), default=0.0)
    if top <= 0:
        warning = "The selector found no terms, so the first sentence is used."
        return lead_selection(sentences[0], warning, trace=trace)
    terms = {term: weight / top for term, weight in heaviest(weights).items() if weight > 0}

    def score(sentence: Sentence) -> float:
        held = sum(terms.get(term, 0.0) for term in dict.fromkeys(content_terms(sentence)))
        length = max(len(sentence.words), _SHORTEST_COUNTED)
        return float(held / length**0.5 / (sentence.index + 1) ** params.early_bias)

    scores = sorted(((s.index, score(s)) for s in sentences), key=lambda item: -item[1])
    return Selection(terms, dict(scores), trace=trace)
