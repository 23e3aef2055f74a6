"""LDA (Barros et al., equation 1), by gensim, with the article's sentences as its documents."""

from collections.abc import Mapping
from dataclasses import dataclass

from headgen.article import Article
from headgen.core.params import param
from headgen.selectors.selection import RankingParams, Selection, content_terms, rank_sentences

# A short fit, so that a slider stays live.
_PASSES = 4
_ITERATIONS = 10


@dataclass(frozen=True)
class LdaParams(RankingParams):
    topic_count: int = param(3, "Topics", "How many themes to look for.", low=1, high=10)
    topic_words: int = param(
        8, "Words per topic", "The most probable words of each are selected.", low=1, high=20
    )
    random_seed: int = param(
        0, "Random seed", "LDA starts from chance; another seed finds other topics.", low=0, high=99
    )


@dataclass(frozen=True)
class Topic:
    share: float  # of the article's content words
    words: Mapping[str, float]  # P(word | topic), most probable first


@dataclass(frozen=True)
class LdaTrace:
    topics: tuple[Topic, ...]  # largest first


def select(article: Article, params: LdaParams, trace: bool) -> Selection:
    sentences = article.parsed()
    documents = [terms for sentence in sentences if (terms := content_terms(sentence))]
    topics = _fit(documents, params) if documents else []
    weights: dict[str, float] = {}
    for topic in topics:
        for term, probability in topic.words.items():
            weights[term] = weights.get(term, 0.0) + topic.share * probability
    return rank_sentences(weights, sentences, params, LdaTrace(tuple(topics)) if trace else None)


def _fit(documents: list[list[str]], params: LdaParams) -> list[Topic]:
    """Train a new, seeded model and read it without inference, which would draw random numbers."""
    from gensim.corpora import Dictionary
    from gensim.models import LdaModel

    vocabulary = Dictionary(documents)
    model = LdaModel(
        [vocabulary.doc2bow(document) for document in documents],
        id2word=vocabulary,
        num_topics=params.topic_count,
        passes=_PASSES,
        iterations=_ITERATIONS,
        update_every=0,
        eval_every=None,
        random_state=params.random_seed,
    )
    sizes = model.state.sstats.sum(axis=1)
    topics = [
        Topic(
            float(size / sizes.sum()),
            {term: float(p) for term, p in model.show_topic(index, params.topic_words)},
        )
        for index, size in enumerate(sizes)
    ]
    return sorted(topics, key=lambda topic: -topic.share)
