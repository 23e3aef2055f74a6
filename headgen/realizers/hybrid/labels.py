"""A topic before a colon, as in "Death penalty: House defeats bill", where the clause lacks it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from headgen.article import Sentence, Word
from headgen.article.census import Census, census, stems
from headgen.language.english.lexicon import WRONGDOING
from headgen.meaning import qualifier
from headgen.realizers.hybrid.grammar import Grammar
from headgen.realizers.hybrid.names import name_of
from headgen.realizers.hybrid.search import Front, rewritten
from headgen.realizers.hybrid.usage import is_person_noun

# A person, a body or a country before a colon would read as the speaker of what follows.
_TOPIC_TYPES = frozenset({"LOC", "EVENT", "FAC", "LAW"})
_MOST_LABELS = 3
_MENTIONS_IF_IN_LEAD, _MENTIONS_OTHERWISE = 2, 4
_LEAST_WORTH = 0.4  # of a label's best word


def labels(grammar: Grammar, sentences: Sequence[Sentence]) -> list[Front]:
    counted = census(grammar.article)
    found = {
        " ".join(word.lower for word in phrase): phrase
        for sentence in reversed(sentences)
        for phrase in _topics(sentence.words)
        if _mentions(phrase, counted)
        >= (_MENTIONS_OTHERWISE if sentence.index else _MENTIONS_IF_IN_LEAD)
        and grammar.layout[phrase[0]].quoted.isdisjoint(phrase)
        and grammar.layout[phrase[0]].omitted.isdisjoint(phrase)
        and max(grammar.worth.get(word, 0.0) for word in phrase) >= _LEAST_WORTH
    }
    colon = grammar.add(":", "topic label")
    fronts = (grammar.search.sequence([*map(grammar.say, p), colon]) for p in found.values())
    best = sorted(filter(None, fronts), key=lambda front: front[0].loss / max(front[0].words, 1))
    return [rewritten(front, "topic label") for front in best[:_MOST_LABELS]]


def _topics(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Names of places and events, and compound nouns such as "gun violence"."""
    for noun in words:
        if noun.dep == "compound" or is_person_noun(noun) or noun.lemma in WRONGDOING:
            continue
        if any(map(qualifier, noun.children)):
            continue
        before = reversed(words[: noun.index])
        modifiers = list(takewhile(lambda word: word.dep == "compound", before))
        if noun.entity in _TOPIC_TYPES and name_of(noun, words)[-1] is noun:
            yield name_of(noun, words)
        elif noun.pos == "NOUN" and modifiers and not any(w.entity for w in (noun, *modifiers)):
            yield [*reversed(modifiers), noun]


def _mentions(phrase: Sequence[Word], counted: Census) -> int:
    parts = [stem for word in phrase for stem in stems(word.text)]
    if len(parts) < 2:
        return sum(counted.counts[stem] for stem in parts)
    return min(counted.pairs[pair] for pair in pairwise(parts))
