"""A list of the article's topics (Dorr et al., section 3.3), weighed by the selection."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from headgen.article import Article
from headgen.core.limit import Limit
from headgen.core.params import Params, param
from headgen.headline import Headline, Piece, capitalised, spell
from headgen.realizers.prefix import opening_words
from headgen.selectors.selection import Selection
from headgen.topics.discovery import name_of
from headgen.topics.pieces import Worded, worded_topics

_COMMA = Piece(",", None, glued=True, rewrite="separator")
_STEM = 6  # words that share this many first letters say the same
_NAME_STEM = 4  # "Turkey" and "Turkish"
_WEAKEST = 0.15  # of the best score; spare room is better left empty


@dataclass(frozen=True)
class TopicsParams(Params):
    selection_weight: float = param(
        1.0,
        "Weight of the selection",
        "A topic's score is multiplied by 1 plus this times the selected weight of its words.",
        low=0.0,
        high=5.0,
        step=0.25,
    )
    infer_topics: bool = param(
        True,
        "Infer topics",
        "On strong evidence, allow a topic whose name is not in the article, with a warning.",
    )
    rejected_topics: str = param("", "Rejected topics", "Names not to list, with commas between.")


@dataclass(frozen=True)
class Ranked:
    topic: Worded
    score: float

    @property
    def text(self) -> str:
        return spell(self.topic.pieces)


@dataclass(frozen=True)
class TopicsTrace:
    ranked: Sequence[Ranked]
    listed: Sequence[Ranked]


def realize(
    article: Article, selection: Selection, limit: Limit, params: TopicsParams, trace: bool
) -> Headline:
    ranked = rank(article, selection, params)
    listed = fill(ranked, limit)
    record = TopicsTrace(ranked, listed) if trace else None
    if not listed:
        pieces = opening_words(article.sentences[selection.ranking[0]], limit)
        warning = "No topic was found that fits, so the best sentence's opening is used."
        return Headline(pieces, warnings=(warning,), trace=record)
    return Headline(list_pieces(listed), warnings=inference_warnings(listed), trace=record)


def rank(article: Article, selection: Selection, params: TopicsParams) -> list[Ranked]:
    return rank_topics(worded_topics(article), selection, params)


def rank_topics(
    topics: Iterable[Worded], selection: Selection, params: TopicsParams
) -> list[Ranked]:
    """The topics worth listing, best first. A rejected name takes the phrases that hold it too."""
    rejected = [f" {name_of(name)} " for name in params.rejected_topics.split(",")]

    def is_allowed(topic: Worded) -> bool:
        wanted = params.infer_topics or topic.assigned.kind != "inferred"
        written = f" {' '.join(topic.words)} "
        return wanted and not any(name in written for name in rejected)

    def score(topic: Worded) -> float:
        weights = [max(selection.terms.get(lemma, 0.0) for lemma in w) for w in topic.lemmas]
        return topic.assigned.score * (1 + params.selection_weight * sum(weights) / len(weights))

    ranked = [Ranked(topic, score(topic)) for topic in filter(is_allowed, topics)]
    ranked.sort(key=lambda topic: -topic.score)
    return [topic for topic in ranked if topic.score >= _WEAKEST * ranked[0].score]


def fill(ranked: Iterable[Ranked], limit: Limit) -> list[Ranked]:
    """Each topic in turn, if it fits and repeats no word."""
    listed: list[Ranked] = []
    for topic in ranked:
        fits = limit.fits(", ".join(t.text for t in [*listed, topic]))
        if fits and not covers((word for t in listed for word in t.topic.words), topic):
            listed.append(topic)
    return listed


def covers(words: Iterable[str], topic: Ranked) -> bool:
    """Whether one of these lower-case words is in the topic's name, in some form."""
    name = topic.topic
    stem = _STEM if name.pieces[-1].text.islower() else _NAME_STEM
    return any(
        word in forms or word == own + "s" or (len(own) >= stem and word.startswith(own[:stem]))
        for word in words
        for own, forms in zip(name.words, name.lemmas, strict=True)
    )


def list_pieces(listed: Sequence[Ranked]) -> tuple[Piece, ...]:
    return capitalised([piece for t in listed for piece in (_COMMA, *t.topic.pieces)][1:])


def inference_warnings(listed: Iterable[Ranked]) -> tuple[str, ...]:
    return tuple(
        f'The topic "{t.text}" is not in the article. It was inferred from: '
        f"{', '.join(list(t.topic.assigned.support)[:5])}."
        for t in listed
        if t.topic.assigned.kind == "inferred"
    )
