"""Tell a corpus's format, and hand it to its reader."""

import csv
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import xz

from headgen.article.formats import file_kinds
from headgen.core.errors import HeadgenError
from headgen.corpus import delimited, documents, json_lines, other_files, parquet, workbook
from headgen.corpus.other_files import FORMATS
from headgen.corpus.records import Record, check_count, check_size, printable
from headgen.corpus.text_file import TextFile

_UNREADABLE = (OSError, EOFError, UnicodeError, csv.Error)
_UNPACKABLE = (lzma.LZMAError, xz.XZError, zipfile.BadZipFile, zlib.error, NotImplementedError)


def read_records(path: Path) -> Iterator[Record]:
    """Stream the records. A corpus past the limits is refused before the first."""
    with reading(path):
        yield from map(printable, _records(path))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except _UNREADABLE + _UNPACKABLE as error:
        raise HeadgenError(f"Cannot read {path.name}: {error}. Check the file.") from error


def is_text(path: Path) -> bool:
    return path.is_file() and not zipfile.is_zipfile(path) and _start(path, 4) != parquet.MAGIC


def _records(path: Path) -> Iterator[Record]:
    if path.is_dir():
        return documents.in_folder(path)
    if not path.is_file():
        raise HeadgenError(f"{path} is not a file or a folder. Give a corpus as {FORMATS}.")
    check_size(path.name, path.stat().st_size)
    magic = _start(path, 4)
    if magic == parquet.MAGIC:
        return parquet.records(path)
    if magic in (b"PK\x03\x04", b"PK\x05\x06"):
        return _in_zip(path)
    text = TextFile(path)
    other_files.check_text(path.name, text.sample)
    return json_lines.records(text) if json_lines.is_json(text) else delimited.records(text)


def _start(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def _in_zip(path: Path) -> Iterator[Record]:
    check_count(path.name, range(_stated_members(path)))
    with zipfile.ZipFile(path) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        check_size(path.name, sum(member.file_size for member in members))
        check_count(path.name, members)
        if any(member.flag_bits & 1 for member in members):
            raise HeadgenError(f"{path.name} has a password. Zip it again without one.")
        names = archive.namelist()
        is_workbook = "xl/workbook.xml" in names
        if "word/document.xml" in names:
            raise other_files.refusal(path.name, file_kinds.WORD)
        if not is_workbook and {"mimetype", "[Content_Types].xml"}.intersection(names):
            other_files.check_bytes(path.name, _start(path, 8192))
        yield from (workbook.records if is_workbook else documents.in_zip)(path, archive)


def _stated_members(path: Path) -> int:
    """From the Zip64 end record, since listing that many members takes over a second."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 200))
        return int.from_bytes(file.read().partition(b"PK\x06\x06")[2][28:36], "little")
