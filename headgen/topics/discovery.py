"""The three stages of training, in the paper's order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from headgen.core.errors import HeadgenError
from headgen.topics.em import train_topics
from headgen.topics.model import Topic, TopicModel, idf
from headgen.topics.phrases import BREAK, find_phrases, segment, words_of

MIN_DOCUMENTS = 4  # the paper's
_NAMES_A_DOCUMENT = 5
_STANDS_OUT = 0.3  # of the document's highest tf.idf


def discover(
    documents: Iterable[Sequence[str]], stop_words: Iterable[str], rejected: Iterable[str] = ()
) -> TopicModel:
    """Learn topics from lists of tokens. No `rejected` word or phrase names one, now or later."""
    stops = frozenset(map(str.lower, stop_words))
    written = list(documents)
    texts = [words_of(tokens, stops) for tokens in written]
    phrases = find_phrases(texts, MIN_DOCUMENTS)
    bags = [Counter(filter(None, segment(words, phrases))) for words in texts]
    frequencies: Counter[str] = Counter()
    for bag, words in zip(bags, texts, strict=True):
        frequencies.update({*bag, *words} - {BREAK})

    refused = frozenset(filter(None, map(name_of, rejected)))
    labels = _topic_names(bags, frequencies, refused)
    support = train_topics([list(bag) for bag in bags], labels)
    spellings = _spellings(written, texts, labels)
    topics = {name: Topic(spellings[name], terms) for name, terms in support.items()}
    repeated = {term: count for term, count in frequencies.items() if count > 1}
    return TopicModel(len(texts), stops, repeated, topics, refused)


def name_of(text: str) -> str:
    """A topic's name as the model has it."""
    return " ".join(text.lower().split())


def _topic_names(
    bags: Sequence[Counter[str]], frequencies: Mapping[str, int], rejected: frozenset[str]
) -> list[list[str]]:
    """Stage 2: each document's terms of highest tf.idf, if enough documents propose them."""

    def proposals(bag: Counter[str]) -> list[str]:
        scores = {
            term: count * idf(frequencies[term], len(bags))
            for term, count in bag.items()
            if frequencies[term] >= MIN_DOCUMENTS and term not in rejected
        }
        best = sorted(scores, key=lambda term: -scores[term])[:_NAMES_A_DOCUMENT]
        return [term for term in best if scores[term] >= _STANDS_OUT * scores[best[0]]]

    proposed = [proposals(bag) for bag in bags]
    votes = Counter(name for names in proposed for name in names)
    if max(votes.values(), default=0) < MIN_DOCUMENTS:
        raise HeadgenError(
            f"No topic was found: a name must stand out in {MIN_DOCUMENTS} documents or more. "
            "Give a larger corpus."
        )
    return [[name for name in names if votes[name] >= MIN_DOCUMENTS] for names in proposed]


def _spellings(
    written: Sequence[Sequence[str]], texts: Sequence[list[str]], labels: Sequence[list[str]]
) -> dict[str, str]:
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    for tokens, words, names in zip(written, texts, labels, strict=True):
        for name in names:
            parts = name.split(" ")
            for start, word in enumerate(words):
                if word == parts[0] and words[start : start + len(parts)] == parts:
                    forms[name][" ".join(tokens[start : start + len(parts)])] += 1
    return {name: max(counts, key=counts.__getitem__) for name, counts in forms.items()}
