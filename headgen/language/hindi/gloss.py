"""A Hindi sentence word by word in English, in Hindi order. The Hindi models learn its grammar.

    पुलिस ने दो लोगों को गिरफ्तार किया।  ->  police ne 2 people ko arrested.

They are trained on this form, so a change here needs new adapters. One to the lexicon does not.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from headgen.language.english.forms import inflect
from headgen.language.hindi.lexicon import Translation, name_part
from headgen.language.hindi.tokens import Sentence, sentences
from headgen.language.hindi.transliteration import transliterate
from headgen.language.hindi.units import EnglishSentence, EnglishWord, Unit, units

_MOST_TOKENS = 100  # a longer sentence is read in parts
# Grammatical words that the lexicon's English would confuse with others.
_GRAMMATICAL = {"ने": "ne", "को": "ko", "से": "se", "की": "ki", "कि": "that:", "कल": "kal"}
_GRAMMATICAL |= dict.fromkeys(("अपना", "अपनी", "अपने"), "own")
_GRAMMATICAL |= dict.fromkeys(("रहा", "रही", "रहे"), "ing")
_GRAMMATICAL |= dict.fromkeys(("हुआ", "हुई", "हुए"), "got")
_GRAMMATICAL |= dict.fromkeys(("वाला", "वाली", "वाले"), "wal")
_FUTURE = re.compile("[ेएंूो]ग[ाीे]$")
# The English form that stands for a verb's ending: infinitive, habitual and perfective.
_VERB_FORMS = {"VBG": "..न[ाीे]$", "VBZ": ".त[ाीे]ं?$", "VBD": "(?:[ाीेईए]|[ीई]ं|ुआ)$"}
_PLAIN_MARKS = {"।": ".", "‘": "'", "’": "'", "“": '"', "”": '"', "–": "-"}
_LIKELY_SENSE = 0.25


def gloss(text: str, most_sentences: int | None = None) -> list[EnglishSentence]:
    """The first sentences of a Hindi text, or all of them."""
    parts = (
        Sentence(sentence.tokens[start : start + _MOST_TOKENS])
        for sentence in sentences(text)
        for start in range(0, len(sentence.tokens), _MOST_TOKENS)
    )
    read = islice(parts, most_sentences)
    return [EnglishSentence((part.start, part.end), tuple(_words(part))) for part in read]


def _words(sentence: Sentence) -> Iterator[EnglishWord]:
    by_start = {unit.span[0]: unit for unit in units(sentence.tokens)}
    end = -1
    for token in sentence.tokens:
        is_joined = token.start == end
        if unit := by_start.get(token.start):
            for place, word in enumerate(_glossed(unit)):
                yield replace(word, glued=is_joined and not place)
            end = unit.span[1]
        elif token.start >= end:
            mark = _PLAIN_MARKS.get(token.text, token.text)
            yield EnglishWord(mark, None, glued=is_joined or mark in (".", ","))
            end = token.end


def _glossed(unit: Unit) -> Iterator[EnglishWord]:
    if unit.key in _GRAMMATICAL:
        yield from unit.words(Translation(_GRAMMATICAL[unit.key], 1.0, "function", "glossary"))
        return
    for place, sense in enumerate(_senses(unit)):
        if place:
            yield EnglishWord("/", None)
        english = _inflected(sense.english, unit.key) if sense.pos == "verb" else sense.english
        yield from unit.words(replace(sense, english=english))


def _senses(unit: Unit) -> list[Translation]:
    """The best, and a second that differs in kind: the word as a name, or another meaning."""
    if not unit.translations:
        return []
    best, *others = unit.translations
    if best.pos in ("function", "number", "name"):
        return [best]
    if (name := _as_name(unit)) and name.lower() != best.english.lower():
        return [best, Translation(name, 0.0, "name", "title")]
    second = next((sense for sense in others if sense.probability >= _LIKELY_SENSE), best)
    is_synonym = second.pos == best.pos and best.origin == "glossary"
    is_same_word = second.english.lower()[:4] == best.english.lower()[:4]
    return [best] if is_synonym or is_same_word else [best, second]


def _as_name(unit: Unit) -> str:
    """प्रकाश is "light" or Prakash. A word that only a dictionary has may be a name too."""
    if len(unit.tokens) > 1:
        return ""
    if listed := name_part(unit.key, "given") or name_part(unit.key, "surname"):
        return listed
    spellings = transliterate(unit.key) if unit.translations[0].origin == "dictionary" else ()
    return next((spelling.text for spelling in spellings if spelling.known), "")


@lru_cache(maxsize=16_384)
def _inflected(english: str, hindi: str) -> str:
    if _FUTURE.search(hindi):
        return f"will {english}"
    verb, space, rest = english.partition(" ")
    last = hindi.split()[-1]
    form = next((form for form, ending in _VERB_FORMS.items() if re.search(ending, last)), None)
    return ((form and inflect(verb, form)) or verb) + space + rest
