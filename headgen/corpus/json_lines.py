"""JSON Lines: one object a line. One JSON array of objects reads the same."""

import json
import re
from collections.abc import Iterator

from headgen.core.errors import HeadgenError
from headgen.corpus.records import ROW_EXAMPLE, Record, check_count
from headgen.corpus.text_file import TextFile, encoding_fault

_NOT_DATA = ("#", "//", "```")  # comments, and Markdown's fences
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None)  # NaN is an empty cell


def is_json(file: TextFile) -> bool:
    opens_as_json = re.match(r'(\[\s*)?\{\s*"', _opening(file))
    return file.suffix in (".jsonl", ".ndjson", ".json") or bool(opens_as_json)


def records(file: TextFile) -> Iterator[Record]:
    if re.match(r"\[\s*\{", _opening(file)):
        return _items(file)
    check_count(file.name, _lines(file))
    return (_record(f"Line {place}", line) for place, line in _lines(file))


def _opening(file: TextFile) -> str:
    lines = (line.strip() for line in file.sample.lstrip("\ufeff").split("\n"))
    return "".join(line for line in lines if not line.startswith(_NOT_DATA))


def _lines(file: TextFile) -> Iterator[tuple[int, str]]:
    lines = ((place, line.strip()) for place, line in enumerate(file.lines(), 1))
    return (pair for pair in lines if pair[1] and not pair[1].startswith(_NOT_DATA))


def _record(where: str, line: str) -> Record:
    try:
        return _of_value(where, _DECODER.decode(line.removesuffix(",")), line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        return Record(where, error=f"is not JSON ({cause}). Write it as {ROW_EXAMPLE}.")


def _items(file: TextFile) -> Iterator[Record]:
    lines = ("\n" if line.lstrip().startswith(_NOT_DATA) else line for line in file.lines())
    try:
        items = _DECODER.decode("".join(lines))
    except (ValueError, RecursionError) as error:
        raise HeadgenError(f"{file.name} is not JSON ({error}). Mend it there.") from error
    check_count(file.name, items)
    for place, item in enumerate(items, 1):
        yield _of_value(f"Item {place}", item, json.dumps(item, ensure_ascii=False))


def _of_value(where: str, value: object, text: str) -> Record:
    if not isinstance(value, dict):
        return Record(where, error=f"is not a JSON object. Write it as {ROW_EXAMPLE}.")
    return Record(where, value, encoding_fault(text))
