"""What words need in order to be complete, from lists, WordNet and the headline model."""

from functools import lru_cache

import numpy as np

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import child
from headgen.language.english.lexicon import UNASSERTING_NOUNS, words
from headgen.language.language_model import headline_model
from headgen.wordnet import noun_class

_KNOWN = -12.3  # log probability, in headlines, of a name that readers know
_MANY_SENSES = 7
_STICKINESS_A_CHANCE, _MOST_STICKINESS = 1.5, 0.6
_TITLES = words("head hopeful star sen. gov. rep. gen. dr.")  # which WordNet has not as people
_ABSTRACT = words("noun.attribute noun.relation noun.cognition noun.possession noun.quantity")
# Prepositions, and the verbs that without them are incomplete or mean something else.
_GOVERNING = {
    "of": "accuse suspect deprive strip rid clear acquit warn inform remind consist approve",
    "with": "charge replace equip compare link credit confuse present provide deal cope comply",
    "from": "prevent bar ban stop keep prohibit block discourage stem range distance separate",
    "to": "sentence link attribute compare lead amount subject expose owe bring refer limit tie",
    "for": "blame call account mistake pave forgive",
    "on": "blame depend rely base focus impose spend call pin embark hinge",
    "as": "describe regard see view name portray cite identify label list treat serve dismiss"
    " appoint elect choose refer frame",
    "into to": "turn transform convert force push plunge throw",
    "in into on under at to over off behind before": "put place set lay",
}
GOVERNED = frozenset(
    (verb, link)
    for links, verbs in _GOVERNING.items()
    for link in links.split()
    for verb in verbs.split()
)
# Nouns that say next to nothing alone.
LIGHT_NOUNS = UNASSERTING_NOUNS | words(
    """thing way part role issue matter case question move step measure action decision process
    system program programme project policy bill law legislation resolution order request area
    place level rate use need right ability time day week month year period end start beginning
    result effect impact change increase rise drop decline problem situation series form source
    cause member head chief leader group people one version aspect example point side term stage
    phase agreement deal approach position statement comment remark activity operation condition
    support opportunity interest view future loss control possibility center centre top line
    face shape session rule office agency department body unit branch organization organisation
    detail perspective item event chance power field sector range list base target goal purpose
    nature attention concern warning stake investigation wisdom message announcement procedure
    recommendation mechanism accusation news team ground trend tactic basis
    willingness similarity entry proof"""
)
_COMPLETE_ALONE = words(
    """die resign retire quit surrender explode crash collapse erupt sink fall rise drop soar
    surge plunge decline grow climb slump end open reopen close resume continue win lose fail
    falter stall protest rally strike vote testify escape survive recover return land arrive
    flee apologize apologise worsen improve spread"""
)


def is_person_noun(word: Word) -> bool:
    lemma = word.lemma.rpartition("-")[2]
    return noun_class(lemma) == "noun.person" or lemma in _TITLES


@lru_cache(maxsize=20_000)
def is_known_name(name: str) -> bool:
    return bool(headline_model().unigram_log_probs([name.lower()])[0] > _KNOWN)


def has_many_senses(noun: str) -> bool:
    """Whether it needs the noun before it, as in "[apartment] block"."""
    is_abstract = noun in LIGHT_NOUNS or noun_class(noun) in _ABSTRACT
    return is_abstract or len(wordnet.synsets(noun, "NOUN")) >= _MANY_SENSES


def is_complete_alone(verb: Word) -> bool:
    return verb.lemma in _COMPLETE_ALONE and not child(verb, "prt")


def is_light(noun: Word) -> bool:
    return noun.lemma in LIGHT_NOUNS and not child(noun, "compound")


def is_set_pair(first: Word, second: Word) -> bool:
    """Whether "A and B" is one name or term, as "Trinidad and Tobago" is."""
    return bool(wordnet.synsets(f"{first.lower} and {second.lower}"))


@lru_cache(maxsize=20_000)
def stickiness(modifier: str, noun: str) -> float:
    """Large where headlines nearly always follow the modifier with this noun, or the reverse."""
    model = headline_model()
    first, second = model.ids([modifier]), model.ids([noun])
    alone = model.unigram_log_probs([modifier, noun])
    forward = model.log_probs(first, second)[0]
    backward = forward + alone[0] - alone[1]
    chance = np.exp(max(forward, backward)) if first[0] and second[0] else 0.0
    return float(min(_MOST_STICKINESS, _STICKINESS_A_CHANCE * chance))
