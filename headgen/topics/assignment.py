"""Stage 4: the topics of a new document."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from headgen.topics.model import TopicModel
from headgen.topics.phrases import strings_at, words_of

# named: a topic of the model, whose name is in the document. inferred: one whose name is not.
# own: a high-content term of the document, for which the model has no fitting topic.
Kind = Literal["named", "inferred", "own"]

INFERENCE_FIT = 0.4  # the share of its support that a topic needs when its name is absent
INFERENCE_TERMS = 5  # and the number of telling terms, which the document repeats
_TELLING = 3.0  # the least weight of such a term: the topic makes it 20 times as likely
_NAMED_TERMS = 2
_HALF_WAY = 250  # a mention this many tokens in counts half as much as the first token
_IDF_POWER = 0.5
_BOUND = 0.6  # a term with this share of its mentions inside one phrase gives way to it


@dataclass(frozen=True)
class Assigned:
    name: str  # in lower case, with spaces between its tokens
    kind: Kind
    score: float
    places: tuple[int, ...]  # the first token of each mention of the name
    support: Mapping[str, float]  # the document's terms that signify it, strongest first


def assign(model: TopicModel, tokens: Sequence[str]) -> list[Assigned]:
    """A document's topics and own terms, best first.

    The paper ranks by the topic models alone, which suits text like their corpus. Here the score
    is the name's tf.idf, raised by how well its model fits, so that other text is served too.
    """
    mentions = mentions_in(model, tokens)
    evidence = _evidence(model, mentions)

    def content(term: str) -> float:
        count = sum(_HALF_WAY / (_HALF_WAY + place) for place in mentions[term])
        return float(count * model.idf(term) ** _IDF_POWER)

    def fit(name: str) -> float:
        return sum(evidence[name].values()) / sum(_signs(model, name).values())

    assigned = []
    for term in _free_terms(mentions):
        places = tuple(mentions[term])
        if len(evidence.get(term, ())) >= _NAMED_TERMS:
            score = content(term) * (1 + fit(term))
            assigned.append(Assigned(term, "named", score, places, evidence[term]))
        else:
            assigned.append(Assigned(term, "own", content(term), places, {}))
    for name, support in evidence.items():
        telling = sum(w >= _TELLING and len(mentions[term]) > 1 for term, w in support.items())
        if name not in mentions and telling >= INFERENCE_TERMS and fit(name) >= INFERENCE_FIT:
            score = fit(name) * max(map(content, support))
            assigned.append(Assigned(name, "inferred", score, (), support))
    allowed = (topic for topic in assigned if topic.name not in model.rejected)
    return sorted(allowed, key=lambda topic: -topic.score)


def mentions_in(model: TopicModel, tokens: Sequence[str]) -> dict[str, list[int]]:
    """Where each word stands, and each phrase that the model knows or the document repeats."""
    words = words_of(tokens, model.stop_words)
    places = defaultdict(list)
    for start in range(len(words)):
        for string in strings_at(words, start):
            places[string].append(start)
    return {
        term: starts
        for term, starts in places.items()
        if " " not in term or len(starts) > 1 or term in model.frequencies
    }


def _free_terms(mentions: Mapping[str, Sequence[int]]) -> list[str]:
    """Not "kong", where the document mostly has "hong kong"."""
    bound = {
        part
        for phrase, places in mentions.items()
        for part in (phrase.partition(" ")[2], phrase.rpartition(" ")[0])
        if part in mentions and len(places) >= _BOUND * len(mentions[part])
    }
    return [term for term in mentions if term not in bound]


def _signs(model: TopicModel, name: str) -> dict[str, float]:
    """A topic's support, apart from its own name."""
    return {term: weight for term, weight in model.topics[name].support.items() if term != name}


def _evidence(model: TopicModel, mentions: Mapping[str, object]) -> dict[str, dict[str, float]]:
    found = defaultdict(list)
    for term in mentions:
        for name in model.signified.get(term, ()):
            if name != term and (weight := model.topics[name].support[term]) > 0:
                found[name].append((term, weight))
    return {name: dict(sorted(terms, key=lambda t: -t[1])) for name, terms in found.items()}
