"""From a sentence's tokens to its terms."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from headgen.hindi.translation import grammar
from headgen.hindi.translation.content_words import translated
from headgen.hindi.translation.frames import listed_frame
from headgen.hindi.translation.joining import joined
from headgen.hindi.translation.light_verbs import with_frames
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.hindi.translation.verb_groups import VerbGroup, read_verb_group
from headgen.language.hindi import glossary
from headgen.language.hindi.lexicon import Match, matches, segment
from headgen.language.hindi.numbers import read_number
from headgen.language.hindi.tokens import INITIALS, Token

_LONGEST_SMALL_WORD = 5
_LONGEST_ASIDE = 12
_KEPT_IN_PHRASES = frozenset(("का", "की", "के", "और", "एवं", "तथा", "एक", "ए", "आप"))


def read_terms(tokens: Sequence[Token]) -> list[Term]:
    reader = _Reader([token for token in tokens if token.key not in grammar.PARTICLES])
    terms, at = [], 0
    while at < len(reader.tokens):
        term, at = reader.read(at)
        if term:
            terms.append(term)
    return with_frames(_without_last(joined(terms)))


def _without_last(terms: list[Term]) -> list[Term]:
    """बिना may stand before its noun. Put it after, like any postposition."""
    for at in reversed([at for at, term in enumerate(terms) if term.key == "बिना"]):
        ahead = list(
            takewhile(
                lambda t: t.kind not in ("case", "verb", "comma", "link"), terms[at + 1 : at + 6]
            )
        )
        tie = next((i for i, term in enumerate(ahead) if term.key == "के"), None)
        noun = next((i + 1 for i, term in enumerate(ahead) if term.kind == "noun"), None)
        if size := tie or noun:
            case = replace(terms[at], kind="case")
            terms[at : at + 1 + size + bool(tie)] = [*ahead[:size], case]
    return terms


class _Reader:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.keys = [token.key for token in tokens]
        self.texts = [token.text for token in tokens]
        self.verbs: dict[int, tuple[VerbGroup, int]] = {}
        at = 0
        while at < len(tokens):
            small = self._small_word(at)
            if small - at > 1 and not (self.keys[at] == "की" and self.keys[small - 1] == "कि"):
                at = small
            elif end := self._set_phrase(at):
                at = end
            elif found := read_verb_group(self.keys, at):
                self.verbs[at], at = found, found[1]
            else:
                at += 1

    def read(self, at: int) -> tuple[Term | None, int]:
        """The term that starts at a token, if any, and where the next starts."""
        key = self.keys[at]
        if at in self.verbs:
            group, end = self.verbs[at]
            return replace(self._term("verb", at, end, ""), group=group), end
        number = read_number(self.texts, at)
        if at == 0 and key == "क्या":  # it only marks a question
            return None, 1
        if self.tokens[at].kind == "punctuation" and not number:
            return self._mark(at)
        *phrases, single = matches(self.tokens, at)
        phrase = next((match for match in phrases if self._is_one_unit(match)), None)
        small = self._small_word(at)
        if number and number.end >= max(small, phrase.end + 1 if phrase else 0):
            return self._term("number", at, number.end, number.english), number.end
        if phrase and phrase.end > small:
            return translated(phrase, self.tokens), phrase.end
        if letters := self._letters(at):
            return self._term("name", at, at + len(letters), letters), at + len(letters)
        if small > at:
            kind, english = grammar.SMALL_WORDS[self._key(at, small)]
            return self._term(kind, at, small, english), small
        if key in grammar.HONORIFICS:
            return self._term("noun", at, at + 1, grammar.HONORIFICS[key]), at + 1
        return (None if key == "जी" else translated(single, self.tokens)), at + 1

    def _set_phrase(self, at: int) -> int:
        """The end of a glossary phrase, which may have a verb in it, as मरने वालों की संख्या has."""
        for end in range(min(at + _LONGEST_SMALL_WORD, len(self.keys)), at + 1, -1):
            senses = glossary.senses().get(key := self._key(at, end), ())
            is_whole = (
                " " in key and self.keys[at] != "-" and not read_verb_group(self.keys, end - 1)
            )
            is_whole = is_whole or "-" in self.keys[at + 1 : end - 1]
            if senses and is_whole and all(pos not in ("verb", "function") for _, pos in senses):
                return end
        return 0

    def _small_word(self, at: int) -> int:
        if self.texts[at].endswith("."):  # an initial
            return at
        ends = range(min(at + _LONGEST_SMALL_WORD, len(self.keys)), at, -1)
        found = (e for e in ends if self.keys[e - 1] != "-" and self.keys[at] != "-")
        end = next((end for end in found if self._key(at, end) in grammar.SMALL_WORDS), at)
        is_verbs = (
            self._key(at, end) == "से बाहर"
            and end < len(self.keys)
            and read_verb_group(self.keys, end)
        )
        return at + 1 if is_verbs or self._key(at, at + 4) == "से कम से कम" else end

    def _letters(self, at: int) -> str:
        """Initials, or an acronym that is spelled out: सी बी आई."""
        end = at
        while end < len(self.keys) and self.keys[end] in INITIALS:
            end += 1
        while end > at and self.texts[end - 1] == "के" and self.texts[at:end] != ["जे", "के"]:
            end -= 1
        is_given = end == at + 2 and at > 0 and self.keys[at - 1].endswith(("मंत्री", "श्री", "डॉ"))
        if (self.texts[at] == "के" and not is_given) or (
            end == at + 1 and self.keys[at] in ("ए", "जी", "सी")
        ):
            return "" if self.texts[at][-1] != "." else INITIALS[self.keys[at]]
        return "".join(INITIALS[key] for key in self.keys[at:end])

    def _is_one_unit(self, match: Match) -> bool:
        """Whether a phrase of the lexicon leaves the sentence's structure whole."""
        inside = self.keys[match.start : match.end]
        best = match.translations[0]
        if best.pos in ("verb", "function") or any(
            at in self.verbs for at in range(match.start, match.end)
        ):
            return False
        verb = self.verbs[match.end][0].verb if match.end in self.verbs else ""
        if (frame := listed_frame(inside[-1], verb)) and "keep" not in frame.flags:
            return False
        if best.origin == "glossary" and best.pos == "name":
            return True
        small = {key for key in inside if key in grammar.SMALL_WORDS}
        if best.origin == "glossary" and (
            best.pos in ("adverb", "adjective") or "वालों" in inside or "वाले" in inside
        ):
            return inside[0] not in ("का", "की", "के", "में", "से", "को", "पर")
        if best.origin == "aligned" and best.english.startswith(("President ", "Prime Minister ")):
            return False  # a title and a name
        if best.origin == "aligned" or inside[-1] in small or inside[0] in ("का", "की", "के", "और"):
            return not small
        return small <= _KEPT_IN_PHRASES

    def _mark(self, at: int) -> tuple[Term | None, int]:
        key = self.keys[at]
        if key == "(" and ")" in (ahead := self.keys[at : at + _LONGEST_ASIDE]):
            end = at + ahead.index(")") + 1
            inside = segment(self.tokens[at + 1 : end - 1])
            gloss = " ".join(m.translations[0].english for m in inside if m.translations)
            return self._term("aside", at, end, f"({gloss})"), end
        if key in ",;:":
            return self._term("comma", at, at + 1, key), at + 1
        return (self._term("hyphen", at, at + 1, "-") if key in "-–" else None), at + 1

    def _term(self, kind: str, start: int, end: int, english: str) -> Term:
        span = self.tokens[start].start, self.tokens[end - 1].end
        return Term(kind, self._key(start, end), span, english, (Choice(english, 1.0),))

    def _key(self, start: int, end: int) -> str:
        return " ".join(key for key in self.keys[start:end] if key != "-")
