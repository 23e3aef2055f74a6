"""Find DUC-2003 and DUC-2004 in a folder, as NIST ships them or as corpus files."""

import re
from collections.abc import Sequence
from pathlib import Path

from headgen.core.errors import HeadgenError
from headgen.corpus import Columns, Row, documents, read_rows
from headgen.corpus.columns import row_of
from headgen.corpus.formats import reading

YEARS = {"duc2004": 2004, "duc2003": 2003}
HINDI = "hindi"  # names the corpus that stands in for Dorr et al.'s
RUNS = "saved-runs"  # in a folder that `headgen reproduce` wrote, whose tables are no corpora
_CORPUS_FILE = re.compile(r"\.(jsonl?|csv|tsv|xlsx|parquet|zip)(\.[gx]z)?$", re.IGNORECASE)


def find_duc(data: Path) -> dict[str, list[Path]]:
    """For each year that is there, its corpus file or its folders. `data` may itself be one."""
    levels = [[data], sorted(data.glob("*")), sorted(data.glob("*/*"))]
    found = {name: paths for name, year in YEARS.items() if (paths := _named_for(year, levels))}
    if not found:
        raise HeadgenError(
            f"Nothing in {data} is named like duc2003 or duc2004. Unpack NIST's archives there, "
            "or give a corpus file such a name, as in duc2004.jsonl."
        )
    return found


def rows_in(paths: Sequence[Path]) -> list[Row]:
    """The articles that have a reference."""
    if len(paths) == 1:
        rows = list(read_rows(paths[0]))
    else:
        with reading(paths[0]):
            records = enumerate(documents.in_folder(*paths), 1)
            rows = [row_of(record, number, Columns()) for number, record in records]
    usable = [row for row in rows if not row.error]
    if not usable:
        cause = rows[0].error if rows else "It is empty."
        raise HeadgenError(f"{paths[0]} has no article that can be read. {cause}")
    if not any(row.references for row in usable):
        raise HeadgenError(
            f"{paths[0]} has articles but no reference headlines. NIST ships those apart, as task "
            "1's model summaries: unpack them beside the documents, inner archives too. "
            'A corpus file has them under "references".'
        )
    return [row for row in usable if row.references]


def is_output(folder: Path) -> bool:
    return (folder / RUNS).is_dir()


def _named_for(year: int, levels: Sequence[Sequence[Path]]) -> list[Path]:
    """The least deep of what has the year in its name. A file is preferred to folders."""
    for level in levels:
        named = [path for path in level if _years_in(path.absolute().name) == {str(year)}]
        named = [path for path in named if not (is_output(path) or is_output(path.parent))]
        files = [path for path in named if path.is_file() and _CORPUS_FILE.search(path.name)]
        if len(files) > 1:
            names = " and ".join(map(str, files))
            raise HeadgenError(f"{names} may each be DUC-{year}. Keep one, or unpack them.")
        if found := files or [path for path in named if path.is_dir()]:
            return found
    return []


def _years_in(name: str) -> set[str]:
    """A folder such as "duc2003-2004" only holds the corpora."""
    is_duc = re.search("(?<![a-z])duc", name.lower()) and not name.startswith(".")
    return set(re.findall("200[34]", name)) if is_duc else set()
