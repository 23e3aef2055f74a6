"""Beam search with a converted model."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.models.seq2seq_store import converted, not_installed
from headgen.seq2seq.tokens import SentencePieces, TokenizerFile

BATCH = 32
MOST_INPUT_TOKENS = 512


@dataclass(frozen=True)
class Beam:
    text: str
    score: float  # log-probability per token


class Model:
    def __init__(self, folder: Path, threads: int = 0) -> None:
        from ctranslate2 import Translator

        marian = (folder / "source.spm").is_file()
        self._tokens = SentencePieces(folder) if marian else TokenizerFile(folder)
        self._special = set(json.loads((folder / "special_tokens.json").read_bytes()))
        self._translator = Translator(str(folder), compute_type="int8", intra_threads=threads)

    def generate(self, texts: Sequence[str], beams: int = 4, **options: Any) -> list[list[Beam]]:
        """Each text's beams, best first. `options` are those of CTranslate2's `translate_batch`."""
        results = self._translator.translate_batch(
            [self._tokens.encode(text.encode(errors="replace").decode()) for text in texts],
            max_batch_size=BATCH,
            max_input_length=MOST_INPUT_TOKENS,
            beam_size=beams,
            num_hypotheses=beams,
            return_scores=True,
            disable_unk=True,
            **options,
        )
        return [list(map(self._beam, found.hypotheses, found.scores)) for found in results]

    def _beam(self, tokens: list[str], score: float) -> Beam:
        text = self._tokens.decode([token for token in tokens if token not in self._special])
        return Beam(" ".join(text.split()), score)


@lru_cache(maxsize=2)
def load_model(name: str, threads: int = 0) -> Model:
    """By name on the hub or by folder. Never pass what a visitor to a page has typed.

    With `threads` 0, it uses OMP_NUM_THREADS or else up to four cores.
    """
    try:
        import ctranslate2  # noqa: F401  (before a download that would be of no use)
    except ImportError as error:
        raise not_installed() from error
    folder = converted(name)
    try:
        return Model(folder, threads)
    except ImportError as error:
        raise not_installed() from error
    except Exception as error:  # the tokenizers library raises nothing narrower
        raise HeadgenError(
            f"Cannot load {folder} ({error}). Delete that folder, and convert the model again."
        ) from error
