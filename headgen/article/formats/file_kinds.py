"""Name a file's kind by its content, to choose a reader or to say why there is none."""

import io
import zipfile
from contextlib import suppress

PDF, WORD, SPREADSHEET = "a PDF", "a Word document", "a spreadsheet"
ZIP, TAR = "a zip archive", "a tar archive"
OLD_OFFICE = "an old or locked Office file"

_KINDS = {"pdf": PDF, "rtf": "an RTF document", "odt": "an OpenDocument file", "docx": WORD}
_KINDS |= {"xlsx": SPREADSHEET, "ods": SPREADSHEET, "pptx": "a presentation"}
_BINARY = {"zip": ZIP, "tar": TAR, "sqlite": "an SQLite database"}
_BINARY |= {ending: f"a packed file ({ending})" for ending in ("gz", "xz", "bz2", "zst", "7z")}
_MEDIA = {"image": "an image", "audio": "a sound recording", "video": "a video"}


def kind_of(data: bytes) -> str:
    """Such as "a PDF", or "" for what may be text."""
    from filetype import guess

    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return OLD_OFFICE
    if data.startswith(b"PK\x03\x04"):  # `guess` sees only the first few members
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as archive:
            if any(name.startswith("word/document") for name in archive.namelist()):
                return WORD
    found = guess(data) if data else None
    if found and found.extension in _KINDS:
        return _KINDS[found.extension]
    if not found or (
        b"\0" not in data and found.extension != "bz2"
    ):  # "BMW" opens as a bitmap does
        return ""
    other = _MEDIA.get(found.mime.partition("/")[0], f"a binary file ({found.extension})")
    return _BINARY.get(found.extension, other)
