"""Translation by a Hugging Face model, which does not say where each word came from."""

import os
from itertools import islice

from headgen.language.hindi.script import normalise
from headgen.language.hindi.tokens import sentences
from headgen.language.hindi.units import EnglishSentence, EnglishWord
from headgen.seq2seq import load_model

MODEL_VARIABLE = "HEADGEN_TRANSLATION_MODEL"  # not a parameter, since a visitor can set those
DEFAULT_MODEL = "Helsinki-NLP/opus-mt-hi-en"


def translate_neural(text: str, most_sentences: int | None = None) -> list[EnglishSentence]:
    """Each word's span is that of its whole sentence."""
    model = load_model(os.environ.get(MODEL_VARIABLE) or DEFAULT_MODEL)
    spans = [(found.start, found.end) for found in islice(sentences(text), most_sentences)]
    results = model.generate([normalise(text[start:end]) for start, end in spans])
    return [
        EnglishSentence(span, tuple(EnglishWord(word, span) for word in beams[0].text.split()))
        for span, beams in zip(spans, results, strict=True)
    ]
