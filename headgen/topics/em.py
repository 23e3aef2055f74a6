"""Stage 3: learn which words signify each topic name."""

from collections.abc import Sequence

import numpy as np

GENERAL_SHARE = 0.7  # of a document's terms, the share that general language emits
_ITERATIONS = 8
_MOST_TERMS = 30  # kept for a topic
_MIN_DOCUMENTS = 3  # of a topic, in which a term must occur


def train_topics(
    documents: Sequence[Sequence[str]], labels: Sequence[Sequence[str]]
) -> dict[str, dict[str, float]]:
    """For each name, its likeliest terms, each with log P(term | topic or general) / P(term |
    general).

    A document's distinct terms are emitted by general language, which is the corpus's own
    distribution, or else by one of the topics that label it. EM shares each term out among them.
    """
    terms = list(dict.fromkeys(term for document in documents for term in document))
    names = sorted({name for some in labels for name in some})
    term_ids = {term: index for index, term in enumerate(terms)}
    name_ids = {name: index for index, name in enumerate(names)}
    encoded = [np.array([term_ids[t] for t in document], dtype=np.int64) for document in documents]
    stream = np.concatenate(encoded)
    general = np.bincount(stream) / len(stream)

    # A link joins a place in the stream to the (topic, term) cell of one of its document's topics.
    places, keys, start = [], [], 0
    for ids, some in zip(encoded, labels, strict=True):
        for name in some:
            places.append(np.arange(start, start + len(ids), dtype=np.int32))
            keys.append(name_ids[name] * len(terms) + ids)
        start += len(ids)
    place = np.concatenate(places)
    cells, cell, seen = np.unique(np.concatenate(keys), return_inverse=True, return_counts=True)
    topic, term = np.divmod(cells, len(terms))
    prior = (1 - GENERAL_SHARE) / np.bincount(place)[place]
    from_general = GENERAL_SHARE * general[stream]

    emission = seen / np.bincount(topic, seen)[topic]
    for _ in range(_ITERATIONS):
        joint = prior * emission[cell]
        posterior = joint / (from_general + np.bincount(place, joint, len(stream)))[place]  # E
        expected = np.bincount(cell, posterior)
        emission = expected / np.bincount(topic, expected)[topic]  # M

    weight = np.log1p((1 - GENERAL_SHARE) * emission / (GENERAL_SHARE * general[term]))
    support: dict[str, dict[str, float]] = {name: {} for name in names}
    attested = np.flatnonzero(seen >= _MIN_DOCUMENTS)
    for index in attested[np.argsort(-emission[attested], kind="stable")]:
        kept = support[names[topic[index]]]
        if len(kept) < _MOST_TERMS:
            kept[terms[term[index]]] = round(float(weight[index]), 2)
    return support
