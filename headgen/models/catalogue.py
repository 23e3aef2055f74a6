"""The models: each is a pretrained base, at a fixed revision, and an adapter trained on it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
_DATA = Path(__file__).parents[1] / "data"


@dataclass(frozen=True)
class Base:
    name: str
    adapter: Path
    repository: str
    revision: str
    files: tuple[tuple[str, int, str], ...]  # name, bytes, SHA-256


WRITER = Base(
    "writer",
    _DATA / "writer.safetensors",
    "facebook/bart-large-cnn",
    "37f520fa929c961707657b28798b30c003dd100b",
    (
        (TOKENIZER, 1355863, "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e"),
        (WEIGHTS, 1625222120, "40041830399afb5348525ef8354b007ecec4286fdf3524f7e6b54377e17096cb"),
    ),
)
JUDGE = Base(
    "judge",
    _DATA / "judge.safetensors",
    "cross-encoder/nli-deberta-v3-base",
    "6c749ce3425cd33b46d187e45b92bbf96ee12ec7",
    (
        (TOKENIZER, 8656624, "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964"),
        (WEIGHTS, 737726552, "d8148c6d49e0a7925134294c56326c71fe0ab1dc390e37355e00c7efbb488afa"),
    ),
)
HINDI_WRITER = replace(WRITER, name="Hindi writer", adapter=_DATA / "hindi_writer.safetensors")
HINDI_JUDGE = replace(JUDGE, name="Hindi judge", adapter=_DATA / "hindi_judge.safetensors")
BASES = (WRITER, JUDGE, HINDI_WRITER, HINDI_JUDGE)


def download_size(bases: Iterable[Base]) -> int:
    """In bytes. Models on one base share its files."""
    return sum(size for _, size, _ in {file for base in bases for file in base.files})
