"""A topic before a colon, as in "Death penalty: House defeats bill", where the clause lacks it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from headgen import wordnet
from headgen.article import Sentence, Word
from headgen.article.census import Census, census, stems
from headgen.article.syntax import children
from headgen.language.language_model import story_model
from headgen.meaning import qualifier
from headgen.meaning.lexicon import WRONGDOING
from headgen.realizers.hybrid.naming import name_of
from headgen.realizers.hybrid.roles import is_person_noun
from headgen.realizers.hybrid.search import Front, rewritten
from headgen.realizers.hybrid.usage import LIGHT_NOUNS, stickiness
from headgen.realizers.hybrid.writer import Writer
from headgen.wordnet import noun_class

# A person or a body before a colon would read as the speaker of what follows.
_TOPIC_TYPES = frozenset({"LOC", "EVENT", "FAC", "LAW"})
_THINGS = frozenset({"noun.artifact", "noun.event", "noun.act", "noun.object", "noun.phenomenon"})
_AFFAIRS = frozenset({"noun.act", "noun.state", "noun.process"})
_LABELS = 3
_FEWEST_MENTIONS = 3
_RARE = -9.5  # log probability in stories of a noun that can name a topic by itself
_LEAST_WORTH = 0.4
_STICKY = 0.1


def labels(writer: Writer, sentences: Sequence[Sentence]) -> list[Front]:
    worth, counted = writer.worth, census(writer.article)
    found = {
        " ".join(word.lower for word in phrase): phrase
        for sentence in reversed(sentences)
        for phrase in _topics(sentence.words, counted)
        if sentence.index == 0 or _mentions(phrase, counted) > _FEWEST_MENTIONS
        if writer.layout[phrase[0]].quoted.isdisjoint(phrase)
        and max(worth.get(word, 0.0) for word in phrase) >= _LEAST_WORTH
    }
    colon = writer.add(":", "topic label")
    fronts = [
        writer.search.sequence([*(rewritten(writer.say(w), "topic label") for w in phrase), colon])
        for phrase in found.values()
    ]
    return sorted(filter(None, fronts), key=lambda front: front[0].loss + 0.02 * front[0].chars)[
        :_LABELS
    ]


def _topics(words: Sequence[Word], counted: Census) -> Iterator[Sequence[Word]]:
    """Places, events and things that the article keeps coming back to."""
    for noun in words:
        if noun.pos not in ("NOUN", "PROPN") or is_person_noun(noun) or noun.lemma in WRONGDOING:
            continue
        if any(map(qualifier, children(noun, "amod", "det", "compound"))):
            continue
        phrases = [name_of(noun, words)] if noun.entity else _compounds(noun, words)
        for phrase in phrases:
            fewest = _FEWEST_MENTIONS + (-1 if len(phrase) > 1 else 0 if noun.entity else 3)
            if _is_topic(phrase, noun) and _mentions(phrase, counted) >= fewest:
                yield phrase


def _compounds(noun: Word, words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """The noun with each longer run of modifiers before it, and never half a name."""
    for first in reversed(range(noun.index + 1)):
        word = words[first]
        if word is not noun and not (word.dep in ("compound", "amod") and word.is_content):
            return
        is_cut = first > 0 and words[first - 1].dep == "compound" and words[first - 1].head is word
        if word.entity_start in (-1, first) and not is_cut and word.entity != "PERSON":
            yield words[first : noun.index + 1]


def _is_topic(phrase: Sequence[Word], noun: Word) -> bool:
    if noun.entity:
        is_code = any(map(str.isdigit, noun.text)) and noun.text.isupper()  # "Y2K", "G7"
        is_thing = (
            noun.is_name
            and noun.entity != "PERSON"
            and len(phrase) > 1
            and noun_class(noun.lemma) in _THINGS
        )
        if noun.entity == "GPE":  # only as the scene, and not as a party to the event
            return phrase[-1] is noun and noun.head is not None and noun.head.lower == "in"
        return phrase[-1] is noun and (noun.entity in _TOPIC_TYPES or is_thing or is_code)
    if len(phrase) > 1:
        # "Gay marriage" names a topic, and "wrong speech" does not.
        is_term = phrase[0].pos != "ADJ" or phrase[0].is_name or _is_term(phrase[0], noun)
        return is_term and noun.dep != "compound" and phrase[0].tag not in ("VBN", "VBG")
    # Alone, "telescope" names no topic, but "census" does.
    is_affair = (
        noun_class(noun.lemma) in _AFFAIRS
        and noun.tag == "NN"
        and not noun.lower.endswith("ing")
        and not any(wordnet.synsets(f"{c.lower} {noun.lemma}") for c in noun.children)
        and noun.lemma not in LIGHT_NOUNS
    )
    return is_affair and story_model().log_prob([noun.lower]) < _RARE


def _is_term(adjective: Word, noun: Word) -> bool:
    in_dictionary = wordnet.synsets(f"{adjective.lower} {noun.lemma}")
    return bool(in_dictionary) or stickiness(adjective.lower, noun.lower) > _STICKY


def _mentions(phrase: Sequence[Word], counted: Census) -> int:
    parts = [stem for word in phrase for stem in stems(word.text)]
    if len(parts) < 2:
        return sum(counted.counts[stem] for stem in parts)
    return min(counted.pairs[pair] for pair in pairwise(parts))
