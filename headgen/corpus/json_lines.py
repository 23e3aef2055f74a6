"""JSON Lines: one object a line. One JSON array of objects reads the same."""

import json
import re
from collections.abc import Iterator

from headgen.corpus.records import ROW_EXAMPLE, Record, check_count
from headgen.corpus.text_file import TextFile, encoding_fault
from headgen.errors import HeadgenError


def is_json(file: TextFile) -> bool:
    opens_as_json = re.match(r'[\s\ufeff]*(\[\s*)?\{\s*"', file.sample)
    return file.suffix in (".jsonl", ".ndjson", ".json") or bool(opens_as_json)


def records(file: TextFile) -> Iterator[Record]:
    if re.match(r"[\s\ufeff]*\[\s*\{", file.sample):
        return _items(file)
    check_count(file.name, _lines(file))
    return (_record(f"Line {place}", line) for place, line in _lines(file))


def _lines(file: TextFile) -> Iterator[tuple[int, str]]:
    """Empty lines, comments and Markdown's fences are not rows."""
    lines = ((place, line.strip()) for place, line in enumerate(file.lines(), 1))
    return (pair for pair in lines if pair[1] and not pair[1].startswith(("#", "//", "```")))


def _record(where: str, line: str) -> Record:
    try:
        return _of_value(where, json.loads(line, strict=False), line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        return Record(where, error=f"is not JSON ({cause}). Write it as {ROW_EXAMPLE}.")


def _items(file: TextFile) -> Iterator[Record]:
    try:
        items = json.loads("".join(file.lines()), strict=False)
    except (ValueError, RecursionError) as error:
        raise HeadgenError(f"{file.name} is not JSON ({error}). Mend it there.") from error
    check_count(file.name, items)
    for place, item in enumerate(items, 1):
        yield _of_value(f"Item {place}", item, json.dumps(item, ensure_ascii=False))


def _of_value(where: str, value: object, text: str) -> Record:
    if not isinstance(value, dict):
        return Record(where, error=f"is not a JSON object. Write it as {ROW_EXAMPLE}.")
    return Record(where, value, encoding_fault(text))
