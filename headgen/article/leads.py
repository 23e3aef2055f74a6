"""How likely an article's first sentence is to tell its main event."""

from enum import Enum, auto

from headgen.article.analysis import Sentence
from headgen.language.english.dates import DAYS

_PERSONAL = frozenset("i me my we our you your".split())
_FEWEST_WORDS = 12


class Lead(Enum):
    DATED = auto()  # it says on which day it happened, and so nearly always does
    NEWS = auto()
    SOFT = auto()  # it sets a scene, quotes someone or addresses the reader


def kind_of_lead(lead: Sentence) -> Lead:
    words = lead.words
    if any(word.lower in DAYS for word in words):
        return Lead.DATED
    is_personal = any(word.pos == "PRON" and word.lower in _PERSONAL for word in words)
    sets_scene = len(words) < _FEWEST_WORDS or not any(word.is_name for word in words)
    return Lead.SOFT if sets_scene or is_personal or words[0].text == '"' else Lead.NEWS
