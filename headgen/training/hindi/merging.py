"""Add each source's votes to the lexicon's entries."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from headgen.language.hindi.function_words import FUNCTION_WORDS
from headgen.language.hindi.stems import Morphology
from headgen.training.hindi.english import News, can_be
from headgen.training.hindi.entries import Entries
from headgen.training.hindi.evidence import Evidence, Senses
from headgen.training.hindi.titles import sounds_alike

_GLOSS = re.compile(r"[A-Za-z][A-Za-z'-]*(?: [A-Za-z'-]+){0,2}")
_FILLER = re.compile(r"^(?:to|an?|the) | (?:something|someone|oneself)$")
_DICTIONARY_WEIGHT = 2.0
_GLOSSARY_ODDS = 4.0  # against all other sources together
_MIN_SUPPORT = 1.2  # aligned occurrences, for a sense that nothing else confirms


def add_dictionary(
    entries: Entries, rows: Iterable[tuple[str, str]], morphology: Morphology, news: News
) -> None:
    """Wiktionary's glosses have no order, so those that news uses more get more of the vote."""
    senses: dict[str, Senses] = defaultdict(dict)
    for key, gloss in rows:
        english, last = _FILLER.sub("", gloss), key.split()[-1]
        if not _GLOSS.fullmatch(english) or key.isascii() or len(key) < 2:
            continue
        is_infinitive = last in morphology.verbs.get(last, ())
        is_verb = is_infinitive and can_be(english.split()[0], "verb")
        if " " in key and _is_grammar(key.split(), is_verb, morphology):
            continue
        pos = "verb" if is_verb else news.pos(english)
        senses[key][english, pos] = (news.frequency(english) + 1) ** 0.4
    for key, found in senses.items():
        entries.add(key, found, _DICTIONARY_WEIGHT, "dictionary")


def _is_grammar(words: list[str], is_verb: bool, morphology: Morphology) -> bool:
    """Whether a listed phrase is more often plain grammar: चढ़ जाना is seldom "get high"."""
    if is_verb:
        return words[0] in FUNCTION_WORDS or words[0] + "ना" in morphology.verbs.get(words[0], ())
    return FUNCTION_WORDS.issuperset(words) or morphology.verbs.get(words[-1]) == ("होना",)


def add_aligned(entries: Entries, evidence: Evidence, news: News, parallel: Counter[str]) -> None:
    """Aligned counts, leaning to the words that are commoner in news than in the parallel text."""
    for key, counted in evidence.senses.items():
        listed = {english.lower() for english, _ in entries.votes.get(key, ())}
        if key.isascii() or (" " in key and not listed and not _is_unit(key, counted, evidence)):
            continue
        kept: Senses = {}
        for (english, pos), count in counted.items():
            if not _GLOSS.fullmatch(english) or (pos == "verb" and key in FUNCTION_WORDS):
                continue
            confirmed = english.lower() in listed or sounds_alike(key, english)
            if confirmed or count >= _MIN_SUPPORT * (2 if pos == "name" else 1):
                lean = (news.frequency(english) + 5) / (parallel[english.lower()] + 5)
                kept[english, pos] = count * min(max(lean, 1), 30) ** 0.25 * (1 + confirmed / 2)
        if kept:
            entries.add(key, kept, sum(counted[sense] for sense in kept), "aligned")


def _is_unit(phrase: str, counted: Senses, evidence: Evidence) -> bool:
    """Whether a phrase is translated as a whole often enough to be an entry."""
    total = sum(counted.values())
    is_verb = any(pos == "verb" for _, pos in counted)
    return (
        total >= (0.7 if is_verb else 2)
        and total >= (0.2 if is_verb else 0.5) * evidence.seen[phrase]
    )


def add_glossary(entries: Entries, senses: Mapping[str, Senses]) -> None:
    for key, found in senses.items():
        entries.add(key, found, _GLOSSARY_ODDS * max(entries.weight(key), 2), "glossary")
