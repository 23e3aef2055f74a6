"""Shorter words for the same person or thing: initials, "PM", "ex-", "probe"."""

import re
from typing import TYPE_CHECKING

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import SUBJECTS, child, children
from headgen.meaning import qualifier
from headgen.meaning.lexicon import words
from headgen.meaning.qualifiers import in_negative_scope
from headgen.realizers.hybrid.dropping import cost_of_dropping
from headgen.realizers.hybrid.keeping import cost_of_bareness
from headgen.realizers.hybrid.roles import is_known
from headgen.realizers.hybrid.search import IMPOSSIBLE, NOTHING, Front, costing
from headgen.realizers.hybrid.shortenings import Edit

if TYPE_CHECKING:
    from headgen.realizers.hybrid.writer import Writer

_LINES_OF_BUSINESS = words(
    "motors foods mining group holdings industries technologies systems pharmaceuticals corporation"
)
_BODIES = words(
    """court committee commission council ministry agency bank university tribunal board panel
    assembly parliament department authority association
    union party hospital museum institute college school airport"""
)
_HEADLINE_WORDS = {
    "investigation": "probe",
    "agreement": "deal",
    "negotiations": "talks",
    "discussions": "talks",
    "explosion": "blast",
    "explosions": "blasts",
    "earthquake": "quake",
    "demonstrators": "protesters",
    "demonstration": "protest",
    "demonstrations": "protests",
    "employees": "workers",
    "legislators": "lawmakers",
    "restrictions": "curbs",
    "reductions": "cuts",
    "assistance": "aid",
    "teenager": "teen",
    "teenagers": "teens",
    "advertisements": "ads",
}
_CASUALTIES = words("kill die injure wound hurt arrest detain rescue evacuate charge drown")
_COST_OF_OTHER_WORD = 0.35
_COST_OF_LOST_RANK = 1.2
_COST_OF_PM = 0.1
_COST_OF_GENERIC_NAME = 0.5


def short_name(writer: "Writer", noun: Word, name: list[Word], without: frozenset[Word]) -> Front:
    """A body's initials, a company's first word, or just "court" for a court with a long name."""
    is_whole = all(word.head in name for word in name if word is not noun)
    if noun.entity != "ORG" or len(name) < 2 or not is_whole:
        return IMPOSSIBLE
    initials = "".join(word.text[0] for word in name if word.text[0].isupper())
    span = (name[0].start, name[-1].end)
    if len(initials) > 2 and re.search(rf"\b{re.escape(initials)}\b", writer.article.text):
        short = writer.say(noun, Edit(initials, "short form", span=span))
        short = costing(short, _COST_OF_GENERIC_NAME * (not is_known(initials)))
    elif all(w.lower in _LINES_OF_BUSINESS for w in name[1:]) and not wordnet.synsets(name[0].text):
        short = costing(writer.say(name[0], Edit(name[0].text, "short form", span=span)), 0.1)
    elif noun.lower in _BODIES and len(name) > 2 and noun.dep in ("nsubj", "nsubjpass"):
        short = costing(
            writer.say(noun, Edit(noun.lower, "general noun", span=span)), _COST_OF_GENERIC_NAME
        )
    else:
        return IMPOSSIBLE
    return _around(writer, noun, short, [c for c in noun.children if c not in {*name, *without}])


def ex(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    """Turn "former finance director" into "ex-director"."""
    before = [c for c in noun.children if c.index < noun.index]
    former = next((c for c in before if c.lower == "former"), None)
    kept = (c for c in before if c is not former and cost_of_dropping(c, noun) > 0.3)
    if former is None or noun.pos != "NOUN" or "-" in noun.text or any(kept):
        return IMPOSSIBLE
    short = writer.say(noun, Edit(f"ex-{noun.text}", "short form", span=(former.start, noun.end)))
    after = [c for c in noun.children if c.index > noun.index and c not in without]
    return costing(_around(writer, noun, short, after), 0.1)


def pm(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    prime = writer.layout[noun].words[noun.index - 1]
    if (
        (prime.lower, noun.lower) != ("prime", "minister")
        or prime.head is not noun
        or prime.children
    ):
        return IMPOSSIBLE
    short = writer.say(noun, Edit("PM", "short form", span=(prime.start, noun.end)))
    others = [c for c in noun.children if c is not prime and c not in without]
    return costing(_around(writer, noun, short, others), _COST_OF_PM)


def headline_word(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    """Such as "probe" for "investigation", and just "12" for "12 people" killed."""
    others = [c for c in noun.children if c not in without]
    is_toll = noun.lower == "people" and noun.dep in SUBJECTS and child(noun, "nummod")
    if is_toll and all(c.dep == "nummod" for c in others):
        harmed = noun.head is not None and noun.head.lemma in _CASUALTIES
        return costing(_around(writer, noun, NOTHING, others), -0.1) if harmed else IMPOSSIBLE
    is_idiom = noun.head is not None and noun.head.lower in ("under", "in")
    if noun.text not in _HEADLINE_WORDS or noun.dep == "compound" or is_idiom:
        return IMPOSSIBLE
    short = writer.say(noun, Edit(_HEADLINE_WORDS[noun.text], "short form"))
    needed = (c for c in others if c.is_content or c.dep == "prep")
    thin = cost_of_bareness(noun) if any(needed) else 0.0
    return [
        wording._replace(loss=wording.loss + _COST_OF_OTHER_WORD + thin * (wording.words < 2))
        for wording in _around(writer, noun, short, others)
    ]


def unranked(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    """Just "water company" for "Britain's biggest water company": a rank goes whole or stays."""
    ranks = children(noun, "amod", "poss", "det")
    others = [c for c in noun.children if c not in {*ranks, *without}]
    is_plain = not any(map(qualifier, ranks)) and all(c.dep == "compound" for c in others)
    is_one = noun.tag == "NN" and noun.dep in SUBJECTS and noun.head is not None
    is_superlative = any(w.tag in ("JJS", "RBS") for rank in ranks for w in rank.subtree())
    if not (is_plain and is_one and is_superlative) or in_negative_scope(noun):
        return IMPOSSIBLE
    return costing(_around(writer, noun, writer.say(noun), others), _COST_OF_LOST_RANK)


def _around(writer: "Writer", noun: Word, short: Front, dependents: list[Word]) -> Front:
    """A short form of the noun, among those of its dependents that it does not stand for."""
    before = (writer.dependent(c) for c in dependents if c.index < noun.index)
    after = (writer.dependent(c) for c in dependents if c.index > noun.index)
    return writer.search.sequence([*before, short, *after])
