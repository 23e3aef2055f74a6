import json
import lzma

import pytest

from headgen import HeadgenError
from headgen.corpus import read_corpus, read_rows

TEXT = "The café’s owner paid for the ferry and then missed it."
LINE = json.dumps({"id": 7, "text": TEXT, "references": ["Ferry missed"]}, ensure_ascii=False)


@pytest.mark.parametrize("count", [1, 11_000])  # within and beyond what decides the encoding
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_way_of_saving_reads_the_same(tmp_path, encoding, count):
    (path := tmp_path / "c.jsonl").write_bytes(((LINE + "\r\n\r\n") * count).encode(encoding))
    rows = [(row.id, row.text, row.references) for row in read_corpus(path)]
    assert rows == [(7, TEXT, ("Ferry missed",))] * count


def test_xz_is_read_unless_cut_short(tmp_path):
    (path := tmp_path / "c.jsonl.xz").write_bytes(lzma.compress(LINE.encode()))
    assert [row.text for row in read_corpus(path)] == [TEXT]
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(HeadgenError, match="Cannot read"):
        list(read_corpus(path))


def test_bad_rows_keep_their_place_and_name_their_line(tmp_path):
    lines = ['{"id": 0, "text": "A\u2028B"}', "", "{oops", '{"id": "07"}', '{"text": " "}', "[1]"]
    (path := tmp_path / "c.jsonl").write_text("\n".join(lines), encoding="utf-8")
    rows = list(read_rows(path))
    assert [row.id for row in rows] == [0, 2, "07", 4, 5]
    assert [row.error[:6] for row in rows] == ["", "Line 3", "Line 4", "Line 5", "Line 6"]
    with pytest.raises(HeadgenError, match="Line 3 is not JSON"):
        list(read_corpus(path))
