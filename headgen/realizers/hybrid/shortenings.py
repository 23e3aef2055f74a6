"""Rewrites that hold wherever a word stands: short forms, and what headlines leave out."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from headgen.article import Word
from headgen.article.syntax import ancestors, child, children
from headgen.language.english.dates import DAYS
from headgen.language.english.lexicon import PARTIAL_QUANTIFIERS, UNITS, words
from headgen.meaning.qualifiers import is_ranked


class Edit(NamedTuple):
    text: str  # empty if the word is left out
    rewrite: str = ""
    glued: bool = False
    span: tuple[int, int] | None = None  # if it stands for several words


Edits = dict[Word, Edit]
LEFT_OUT = Edit("")

_SHORT_FORMS = {
    "united states of america": "US",
    "united states": "US",
    "u.s.": "US",
    "united nations": "UN",
    "u.n.": "UN",
    "european union": "EU",
    "united kingdom": "UK",
    "u.k.": "UK",
    "house of representatives": "House",
    "north atlantic treaty organization": "NATO",
    "chief executive officer": "CEO",
    "in order to": "to",
    "in an effort to": "to",
    "in an attempt to": "to",
    "approximately": "about",
    "prior to": "before",
}
_SHORT_FORM = re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, _SHORT_FORMS))})(?!\S)")
_MAGNITUDES = {"million": "m", "billion": "bn", "trillion": "tn"}
_AROUND_DAYS = words("on early earlier late later last this morning afternoon evening night 's")
_NAMED_DAYS = words("black super good bloody easter palm ash cyber usa")
_NEED_ARTICLE = words("few little lot number dozen couple handful third quarter half bit")
_COMPANY_SUFFIXES = words("inc. inc corp. corp ltd. ltd plc llc co.")
_LONGEST_QUOTE = 6  # words; a longer quotation is paraphrased, and keeps its speaker


def shortenings(sentence: Sequence[Word]) -> Edits:
    edits = {word: LEFT_OUT for word in sentence if _is_left_out(word, sentence)}
    edits |= dict(_short_forms(sentence))
    edits |= dict(_numbers(sentence))
    edits |= {w: Edit(in_full(w), "verb in full") for w in sentence if in_full(w) != w.lower}
    for quote in short_quotes(sentence):
        edits |= {word: Edit(word.text) for word in quote[1:]}
        first, last = quote[0], quote[-1]
        edits[first] = Edit("'" + first.text)
        edits[last] = Edit(edits[last].text + "'", glued=last.leans_left)
    return edits


def in_full(word: Word) -> str:
    """In lower case, with "'re" as "are", since its pronoun may be replaced."""
    if word.lower == "'s" and word.tag == "VBZ":
        is_perfect = word.dep == "aux" and word.head is not None and word.head.tag == "VBN"
        return "has" if is_perfect else "is"
    return {"'re": "are", "'ve": "have", "'ll": "will"}.get(word.lower, word.lower)


def short_quotes(sentence: Sequence[Word]) -> Iterator[list[Word]]:
    """Quoted phrases, which keep their marks and are taken whole or not at all."""
    marks = [word.index for word in sentence if word.text == '"']
    for start, end in zip(marks[::2], marks[1::2], strict=False):
        inside = [word for word in sentence[start + 1 : end] if not word.is_punct]
        if inside and inside[0].lower in ("a", "an", "the") and inside[0].text.islower():
            del inside[0]
        if 0 < len(inside) <= _LONGEST_QUOTE and sum(w.head not in inside for w in inside) == 1:
            yield inside


def is_news_day(word: Word, sentence: Sequence[Word]) -> bool:
    """Whether the phrase is only "on Friday" or the like, which a headline takes for granted."""
    if word.lower not in DAYS and word.lower not in _AROUND_DAYS:
        return False
    if word.dep in ("pobj", "nsubj", "nsubjpass", "attr", "conj"):
        return False
    glosses = {w for day in word.subtree() for c in children(day, "appos") for w in c.subtree()}
    phrase = [w for w in word.subtree() if not w.is_punct and w not in glosses]
    days = [w for w in phrase if _is_day(w, sentence)]
    return bool(days) and all(w in days or w.lower in _AROUND_DAYS for w in phrase)


def _is_day(word: Word, sentence: Sequence[Word]) -> bool:
    named = word.index > 0 and sentence[word.index - 1].lower in _NAMED_DAYS
    return word.lower in DAYS and not named and not (word.is_name and word.entity != "PERSON")


def _is_left_out(word: Word, sentence: Sequence[Word]) -> bool:
    head = word.head
    if word.lower in ("a", "an", "the") and word.dep == "det" and head is not None:
        following = sentence[min(word.index + 1, len(sentence) - 1)]
        rate = head.dep == "npadvmod" and head.lemma in UNITS | {"share"}  # "$5 a share"
        idiom = following.lower in _NEED_ARTICLE and (word.lower != "the" or following.is_name)
        before = sentence[word.index - 1]
        in_name = before.lower == "of" and following.text in ("Year", "Union")  # "Man of the Year"
        idiom |= in_name or before.lower == "half" or following.lower == "row"
        return not rate and not idiom and not is_partitive(head)
    if word.lower in _COMPANY_SUFFIXES:
        return word.index > 0 and sentence[word.index - 1].pos == "PROPN"
    return word.text in ("Mr.", "Mr", "Ms.", "Ms") and word.dep == "compound"


def is_partitive(noun: Word) -> bool:
    """Whether it needs its article, as in "several of the issues" but not "two of five ships"."""
    link = noun.head
    part = link.head if link is not None and link.lower == "of" else None
    is_part = part is not None and (part.tag == "CD" or part.lower in PARTIAL_QUANTIFIERS)
    return is_part and not (child(noun, "nummod") or is_ranked(noun))


def _short_forms(sentence: Sequence[Word]) -> Iterator[tuple[Word, Edit]]:
    text = " ".join(word.lower for word in sentence)
    for match in _SHORT_FORM.finditer(text):
        first = text.count(" ", 0, match.start())
        phrase = sentence[first : first + match.group().count(" ") + 1]
        short = _SHORT_FORMS[match.group()]
        top = phrase[-1] if short.islower() else min(phrase, key=lambda w: len(list(ancestors(w))))
        yield from ((word, LEFT_OUT) for word in phrase)
        yield top, Edit(short, "short form", span=(phrase[0].start, phrase[-1].end))


def _numbers(sentence: Sequence[Word]) -> Iterator[tuple[Word, Edit]]:
    for before, word in pairwise(sentence):
        counted = before.text[-1].isdigit() and before.head is word
        is_money = any(c.tag == "$" for c in word.children) or child(before, "nmod") is not None
        if word.text in ("-", "–") and before.text.isdigit() and word is not sentence[-1]:
            if (after := sentence[word.index + 1]).text.isdigit():
                span = (before.start, after.end)
                yield before, Edit(f"{before.text}-{after.text}", "short form", span=span)
                yield after, LEFT_OUT
        elif before.text == "," and word.text.isdigit() and before.entity == word.entity == "DATE":
            yield word, Edit(f", {word.text}", "punctuation", glued=True)
        elif word.lower == "percent" and counted:
            yield word, Edit("%", "short form", glued=True)
        elif word.lower in _MAGNITUDES and counted and is_money:
            yield word, Edit(_MAGNITUDES[word.lower], "short form", glued=True)
