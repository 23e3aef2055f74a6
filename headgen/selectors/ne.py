"""NE (Barros et al., section 3.2): the named entities of the opening sentences.

The paper gives a plain list. Here a name weighs as much as it is mentioned in the whole article,
because realizers need to know which to give up first.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from headgen.article import Article, Sentence, Word
from headgen.core.params import param
from headgen.selectors.selection import RankingParams, Selection, rank_sentences


@dataclass(frozen=True)
class NeParams(RankingParams):
    opening: int = param(
        3, "Opening sentences", "Names are taken from this many sentences.", low=1, high=10
    )


@dataclass(frozen=True)
class Entity:
    text: str
    type: str
    sentence: int
    span: tuple[int, int]
    mentions: int  # of its most repeated word, in the whole article


@dataclass(frozen=True)
class NeTrace:
    entities: tuple[Entity, ...]


def select(article: Article, params: NeParams, trace: bool) -> Selection:
    sentences = article.parsed(params.opening)
    counts = Counter(re.findall(r"\w+(?:[.-]\w+)*", article.text))
    weights: dict[str, float] = {}
    entities = []
    for sentence in sentences:
        for name in _names(sentence):
            content = [word for word in name if word.is_content]
            mentions = {word.lemma: max(1, counts[word.text.rstrip(".")]) for word in content}
            weights |= mentions
            if trace and mentions:
                span = (name[0].start, name[-1].end)
                text = article.text[slice(*span)]
                most = max(mentions.values())
                entities.append(Entity(text, name[0].entity, sentence.index, span, most))
    return rank_sentences(weights, sentences, params, NeTrace(tuple(entities)) if trace else None)


def _names(sentence: Sentence) -> list[list[Word]]:
    named = (word for word in sentence.words if word.is_name)
    return [list(words) for _, words in groupby(named, key=lambda word: word.entity_start)]
