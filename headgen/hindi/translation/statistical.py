"""The built-in translator."""

import re

from headgen.hindi.translation.result import EnglishWord, TranslatedSentence, Translation


def translate(text: str, most_sentences: int | None = None) -> Translation:
    """Translate the first sentences of a Hindi text, or all of them."""
    sentences = []
    for found in list(re.finditer(r"[^।\s][^।\n]*", text))[:most_sentences]:
        words = re.compile(r"\S+").finditer(text, *found.span())
        english = tuple(EnglishWord(word[0], word.span(), (), True) for word in words)
        sentences.append(TranslatedSentence(found.span(), english))
    return Translation(tuple(sentences))
