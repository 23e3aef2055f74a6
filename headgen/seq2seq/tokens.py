"""Between text and a model's tokens. Transformers is not used, since it imports PyTorch."""

import json
from pathlib import Path

from headgen.models.running import load_tokenizer


class SentencePieces:
    """Marian's: one SentencePiece model for each language."""

    def __init__(self, folder: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._source, self._target = (
            SentencePieceProcessor(model_file=str(folder / f"{side}.spm"))
            for side in ("source", "target")
        )

    def encode(self, text: str) -> list[str]:
        return [*self._source.encode(text, out_type=str), "</s>"]

    def decode(self, tokens: list[str]) -> str:
        return str(self._target.decode_pieces(tokens)).replace("▁", " ")


class TokenizerFile:
    """A `tokenizer.json`, as T5 and BART have."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = load_tokenizer(str(folder / "tokenizer.json"))
        self._tokens: list[str] = json.loads((folder / "shared_vocabulary.json").read_bytes())
        self._ids = {token: index for index, token in enumerate(self._tokens)}

    def encode(self, text: str) -> list[str]:
        return [self._tokens[index] for index in self._tokenizer.encode(text).ids]

    def decode(self, tokens: list[str]) -> str:
        return str(self._tokenizer.decode([self._ids[token] for token in tokens]))
