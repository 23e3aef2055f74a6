"""Phrases turned round so that the owner comes first."""

from typing import TYPE_CHECKING

from headgen.article import Word
from headgen.article.syntax import SUBJECTS, child, children
from headgen.meaning.lexicon import KIN, words
from headgen.realizers.hybrid.roles import is_person_noun
from headgen.realizers.hybrid.search import IMPOSSIBLE, Front, rewritten
from headgen.realizers.hybrid.tense import Mood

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


def owner_first(writer: "Writer", noun: Word, without: frozenset[Word]) -> Front:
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
    if link.lower == "of" and noun.lemma in ("governor", "mayor"):
        return owner.entity == "GPE"
    if link.lower == "of":
        return owner.entity == "ORG" and (
            noun.lemma in _ROLES or (is_body and noun.lemma in _STAFF)
        )
    return link.lower in ("at", "for", "from") and is_body and noun.lemma in _STAFF - {"share"}
