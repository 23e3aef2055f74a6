import bz2
import csv
import gzip
import io
import json
import lzma
import tarfile
import zipfile
from datetime import date

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from benchmarks import documents
from headgen import HeadgenError
from headgen.corpus import Columns, Row, formats, read_corpus, read_rows, records
from headgen.corpus.output_file import read_outputs
from headgen.corpus.outputs import match_outputs

HEADER = ["id", "text", "reference"]
ROWS = [
    ["a", 'The café paid $5, then said "no"; it left.\nRain followed.', "Café leaves, at last"],
    ["a", "A bridge opened on Monday.", ""],
]
EXPECTED = [(id, text, (reference,) * bool(reference)) for id, text, reference in ROWS]
TABLES = {
    "clean": [HEADER, *ROWS],
    "title": [["Story"], ["Exported in May, by the desk"], [], HEADER, *ROWS],
    "empty rows": [HEADER, ["", "", ""], ROWS[0], [], ROWS[1]],
    "letter case": [[" ID", "Article Text ", "REFERENCE_1"], *ROWS],
    "other columns": [["", *HEADER, "title"], *(["0", *row, "Old"] for row in ROWS)],
    "joined": [HEADER, ROWS[0], HEADER, ROWS[1]],
}


def read(path, *columns):
    return [(row.id, row.text, row.references) for row in read_corpus(path, *columns)]


def written(tmp_path, text, name="c.csv"):
    (path := tmp_path / name).write_text(text, encoding="utf-8")
    return path


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    ("separator", "encoding"),
    [(",", "utf-8"), (";", "cp1252"), ("\t", "utf-16"), ("|", "utf-8-sig")],
)
def test_a_delimited_table_reads_the_same_however_it_was_saved(
    tmp_path, table, separator, encoding
):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(TABLES[table])
    (path := tmp_path / "c.csv").write_bytes(text.getvalue().encode(encoding))
    assert read(path) == EXPECTED


@pytest.mark.parametrize("table", TABLES)
def test_a_workbook_reads_the_same_and_its_notes_are_passed_over(tmp_path, table):
    path = workbook(tmp_path / "c.xlsx", notes=[["Made in May"]], data=TABLES[table])
    assert read(path) == EXPECTED


def test_json_as_an_array_or_among_comments_and_fences(tmp_path):
    objects = [{"ID": id, "Text": text, "references": list(refs)} for id, text, refs in EXPECTED]
    assert read(written(tmp_path, json.dumps(objects, indent=1), "c.json")) == EXPECTED
    lines = ["```json", "// exported", *map(json.dumps, objects), "```"]
    assert read(written(tmp_path, "\n".join(lines), "c.jsonl")) == EXPECTED


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("text\nIt rained, hard\nIt stopped\n", (1, "It rained, hard", ())),
        ('text\treference\n"No," she said\tRefusal\n', (1, '"No," she said', ("Refusal",))),
        ("text,references\nRain,\"['Wet', 'Damp']\"\n", (1, "Rain", ("Wet", "Damp"))),
        ("text,ref,ref\nRain,Wet,[Update] Damp\n", (1, "Rain", ("Wet", "[Update] Damp"))),
        ("id,text\n7,Rain\0\n8," + "Sun " * 50, ("7", "Rain", ())),
    ],
)
def test_tables_as_other_programs_write_them(tmp_path, text, row):
    assert read(written(tmp_path, text))[0] == row


def test_columns_with_unknown_names_can_be_chosen(tmp_path):
    path = written(tmp_path, "Mai\nNr;Inhalt;Titel\n4;Es regnet, sagt er;Regen\n5;Sonne;Hell\n")
    assert read(path, Columns("inhalt", ("Titel",), "nr"))[0] == (
        "4",
        "Es regnet, sagt er",
        ("Regen",),
    )
    with pytest.raises(HeadgenError, match='no "text": it has "Nr", "Inhalt", "Titel"'):
        read(path)
    with pytest.raises(HeadgenError, match='no "Kopf"'):
        read(path, Columns("Inhalt", ("Kopf",)))


def test_ambiguity_is_named(tmp_path):
    with pytest.raises(HeadgenError, match='may be the article: "body", "content"'):
        read(written(tmp_path, "body,content\nRain,Sun\n"))
    with pytest.raises(HeadgenError, match='sheets that may be the corpus: "May", "June"'):
        read(workbook(tmp_path / "c.xlsx", May=TABLES["clean"], June=TABLES["clean"]))


