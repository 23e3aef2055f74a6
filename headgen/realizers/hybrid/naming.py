"""Shorter ways to say who or what is meant: a description, a short name, the owner first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from headgen.article import Word
from headgen.article.inflection import members
from headgen.article.syntax import SUBJECTS, child, children, is_finite
from headgen.meaning import qualifier
from headgen.meaning.lexicon import UNASSERTING_NOUNS
from headgen.realizers.hybrid.owners import owner_first
from headgen.realizers.hybrid.people import cost_of_anonymity, person
from headgen.realizers.hybrid.roles import is_known, is_person_noun
from headgen.realizers.hybrid.search import IMPOSSIBLE, Front, costing, either
from headgen.realizers.hybrid.short_names import ex, headline_word, pm, short_name, unranked
from headgen.realizers.hybrid.tense import Mood
from headgen.realizers.hybrid.usage import PLACES
from headgen.wordnet import noun_class

if TYPE_CHECKING:
    from headgen.realizers.hybrid.writer import Writer

_WORTH_OF_OWNER_FIRST = 0.45  # makes up for the "of" that it loses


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
    cost = (0.5 if is_known(name.text) else 0.1) + cost_of_anonymity(noun)
    return either(named, costing(described, cost), as_title)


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
        costing(owner_first(writer, noun, without), -_WORTH_OF_OWNER_FIRST),
        ex(writer, noun, without),
        _denied(writer, noun, without),
        pm(writer, noun, without),
        short_name(writer, noun, name, without),
        _contents(writer, noun, without),
        headline_word(writer, noun, without),
        unranked(writer, noun, without),
    )


def name_of(noun: Word, sentence: Sequence[Word]) -> list[Word]:
    """The words of the name that `noun` heads, without "the" and "'s"."""
    if not noun.is_name:
        return [noun]
    found = (w for w in sentence[noun.entity_start :] if w.entity_start == noun.entity_start)
    return [w for w in found if w is noun or (w.dep not in ("det", "case") and not w.is_punct)]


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
        or any(qualifier(c) or c.dep in ("conj", "case") for c in others)
        or (child(noun, "nummod") and noun.lemma != "count")
    ):
        return IMPOSSIBLE
    is_place = noun.lemma in PLACES and noun.tag == "NN" and inner.entity in ("GPE", "LOC")
    is_group = members(noun) is inner and noun.dep not in SUBJECTS  # statements see to subjects
    if noun.lemma == "count":  # "three counts of fraud"
        is_group, others = True, [c for c in others if c.index > noun.index]
    if not (is_place or is_group):
        return IMPOSSIBLE
    after = (writer.dependent(c) for c in others if c.index > noun.index)
    return writer.search.sequence([writer.in_place_of(writer.phrase(inner), noun), *after])
