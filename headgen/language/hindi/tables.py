"""The Hindi tables: compressed "key TAB value" lines under a line that names their version."""

import gzip
from collections.abc import Mapping
from pathlib import Path

from headgen.core.errors import HeadgenError

DATA = Path(__file__).parents[2] / "data"
LEXICON = "hindi_lexicon.tsv.gz"
FORMS = "hindi_forms.tsv.gz"
STORY_TABLE = "hindi_unigrams.npz"
_HEADER = "version\t1"


def read_rows(path: Path) -> dict[str, str]:
    header, *lines = gzip.decompress(path.read_bytes()).decode().split("\n")
    if header != _HEADER:
        raise HeadgenError(f"{path.name} has another format. Rebuild it with `headgen train`.")
    return dict(line.split("\t", 1) for line in lines)


def write_rows(path: Path, rows: Mapping[str, str]) -> None:
    lines = [_HEADER, *(f"{key}\t{value}" for key, value in sorted(rows.items()))]
    path.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
