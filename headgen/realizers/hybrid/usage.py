"""What words need in order to be complete, from lists, VerbNet and the headline model."""

from functools import lru_cache
from itertools import product

import numpy as np

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import child
from headgen.language.language_model import BOUNDARY, headline_model, story_model
from headgen.meaning.lexicon import UNASSERTING_NOUNS, words
from headgen.wordnet import noun_class


def _pairs(table: dict[str, str]) -> frozenset[tuple[str, str]]:
    return frozenset(
        pair for links, heads in table.items() for pair in product(heads.split(), links.split())
    )


_COMMON = -10.3  # log probability in stories
_EVENTS = words(
    """attack crash fire blast shooting bombing war election vote talk strike protest trial visit
    speech debate meeting summit police government court company army military home prison"""
)
# Prepositions, and the verbs that without them are incomplete or mean something else.
GOVERNED = _pairs(
    {
        "of": "accuse suspect deprive strip rid clear acquit warn inform remind consist approve",
        "with": "charge replace equip compare link credit confuse present provide deal cope"
        " comply side",
        "from": "prevent bar ban stop keep prohibit block discourage stem range distance separate",
        "to": "sentence link attribute compare lead amount subject expose owe bring devote"
        " refer raise limit confine tie",
        "for": "blame call account mistake pave forgive",
        "on": "blame depend rely base focus impose spend call pin embark hinge",
        "as": "describe regard see view name portray cite identify label list treat serve dismiss"
        " appoint elect choose refer frame",
        "past above": "push raise",
        "into to": "turn transform convert force push plunge throw",
        "in into on under at to over off behind before": "put place set lay",
    }
)
# The same for nouns.
RELATIONS = _pairs(
    {
        "of": "head chief owner member founder chairman chairwoman director release "
        + " ".join(UNASSERTING_NOUNS),
        "in": "part hole",
        "at": "aim finger look",
        "with between": "tie relation relationship talk dispute merger link alliance border",
    }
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
PLACES = words("city town village state province territory region island port nation republic")
# Nouns that are part of a preposition, as in "in light of".
IN_PREPOSITIONS = words(
    """light wake favor favour behalf exchange return response connection addition spite front
    hope hopes face midst middle eve verge brink edge terms charge charges suspicion lieu place
    line accordance relation regard part top course view case need track search pursuit support"""
)
_COMPLETE_ALONE = words(
    """die resign retire quit surrender explode crash collapse erupt sink fall rise drop soar
    surge plunge decline grow climb slump end open reopen close resume continue win lose fail
    falter stall protest rally strike vote testify escape survive recover return land arrive
    flee apologize apologise worsen improve spread"""
)


def is_complete_alone(verb: Word) -> bool:
    return verb.lemma in _COMPLETE_ALONE and not child(verb, "prt")


@lru_cache(maxsize=20_000)
def is_vague(noun: str) -> bool:
    """Whether it is so common, as "service" is, that its modifiers carry the meaning."""
    concrete = noun_class(noun) in ("noun.person", "noun.phenomenon", "noun.animal", "noun.food")
    return not concrete and noun not in _EVENTS and story_model().log_prob([noun]) > _COMMON


def is_light(noun: Word) -> bool:
    return noun.lemma in LIGHT_NOUNS and not child(noun, "compound")


def is_set_pair(first: Word, second: Word) -> bool:
    """Whether "A and B" is one name or term, as "Trinidad and Tobago" is."""
    plurals = first.tag == second.tag == "NNPS" and not second.children
    is_body = plurals and first.entity == second.entity == "ORG"
    return is_body or bool(wordnet.synsets(f"{first.lower} and {second.lower}"))


@lru_cache(maxsize=5_000)
def framed(verb: str) -> frozenset[str]:
    """The prepositions that VerbNet names for the verb's own arguments."""
    slots = (slot for frame in wordnet.verbnet_frames(verb) for slot in frame.slots)
    named = {
        word
        for slot in slots
        if slot.kind == "PREP" and slot.role != "Instrument"
        for word in slot.words
    }
    return frozenset(named - {"in", "at", "for"})


@lru_cache(maxsize=20_000)
def stickiness(modifier: str, noun: str) -> float:
    """Large where headlines nearly always follow the modifier with this noun, or the reverse."""
    model = headline_model()
    first, second = model.ids([modifier]), model.ids([noun])
    alone = model.unigram_log_probs([modifier, noun])
    forward = model.log_probs(first, second)[0]
    backward = forward + alone[0] - alone[1]
    return float(min(0.6, 1.5 * np.exp(max(forward, backward)))) if first[0] and second[0] else 0.0


@lru_cache(maxsize=20_000)
def pull(head: str, preposition: str) -> float:
    """How much likelier, in logs, headlines go on from `head` with the preposition than end."""
    model = headline_model()
    ids = model.ids([head, preposition])
    goes_on, ends = model.log_probs(ids[:1], np.array([ids[1], BOUNDARY]))
    return float(min(max(goes_on - ends + 1, 0.0), 4.0))
