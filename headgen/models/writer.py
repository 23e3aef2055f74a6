"""The writer's network at work: encode a passage once, then extend many beginnings at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from headgen.models import bart
from headgen.models.ops import HEAD_SIZE, Floats, mask_of
from headgen.models.running import Network, Tokens

_MOST_TOKENS = 400


@dataclass(frozen=True)
class Encoding:
    memory: list[Floats]
    sentences: NDArray[np.int64]  # the one that each token is in; -1 for the first and last token


@dataclass(frozen=True)
class Fed:
    """A token for the decoder to read."""

    id: int
    after: tuple[int, ...]  # the places, among all tokens fed so far, of those before it
    room: int  # characters left once it is written
    view: NDArray[np.bool_]  # the tokens of the passage that it may look at


class WriterModel:
    def __init__(self, folder: Path) -> None:
        self.tokens = Tokens(folder)
        self.encoder = Network(folder / "encoder.onnx")
        self.decoder = Network(folder / "decoder.onnx")

    def encode(self, sentences: Sequence[str]) -> Encoding:
        spaced = [sentences[0], *(" " + sentence for sentence in sentences[1:])]
        read = [(id, n) for n, text in enumerate(spaced) for id in self.tokens.ids(text)]
        ids, owners = zip((bart.START, -1), *read[:_MOST_TOKENS], (bart.END, -1), strict=True)
        positions, mask = bart.table_rows([range(len(ids))]), np.zeros((1, 1, 1, 1), np.float32)
        memory = self.encoder(self.tokens.vectors(ids)[None], positions, mask)
        return Encoding(memory, np.array(owners))

    def encode_apart(self, sentences: Sequence[str]) -> Encoding:
        """Side by side, each as if it were the whole passage, with its own first and last token."""
        alone = [self.encode([sentence]) for sentence in sentences]
        layers = zip(*(encoding.memory for encoding in alone), strict=True)
        owners = [np.full(len(encoding.sentences), n) for n, encoding in enumerate(alone)]
        return Encoding([np.concatenate(parts, 2) for parts in layers], np.concatenate(owners))


class Decoding:
    """One search's use of the decoder. It remembers every token that it has been fed."""

    def __init__(self, model: WriterModel, encoding: Encoding, choices: Sequence[int]) -> None:
        self._model, self._encoding = model, encoding
        self._choices = model.tokens.vectors(choices)[None]
        nothing = np.zeros((1, bart.WIDTH // HEAD_SIZE, 0, HEAD_SIZE), np.float32)
        self._earlier = [nothing] * len(encoding.memory)
        self.fed = 0

    def feed(self, tokens: Sequence[Fed]) -> Floats:
        """For each token, the log probability of each of the choices coming next."""
        visible = np.zeros((len(tokens), self.fed + len(tokens)), bool)
        for row, token in enumerate(tokens):
            visible[row, [*token.after, self.fed + row]] = True
        scores, *self._earlier = self._model.decoder(
            self._model.tokens.vectors([token.id for token in tokens])[None],
            bart.table_rows([[len(token.after) for token in tokens]]),
            bart.room_features([[token.room for token in tokens]]),
            mask_of(visible)[None, None],
            *self._encoding.memory,
            mask_of(np.array([token.view for token in tokens]))[None, None],
            *self._earlier,
            self._choices,
        )
        self.fed += len(tokens)
        scores = np.ascontiguousarray(scores[0].T)
        scores -= scores.max(axis=1, keepdims=True)
        log_probabilities: Floats = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
        return log_probabilities
