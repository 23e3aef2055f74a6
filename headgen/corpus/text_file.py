"""A text file, plain, .gz or .xz, that can be read more than once."""

import gzip
import io
from collections.abc import Iterator
from pathlib import Path
from typing import IO, cast

import xz

from headgen.article.reading import decode
from headgen.corpus import other_files, records

_SAMPLE_BYTES = 1 << 20
_GZIP, _XZ = b"\x1f\x8b", b"\xfd7"


class TextFile:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        with path.open("rb") as raw:
            self._path, self._magic = path, raw.read(2)
        self.suffix = Path(path.name.lower().removesuffix(".gz").removesuffix(".xz")).suffix
        with self._open() as file:
            # gzip states no size that holds for joined files, so it is unpacked up to the limit.
            is_gzip = self._magic == _GZIP
            end = file.seek(records.MAX_BYTES + 1) if is_gzip else file.seek(0, io.SEEK_END)
            records.check_size(self.name, end)
            file.seek(0)
            sample = file.read(_SAMPLE_BYTES)
        other_files.check_bytes(self.name, sample)
        if len(sample) == _SAMPLE_BYTES:
            sample = _whole_characters(sample)
        self.sample, self._encoding = decode(sample, self.name)

    def lines(self) -> Iterator[str]:
        """Each ends in "\\n". Bytes outside the encoding are kept, for `encoding_fault`."""
        with self._open() as file:
            for line in io.TextIOWrapper(file, self._encoding, errors="surrogateescape"):
                yield line.lstrip("\ufeff").replace("\0", "")

    def _open(self) -> IO[bytes]:
        """Unlike `lzma`, `xz` knows the size from the file's indexes, without unpacking it."""
        if self._magic == _XZ:
            return cast(IO[bytes], xz.open(self._path))
        if self._magic == _GZIP:
            return cast(IO[bytes], gzip.open(self._path))
        return self._path.open("rb")


def _whole_characters(start: bytes) -> bytes:
    """Up to the last pair of ASCII bytes, which cuts no character of UTF-8 or UTF-16 in two."""
    ends = (end for end in range(len(start), 0, -2) if start[end - 2 : end].isascii())
    return start[: next(ends, len(start))]


def encoding_fault(text: str) -> str:
    try:
        text.encode()
    except UnicodeError:
        return "is not in the encoding of the lines before it. Save the file as UTF-8."
    return ""
