"""What topic discovery needs to know of English: its tokens, stop words, nouns and model."""

import os
import re
from functools import lru_cache
from pathlib import Path

from headgen.language.english.dates import MONTHS, WEEKDAYS
from headgen.language.english.forms import lemmas_by_part
from headgen.topics.model import TopicModel, read_model

MODEL_FILE = "topics_en.json.xz"
MODEL_VARIABLE = "HEADGEN_TOPIC_MODEL"

# An abbreviation, a negated auxiliary, a clitic, a word with its inner marks, or any other mark.
TOKEN = re.compile(
    r"(?:[A-Za-z]\.){2,}(?!-)|\w+n't\b|'(?:s|re|ve|d|ll|m)\b"
    r"|\w+(?:(?:\.?-|[&.]|(?<=\d),(?=\d)|'(?!(?:s|re|ve|d|ll|m)\b))\w+)*|\S|\n"
)
_NEWS_STOP_WORDS = """
    said says saying told tell asked added according reported including like just dlrs
    mr mrs ms dr sen rep gov gen lt col st jr inc corp co ltd a.m. p.m.
    today yesterday tomorrow
    jan feb aug sept oct nov dec day days week weeks month months year years time times ago
    percent million billion thousand hundreds thousands millions seven second third
    miles kilometers people lot way ways thing things use drs
    don't doesn't didn't won't wouldn't can't couldn't shouldn't isn't aren't wasn't weren't
    hasn't haven't hadn't ain't
"""


def stop_words() -> set[str]:
    from spacy.lang.en.stop_words import STOP_WORDS

    return {*STOP_WORDS, *WEEKDAYS, *MONTHS, *_NEWS_STOP_WORDS.split()}


def is_noun(word: str, alone: bool = False) -> bool:
    """Whether a lower-case word can be a noun, or, `alone`, can be nothing else."""
    readings = lemmas_by_part(word).keys()
    if not readings:  # mostly names, but also compounds such as "long-awaited"
        return "-" not in word
    return "NOUN" in readings and "ADJ" not in readings and not (alone and len(readings) > 1)


def can_open_noun_phrase(word: str) -> bool:
    readings = lemmas_by_part(word).keys()
    return not readings or not readings <= {"VERB", "AUX", "ADV"}


def current_model() -> TopicModel:
    """The model that the environment names, or else the shipped one. The path is no parameter,
    because the dashboard's visitors can set those."""
    return _model(os.environ.get(MODEL_VARIABLE) or Path(__file__).parents[1] / "data" / MODEL_FILE)


@lru_cache(maxsize=2)
def _model(path: str | Path) -> TopicModel:
    return read_model(Path(path).expanduser())
