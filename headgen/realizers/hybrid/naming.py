"""Shorter ways to say who or what is meant: a description, a short name, the owner first."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import SUBJECTS, child, children, is_finite
from headgen.inflection import members
from headgen.meaning import qualifier
from headgen.meaning.lexicon import KIN, UNASSERTING_NOUNS, words
from headgen.realizers.hybrid.dropping import cost_of_dropping
from headgen.realizers.hybrid.people import person
from headgen.realizers.hybrid.roles import is_known, is_person_noun
from headgen.realizers.hybrid.search import IMPOSSIBLE, Front, costing, either, rewritten
from headgen.realizers.hybrid.shortenings import Edit
from headgen.realizers.hybrid.tense import Mood
from headgen.realizers.hybrid.usage import PLACES
from headgen.wordnet import noun_class

if TYPE_CHECKING:
    from headgen.realizers.hybrid.writer import Writer

_ROLES = words(
    """president chairman chairwoman chief director leader head minister governor mayor founder
    owner boss executive coach captain manager king queen share"""
)
_STAFF = _ROLES | words(
    """official spokesman spokeswoman lawmaker member employee worker researcher scientist team
    analyst economist professor envoy"""
)
_LOCAL = words(
    """police court judge jury prosecutor official authority lawmaker regulator voter resident
    rebel firefighter farmer doctor teacher student protester hospital school"""
)
# Nouns that take what follows "of" in front: "outbreak of cholera" is "cholera outbreak".
_TAKE_COMPOUND = words(
    """outbreak price sale shortage production investigation trial crash bombing killing murder
    death arrest takeover merger withdrawal closure launch purchase export import victim risk"""
)
_PART_OF_TITLE = words("vice deputy prime chief executive managing general senior foreign")
_LINES_OF_BUSINESS = words(
    "motors foods mining group holdings industries technologies systems pharmaceuticals corporation"
)
_BODIES = words(
    """court committee commission council ministry agency bank university tribunal board panel
    assembly parliament department authority association
    union party hospital museum institute college school airport"""
)
_WORTH_OF_OWNER_FIRST = 0.2  # makes up for the "of" that it loses
_COST_OF_PM = 0.1
_COST_OF_GENERIC_NAME = 0.5


def noun_phrase(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    other = next((c for c in children(noun, "appos") if c not in without), None)
    pair = _name_and_description(noun, other) if other else None
    if other is None or pair is None:
        return _named(writer, noun, without)
    name, description = pair
    skipped = without | {other}
    named, described = _named(writer, name, skipped), _named(writer, description, skipped)
    trailing = {c for c in description.children if c.index > description.index} - skipped
    as_title = IMPOSSIBLE
    if not any(c.dep == "prep" or qualifier(c) for c in trailing) and not child(name, "poss"):
        title = _named(writer, description, skipped | trailing)
        if name.entity != "PERSON" and not description.lemma.endswith("maker"):
            title = [wording for wording in title if wording.content_words > 1]
        as_title = writer.search.sequence([title, _named(writer, name, skipped, titled=True)])
    return either(named, costing(described, 0.5 if is_known(name.text) else 0.1), as_title)


def _name_and_description(first: Word, second: Word) -> tuple[Word, Word] | None:
    """The two sides of an apposition, if they surely are one thing and can change places."""
    if child(first, "conj", "case") or child(second, "conj", "cc", "appos", "case"):
        return None
    for name, description in ((first, second), (second, first)):
        if name.pos != "PROPN" or description.entity == "PERSON":
            continue
        if name.entity == "PERSON" and is_person_noun(description) and description.tag != "NNS":
            return name, description
        is_body = (
            description.lemma.endswith(("maker", "giant"))
            or noun_class(description.lemma) == "noun.group"
        )
        is_thing = noun_class(description.lemma) in (
            "noun.artifact",
            "noun.act",
        ) and name.entity in ("FAC", "PRODUCT", "EVENT")
        is_place = description.lemma in PLACES | {"capital"}
        if (
            name.entity != "PERSON"
            and description.tag == "NN"
            and (is_place if name.entity == "GPE" else is_body or is_thing)
        ):
            return name, description
    return None


def _named(writer: "Writer", noun: Word, without: frozenset[Word], titled: bool = False) -> Front:
    name = name_of(noun, writer.layout[noun].words)
    if noun.entity == "PERSON" and name[-1] is noun and noun.pos == "PROPN":
        return person(writer, name, without, titled)
    return either(
        writer.plain(noun, Mood.PLAIN, without),
        costing(_owner_first(writer, noun, without), -_WORTH_OF_OWNER_FIRST),
        _ex(writer, noun, without),
        _denied(writer, noun, without),
        _pm(writer, noun, without),
        _short_name(writer, noun, name, without),
        _contents(writer, noun, without),
    )


def name_of(noun: Word, sentence: Sequence[Word]) -> list[Word]:
    """The words of the name that `noun` heads, without "the" and "'s"."""
    if not noun.is_name:
        return [noun]
    found = (w for w in sentence[noun.entity_start :] if w.entity_start == noun.entity_start)
    return [w for w in found if w is noun or (w.dep not in ("det", "case") and not w.is_punct)]


def _short_name(writer: "Writer", noun: Word, name: list[Word], without: frozenset[Word]) -> Front:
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


def _ex(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    """Turn "former finance director" into "ex-director"."""
    before = [c for c in noun.children if c.index < noun.index]
    former = next((c for c in before if c.lower == "former"), None)
    kept = (c for c in before if c is not former and cost_of_dropping(c, noun) > 0.3)
    if former is None or noun.pos != "NOUN" or "-" in noun.text or any(kept):
        return IMPOSSIBLE
    short = writer.say(noun, Edit(f"ex-{noun.text}", "short form", span=(former.start, noun.end)))
    after = [c for c in noun.children if c.index > noun.index and c not in without]
    return costing(_around(writer, noun, short, after), 0.1)


def _pm(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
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


def _around(writer: "Writer", noun: Word, short: Front, dependents: list[Word]) -> Front:
    """A short form of the noun, among those of its dependents that it does not stand for."""
    before = (writer.dependent(c) for c in dependents if c.index < noun.index)
    after = (writer.dependent(c) for c in dependents if c.index > noun.index)
    return writer.search.sequence([*before, short, *after])


def _denied(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    """To deny "reports that it will close" is to deny "it will close"."""
    clause = child(noun, "acl")
    denied = noun.dep == "dobj" and noun.head is not None and noun.head.lemma == "deny"
    if not denied or noun.lemma not in UNASSERTING_NOUNS or clause is None or not is_finite(clause):
        return IMPOSSIBLE
    return writer.phrase(clause, without=children(clause, "mark"))


def _contents(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    """Just "Lyon" for "the city of Lyon", and just "doctors" for "a team of doctors"."""
    link = next((c for c in children(noun, "prep") if c.index == noun.index + 1), None)
    inner = child(link, "pobj") if link and link.lower == "of" and link not in without else None
    others = [c for c in noun.children if c is not link and c not in without]
    if (
        inner is None
        or noun.entity
        or any(qualifier(c) or c.dep in ("conj", "case", "nummod") for c in others)
    ):
        return IMPOSSIBLE
    is_place = noun.lemma in PLACES and noun.tag == "NN" and inner.entity in ("GPE", "LOC")
    is_group = members(noun) is inner and noun.dep not in SUBJECTS  # statements see to subjects
    if not (is_place or is_group):
        return IMPOSSIBLE
    after = (writer.dependent(c) for c in others if c.index > noun.index)
    return writer.search.sequence([writer.in_place_of(writer.phrase(inner), noun), *after])


def _owner_first(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
    """Turn "chairman of Acme" into "Acme chairman", and "son of the king" into "king's son"."""
    link = next((c for c in children(noun, "prep") if c.index == noun.index + 1), None)
    owner = child(link, "pobj") if link and link not in without else None
    if link is None or owner is None or noun.entity or owner.pos not in ("NOUN", "PROPN"):
        return IMPOSSIBLE
    belongs = _belongs(noun, link, owner)
    if not belongs and link.lower != "of" and (link.lower, noun.lower) != ("in", "shares"):
        return IMPOSSIBLE
    trailing = any(c.index > owner.index and not c.is_punct for c in owner.children)
    if trailing or child(noun, "poss", "nummod", "conj") or child(owner, "poss", "nummod"):
        return IMPOSSIBLE
    owned = rewritten(writer.phrase(owner), "owner first")
    is_thing = owner.tag in ("NN", "NNP") and not is_person_noun(owner) and owner.entity != "PERSON"
    if belongs or (is_thing and noun.lemma in _TAKE_COMPOUND):
        adjectives = [c for c in children(noun, "amod") if c.lower not in _PART_OF_TITLE]
        rest = writer.plain(noun, Mood.PLAIN, without | {link, *adjectives}, bare=False)
        return writer.search.sequence([*map(writer.dependent, adjectives), owned, rest])
    if noun.lemma not in _ROLES | KIN or not (owner.is_name or is_person_noun(owner)):
        return IMPOSSIBLE
    mark = writer.add("'" if owner.tag in ("NNS", "NNPS") else "'s", "owner first")
    rest = writer.plain(noun, Mood.PLAIN, without | {link}, bare=False)
    return writer.search.sequence([owned, mark, rest])


def _belongs(noun: Word, link: Word, owner: Word) -> bool:
    """Whether the owner can stand bare in front, as in "Acme official" and "Lyon police"."""
    if link.lower == "in":
        is_foreign = any(word.is_name for word in noun.children)  # "US officials in Iraq"
        is_local = noun.lemma in _LOCAL and noun.dep in SUBJECTS and not is_foreign
        return is_local and owner.entity == "GPE"
    is_body = owner.entity == "ORG" and owner.pos == "PROPN" and not child(noun, "compound")
    is_body = is_body and noun.text != "Member"  # of Parliament
    if link.lower == "of":
        return owner.entity == "ORG" and (
            noun.lemma in _ROLES or (is_body and noun.lemma in _STAFF)
        )
    return link.lower in ("at", "for", "from") and is_body and noun.lemma in _STAFF - {"share"}
