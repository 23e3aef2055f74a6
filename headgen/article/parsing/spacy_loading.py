"""`spacy.load` without the work that changes no analysis, which is more than half of it."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language


def load(folder: Path) -> "Language":
    was_collecting = gc.isenabled()
    gc.disable()  # all that is made here lives on, so a search for garbage finds none
    try:
        return _load(folder)
    finally:
        if was_collecting:
            gc.enable()


def _load(folder: Path) -> "Language":
    import spacy
    from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]
    from spacy.util import registry
    from thinc.api import use_ops

    # The rules are read from the folder, so compiling English's own first would be wasted.
    registry.tokenizers.register("headgen", func=lambda: lambda nlp: Tokenizer(nlp.vocab))
    config = {"nlp": {"tokenizer": {"@tokenizers": "headgen"}}}
    with use_ops("numpy", use_blis=False):  # NumPy's own BLAS parses a fifth faster
        nlp = spacy.load(folder, exclude=["senter", "strings"], config=config)
    # Vectors are found by hash, so of the pipeline's stored strings only the labels are needed.
    for labels in nlp.pipe_labels.values():
        for label in labels:
            nlp.vocab.strings.add(label)
    return nlp
