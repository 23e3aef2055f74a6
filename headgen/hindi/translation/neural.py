"""Translation by a Hugging Face model."""

import os

from headgen.hindi.translation.result import EnglishWord, TranslatedSentence, Translation
from headgen.hindi.translation.statistical import translate
from headgen.seq2seq import load_model

MODEL_VARIABLE = "HEADGEN_TRANSLATION_MODEL"  # not a parameter, since a visitor can set those
DEFAULT_MODEL = "Helsinki-NLP/opus-mt-hi-en"


def translate_neural(text: str, most_sentences: int | None = None) -> Translation:
    model = load_model(os.environ.get(MODEL_VARIABLE) or DEFAULT_MODEL)
    spans = [sentence.span for sentence in translate(text, most_sentences).sentences]
    found = model.generate([text[start:end] for start, end in spans])
    return Translation(
        tuple(
            TranslatedSentence(span, tuple(EnglishWord(w, None) for w in beams[0].text.split()))
            for span, beams in zip(spans, found, strict=True)
        )
    )
