"""JSON Lines: one object a line."""

import json
import re
from collections.abc import Iterator

from headgen.corpus.records import ROW_EXAMPLE, Record, check_count
from headgen.corpus.text_file import TextFile, encoding_fault


def is_json(file: TextFile) -> bool:
    opens_as_json = re.match(r'[\s\ufeff]*(\[\s*)?\{\s*"', file.sample)
    return file.suffix in (".jsonl", ".ndjson", ".json") or bool(opens_as_json)


def records(file: TextFile) -> Iterator[Record]:
    check_count(file.name, filter(str.strip, file.lines()))
    for place, line in enumerate(file.lines(), 1):
        if line.strip():
            yield _record(f"Line {place}", line.strip())


def _record(where: str, line: str) -> Record:
    try:
        fields = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        return Record(where, error=f"is not JSON ({cause}). Write it as {ROW_EXAMPLE}.")
    if not isinstance(fields, dict):
        return Record(where, error=f"is not a JSON object. Write it as {ROW_EXAMPLE}.")
    return Record(where, fields, encoding_fault(line))
