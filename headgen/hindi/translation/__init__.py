"""Hindi to English. Spans are offsets into the text as it was given."""

from headgen.hindi.translation.neural import translate_neural
from headgen.hindi.translation.result import (
    Choice,
    EnglishWord,
    TranslatedSentence,
    Translation,
    Translator,
)
from headgen.hindi.translation.statistical import translate

TRANSLATORS: dict[str, Translator] = {"statistical": translate, "neural": translate_neural}

__all__ = [
    "TRANSLATORS",
    "Choice",
    "EnglishWord",
    "TranslatedSentence",
    "Translation",
    "Translator",
    "translate",
    "translate_neural",
]
