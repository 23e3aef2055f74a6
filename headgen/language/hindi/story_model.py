"""The unigram model of Hindi stories. Its words are token keys, and one class of numbers."""

from collections.abc import Iterable
from functools import cache

from headgen.language.hindi.tables import DATA, STORY_TABLE
from headgen.language.language_model import Scores, UnigramModel, read_table


def story_word(key: str) -> str:
    return "<number>" if key[:1].isdigit() else key


def story_log_probs(keys: Iterable[str]) -> Scores:
    """The natural log probability of each token key in Hindi news."""
    return _model().log_probs(map(story_word, keys))


@cache
def _model() -> UnigramModel:
    return UnigramModel(read_table(DATA / STORY_TABLE))
