"""The term for a match of the lexicon, with the part of speech and number that it has here."""

from collections.abc import Sequence
from dataclasses import replace

from headgen.hindi.translation.english import inflect, is_plural, noun_class
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.language.hindi.lexicon import Match
from headgen.language.hindi.tokens import Token

_PLURAL_ENDINGS = ("ों", "ओं", "ें", "एं", "यां")


def translated(match: Match, tokens: Sequence[Token]) -> Term | None:
    keys = [token.key for token in tokens]
    senses = [sense for sense in match.translations if sense.pos != "verb"]
    senses = senses or list(match.translations)
    if not senses:
        return None
    after = keys[match.end] if match.end < len(keys) else ""
    if senses[0].pos == "adjective" and after in ("का", "की", "के", "में", "पर", "ने", "को"):
        senses = [sense for sense in senses if sense.pos != "adjective"] or senses
    best = senses[0]
    kind = best.pos if best.pos in ("name", "adjective", "adverb", "number") else "noun"
    is_many = keys[match.end - 1].endswith(_PLURAL_ENDINGS)
    if is_many and kind == "name" and noun_class(best.english) == "person":
        kind, senses = "noun", [replace(sense, pos="noun") for sense in senses]
    is_many = is_many and kind == "noun"
    scores: dict[str, float] = {}
    for sense in senses:
        english = sense.english
        if is_many and sense.pos == "noun" and not is_plural(english):
            english = inflect(english, "NNS")
        scores[english] = scores.get(english, 0) + sense.probability
    choices = tuple(Choice(*pair) for pair in sorted(scores.items(), key=lambda p: -p[1]))
    key = " ".join(key for key in keys[match.start : match.end] if key != "-")
    span = tokens[match.start].start, tokens[match.end - 1].end
    return Term(kind, key, span, choices[0].english, choices, match.step == "transliterated")