def test_a_bad_row_keeps_its_place_and_its_references(tmp_path):
    text = 'id,text,ref\n1,,Wet\n2,Rain, then sun,Mixed\n3,"Say "no" now",No\n4,Sun,Dry\n'
    empty, wide, quoted, good = read_rows(written(tmp_path, text))
    assert empty.error.startswith("Line 2 has no article") and empty.references == ("Wet",)
    assert wide.error.startswith("Line 3 has more cells")
    assert quoted.error.startswith("Line 4 has a quotation mark")
    assert (good.id, good.text) == ("4", "Sun")


def test_a_zip_of_text_files_is_read_in_natural_order_without_litter(tmp_path):
    files = {
        "may/10.txt": "Sun",
        "may/2.TXT": "The café’s owner paid for the ferry.".encode("cp1252"),
        "may/.DS_Store": b"\0",
        "__MACOSX/may/._2.txt": b"\0",
    }
    expected = [("2", "The café’s owner paid for the ferry.", ()), ("10", "Sun", ())]
    assert read(zipped(tmp_path / "c.zip", files)) == expected
    with pytest.raises(HeadgenError, match="give that file itself"):
        read(zipped(tmp_path / "c.zip", {"c.csv": "text\nRain"}))


def test_duc_layout_as_a_folder_and_as_a_zip(tmp_path):
    document = (
        "<DOC>\n<DOCNO> XYZ19990101.0001 </DOCNO>\n<HEADLINE>Old</HEADLINE>\n<TEXT>\n"
        "<P>\nSalt &amp; Co\nclosed.\n</P>\n<P>\nIt rained.\n</P>\n</TEXT>\n</DOC>\n"
    )
    files = {
        "docs/d30001t/XYZ19990101.0001": document,
        "docs/d30002t/XYZ19990101.0001": document,
        "task2/docs/d30003t/XYZ19990101.0002": document,
        "eval/models/1/D30001.P.10.T.B.XYZ19990101.0001": "Firm\nshuts\n",
        "eval/models/1/D30001.P.10.T.A.XYZ19990101.0001": "Salt closes",
        "eval/peers/1/D30001.P.10.T.7.XYZ19990101.0001": "A system's",
        "eval/models/2/D30001.M.100.T.A": "Of the whole set",
    }
    for name, text in files.items():
        (path := tmp_path / "duc" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    row = ("XYZ19990101.0001", "Salt & Co closed.\n\nIt rained.", ("Salt closes", "Firm shuts"))
    assert read(tmp_path / "duc") == read(zipped(tmp_path / "duc.zip", files)) == [row]


@pytest.mark.parametrize(("limit", "message"), [("MAX_ROWS", "rows"), ("MAX_BYTES", "unpacked")])
def test_every_format_is_refused_past_a_limit_before_its_first_row(
    tmp_path, monkeypatch, limit, message
):
    text = "Rain. " * 100
    lines = (json.dumps({"text": text}) + "\n") * 90
    (packed := tmp_path / "c.jsonl.xz").write_bytes(lzma.compress(lines.encode()))
    (gzipped := tmp_path / "c.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    pq.write_table(pa.table({"text": [text] * 90}), parquet := tmp_path / "c.parquet")
    paths = [
        packed,
        gzipped,
        parquet,
        written(tmp_path, lines, "c.jsonl"),
        written(tmp_path, "text\n" + f"{text}\n" * 90),
        workbook(tmp_path / "c.xlsx", data=[["text"], *([f"{n} {text}"] for n in range(90))]),
        zipped(tmp_path / "c.zip", {f"{n}.txt": text for n in range(90)}),
    ]
    assert [len(read(path)) for path in paths] == [90] * 7
    monkeypatch.setattr(records, limit, {"MAX_ROWS": 50, "MAX_BYTES": 40_000}[limit])
    for path in paths:
        with pytest.raises(HeadgenError, match=message):
            next(read_rows(path))


@pytest.mark.parametrize("data", [b"PK\x03\x04cut", b"\xd0\xcf\x11\xe0old", bytes(range(256))])
def test_a_damaged_or_binary_file_gets_a_message(tmp_path, data):
    (path := tmp_path / "c.xlsx").write_bytes(data)
    with pytest.raises(HeadgenError, match=r"c\.xlsx"):
        read(path)


def test_a_zip_of_many_files_states_their_number(tmp_path, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 2)
    assert formats._stated_members(zipped(tmp_path / "c.zip", dict.fromkeys("abc", "Rain"))) == 3


@pytest.mark.parametrize("later", ["Sun", '"Sun, then\nhail"'])
def test_a_quotation_mark_left_open_costs_only_its_own_row(tmp_path, later):
    text = f'id,text\n1,"Rain\nfell\n2,Fog\n3,{later}\n4,"Snow\n5,Ice\n'
    rows = list(read_rows(written(tmp_path, text)))
    assert [row.text for row in rows] == ["", "Fog", later.strip('"'), "", "Ice"]
    assert rows[0].error.startswith("Line 2 has a quotation mark")


def test_json_with_nan_half_an_emoji_and_a_comma_after_each_line(tmp_path):
    text = '{"id": NaN, "text": "Rain \\ud83d", "references": ["Wet \\ud83d", NaN]},\n'
    assert read(written(tmp_path, text, "c.jsonl")) == [(1, "Rain \ufffd", ("Wet \ufffd",))]


def test_joined_xz_files_are_measured_without_unpacking(tmp_path, monkeypatch):
    (path := tmp_path / "c.jsonl.xz").write_bytes(lzma.compress(b'{"text": "Rain"}\n' * 10) * 3)
    assert len(read(path)) == 30
    monkeypatch.setattr(records, "MAX_BYTES", 400)
    monkeypatch.setattr("xz.block.BlockRead.decompress", None)
    with pytest.raises(HeadgenError, match="unpacked"):
        read(path)


def test_a_text_that_a_workbook_stores_once_counts_for_every_cell(tmp_path, monkeypatch):
    parts = {
        "xl/workbook.xml": "",
        "xl/sharedStrings.xml": f"<sst><si><t>{'Rain. ' * 200}</t></si></sst>",
        "xl/worksheets/sheet1.xml": '<row><c t="s"><v>0</v></c></row>' * 90,
    }
    monkeypatch.setattr(records, "MAX_BYTES", 40_000)
    with pytest.raises(HeadgenError, match="unpacked"):
        read(zipped(tmp_path / "c.xlsx", parts))


def test_outputs_beside_a_sheet_of_notes_or_as_a_fenced_array(tmp_path):
    table = [["id", "headline"], [7, "Rain\xa0falls"]]
    paths = [
        workbook(tmp_path / "o.xlsx", notes=[["Made in May"]], data=table),
        written(tmp_path, '```json\n[\n{"id": 7,\n"headline": " Rain falls"}\n]\n```', "o.json"),
    ]
    assert [match_outputs(read_outputs(path), [Row(7)]).headlines for path in paths] == [
        ("Rain falls",)
    ] * 2


@pytest.mark.parametrize("name", ["c.csv.gz", "C.CSV.GZ", "download"])
def test_gzip_is_known_by_its_content_and_may_be_joined(tmp_path, name):
    (path := tmp_path / name).write_bytes(gzip.compress(b"id,text\n") + gzip.compress(b"a,Rain\n"))
    assert read(path) == [("a", "Rain", ())]


def test_parquet_keeps_ids_lists_and_gaps(tmp_path):
    columns = {"id": [7, 8], "article": ["Rain", None], "references": [["Wet", "Damp"], None]}
    pq.write_table(pa.table(columns | {"day": [date(2026, 3, 3)] * 2}), path := tmp_path / "c")
    good, bad = read_rows(path)
    assert (good.id, good.text, good.references) == (7, "Rain", ("Wet", "Damp"))
    assert good.fields["day"] == "2026-03-03"
    assert bad.error.startswith('Row 2 has no article in "article"')
    pq.write_table(pa.table({"id": [7, 8], "headline": ["Wet", None]}), path)
    assert match_outputs(read_outputs(path), [good, bad]).headlines == ("Wet", "")


PROSE = [
    "The board voted on Monday to dredge the east channel of the harbour.",
    "Work starts soon.",
]
NO_CORPUS = {
    "is a PDF": lambda: documents.pdf_of(documents.typeset(PROSE)),
    "is a Word document": lambda: documents.word_of(PROSE),
    "is a web page": lambda: documents.page_of(PROSE),
    "is an e-mail": lambda: documents.mail_of(PROSE),
    "is a file of subtitles": lambda: documents.subtitles_of(PROSE),
    "is a news feed": lambda: b"<rss><channel/></rss>",
    "is an image": lambda: b"\x89PNG\r\n\x1a\n" + bytes(50),
    "is a tar archive": lambda: gzip.compress(tarfile.TarInfo("a.txt").tobuf() + bytes(1024)),
    r"is a packed file \(bz2": lambda: bz2.compress(b"text\nRain"),
    "is a damaged Parquet file": lambda: b"PAR1" + bytes(50),
    "ended before": lambda: gzip.compress(b"text\nRain")[:-9],
    "has prose where its header should be": lambda: "\n".join(PROSE).encode(),
}


@pytest.mark.parametrize("cause", NO_CORPUS)
def test_what_is_no_corpus_is_refused_as_what_it_is(tmp_path, cause):
    (path := tmp_path / "c.csv").write_bytes(NO_CORPUS[cause]())
    with pytest.raises(HeadgenError, match=cause):
        read(path)
