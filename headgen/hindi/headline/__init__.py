"""The default English headline for a Hindi story."""

from headgen.hindi.headline.algorithm import hindi_headline
from headgen.hindi.headline.trace import (
    ADDED,
    TRANSLATED,
    TRANSLITERATED,
    HindiTrace,
    TracedPhrase,
)

__all__ = ["ADDED", "TRANSLATED", "TRANSLITERATED", "HindiTrace", "TracedPhrase", "hindi_headline"]
