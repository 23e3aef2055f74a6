"""Refuse what is no corpus, by what it is."""

from headgen.article.formats import feed, file_kinds, mail, subtitles
from headgen.core.errors import HeadgenError

FORMATS = "CSV, TSV, xlsx, Parquet, JSON Lines, or a folder or zip of text files or of DUC's data"
_ONE_STORY = "For one story, use `headgen generate` or the Studio."
_ADVICE = {
    file_kinds.PDF: _ONE_STORY,
    file_kinds.WORD: _ONE_STORY,
    file_kinds.TAR: "Unpack it and give the folder, or a zip of it.",
    file_kinds.SPREADSHEET: "Save it as plain .xlsx or as CSV.",
    file_kinds.OLD_OFFICE: "If it is a workbook, save it as plain .xlsx.",
}


def check_bytes(name: str, start: bytes) -> None:
    kind = file_kinds.kind_of(start)
    if kind:
        raise refusal(name, kind)


def check_text(name: str, start: str) -> None:
    opening = start[:200].lstrip("\ufeff \t\r\n").lower()
    if feed.is_feed(start):
        raise refusal(name, "a news feed")
    if opening.startswith("<?xml"):
        raise refusal(name, "XML")
    if opening.startswith(("<!doctype html", "<html")):
        raise refusal(name, "a web page", _ONE_STORY)
    if mail.is_mail(start):
        raise refusal(name, "an e-mail", _ONE_STORY)
    if subtitles.is_subtitles(start):
        raise refusal(name, "a file of subtitles", _ONE_STORY)


def refusal(name: str, kind: str, advice: str = "") -> HeadgenError:
    advice = advice or _ADVICE.get(kind, "")
    return HeadgenError(f"{name} is {kind}, and a corpus is {FORMATS}. {advice}".strip())
