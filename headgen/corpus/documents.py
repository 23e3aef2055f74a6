"""A folder or zip with a file for each article: plain text, or DUC's layout."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from html import unescape
from itertools import takewhile
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from headgen.article.reading import decode
from headgen.core.errors import HeadgenError
from headgen.corpus.records import Record, check_count, check_size

Files = Mapping[PurePosixPath, Callable[[], bytes]]

_ENDINGS = (".txt", ".text", ".md")
_DOCUMENT = re.compile(r"[A-Z]{2,5}\d[\d.-]*\d")  # APW19981016.0240
# Set, P for "per document", 10 words, selector, author, document. Peers' authors are numbers.
_MODEL = re.compile(rf"D\d+\.P\.10\.[A-Z]\.([A-Z])\.({_DOCUMENT.pattern})", re.IGNORECASE)


def in_folder(*folders: Path) -> Iterator[Record]:
    """Several folders are read as one: NIST ships documents and summaries apart."""
    files: dict[PurePosixPath, Callable[[], bytes]] = {}
    for folder in folders:
        check_count(folder.name, folder.rglob("*"))
        paths = [path for path in folder.rglob("*") if path.is_file()]
        check_size(folder.name, sum(path.stat().st_size for path in paths))
        files |= {PurePosixPath(p.relative_to(folder).as_posix()): p.read_bytes for p in paths}
    return _records(folders[0].name, files)


def is_read(path: Path, folder: Path) -> bool:
    """Whether the file is, or would become, a part of the folder's corpus."""
    is_duc = _DOCUMENT.fullmatch(path.name) or _MODEL.fullmatch(path.name)
    is_inside = path.parent.resolve().is_relative_to(folder.resolve())
    return is_inside and bool(is_duc or path.suffix.lower() in _ENDINGS)


def in_zip(path: Path, archive: ZipFile) -> Iterator[Record]:
    """Members are read in memory, and never written to disk."""
    names = (name for name in archive.namelist() if not name.endswith("/"))
    files = {PurePosixPath(n.replace("\\", "/")): partial(archive.read, n) for n in names}
    return _records(path.name, files)


def _records(name: str, files: Files) -> Iterator[Record]:
    shown = (path for path in files if not any(p.startswith((".", "__MACOSX")) for p in path.parts))
    files = {path: files[path] for path in sorted(shown, key=_natural)}
    if any(_DOCUMENT.fullmatch(path.name) for path in files):
        return _duc(files)
    texts = {p: read for p, read in files.items() if p.suffix.lower() in _ENDINGS}
    if not texts:
        endings = sorted({path.suffix.lower() for path in files} - {""})
        only = f", only {', '.join(endings[:5])}" if endings else ""
        raise HeadgenError(
            f"{name} has no .txt files and no DUC documents (named like APW19981016.0240){only}. "
            "If it holds a table, give that file itself; if it holds archives, unpack them."
        )
    return _plain(texts)


def _plain(files: Files) -> Iterator[Record]:
    """An id is the file's path below the folder that all share, without its ending."""
    levels = zip(*(path.parent.parts for path in files), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    for path, read in files.items():
        text, error = _text(read)
        row_id = "/".join(path.with_suffix("").parts[shared:])
        yield Record(str(path), {"id": row_id, "text": text}, error)


def _duc(files: Files) -> Iterator[Record]:
    """Task 1's documents, each once. Where there are models, only the documents that have one."""
    models: dict[str, dict[str, PurePosixPath]] = defaultdict(dict)
    documents: dict[str, PurePosixPath] = {}
    for path in files:
        if model := _MODEL.fullmatch(path.name):
            models[model[2]].setdefault(model[1], path)
        elif _DOCUMENT.fullmatch(path.name):
            documents.setdefault(path.name, path)
    for name in [name for name in documents if name in models] or documents:
        sgml, error = _text(files[documents[name]])
        written = (_text(files[path])[0] for _, path in sorted(models[name].items()))
        references = [" ".join(reference.split()) for reference in written]
        fields = {"id": name, "text": _body(sgml), "references": references}
        yield Record(str(documents[name]), fields, error)


def _body(sgml: str) -> str:
    """What is inside <TEXT>, with an empty line between paragraphs and no break within one."""
    body = sgml.partition("<TEXT>")[2].partition("</TEXT>")[0] if "<DOC" in sgml else sgml
    body = re.sub(r"<ANNOTATION>[^<]*</ANNOTATION>", "", body)
    paragraphs = re.split(r"</?P>|\n(?=\t|  )|\n\r?\n", body)
    plain = (" ".join(unescape(re.sub(r"</?\w[^<>]*>", "", p)).split()) for p in paragraphs)
    return "\n\n".join(filter(None, plain))


def _text(read: Callable[[], bytes]) -> tuple[str, str]:
    try:
        return decode(read(), "")[0], ""
    except HeadgenError as refusal:
        return "", str(refusal).strip()


def _natural(path: PurePosixPath) -> list[str]:
    """story2 comes before story10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), part) for part in path.parts]
