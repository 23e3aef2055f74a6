"""Word, PDF, e-mail and subtitles."""

import io
import subprocess
import sys
import zipfile
from email.message import EmailMessage

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from benchmarks.documents import mail_of, pdf_of, typeset, word_of
from benchmarks.reading import FORMATS
from headgen import Article, HeadgenError, generate
from headgen.article.reading import MAX_FILE_BYTES, read_article

STORY = [
    "The harbour board voted on Monday to dredge the east channel, which has silted up so badly "
    "that José Muñoz, its chief pilot, won’t take barges through at low tide.",
    "Work starts in the spring and should take a year, the board said in a statement.",
    "The dredging will cost £4 million, most of which will come from higher harbour dues.",
]
TEXT = "\n\n".join(STORY).replace("’", "'")
LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<00><00>]"


def article(data):
    return Article(read_article(io.BytesIO(data), "story"))


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def message(body, **options):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "ana@example.org", "For the desk"
    mail.set_content(body, **options)
    return mail


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_the_headline_of_the_plain_story(name):
    text = read_article(io.BytesIO(FORMATS[name](STORY)), "story")
    assert Article(text).text.split() == TEXT.split()
    assert generate(text).text == generate(TEXT).text


def test_no_format_is_imported_before_it_is_used():
    libraries = {"docx", "pypdfium2", "pysubs2", "w3lib", "requests", "pyarrow", "lxml"}
    code = "import sys, headgen.cli.article_input, headgen.corpus; print(*sys.modules)"
    assert libraries.isdisjoint(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )


def test_word_is_read_with_its_changes_accepted_and_its_title_known():
    document = docx.Document()
    document.add_heading("It is over.", 0)
    document.sections[0].header.add_paragraph("Draft, not for release")
    frame = parse_xml(f'<w:framePr {nsdecls("w")} w:dropCap="drop"/>')
    document.add_paragraph("T")._p.get_or_add_pPr().append(frame)
    lead = document.add_paragraph("he board will ")
    for change in (
        "<w:del {}><w:r><w:delText>soon </w:delText></w:r></w:del>",
        '<w:ins {}><w:r><w:t xml:space="preserve">not </w:t></w:r></w:ins>',
    ):
        lead._p.append(parse_xml(change.format(nsdecls("w"))))
    lead.add_run("sell ").font.strike = True
    lead.add_run("check this ").font.hidden = True
    lead.add_run("buy 27")
    lead.add_run("1").font.superscript = True
    lead.add_run(" *new* barges.")
    document.add_table(1, 1).cell(0, 0).text = STORY[1]
    read = article(saved(document))
    assert read.text == f"The board will not buy 27 *new* barges.\n\n{STORY[1]}"
    assert read.old_headline == "It is over."


def test_a_pdf_loses_its_running_heads_and_keeps_sentences_across_pages():
    lines = [text for *_, text in typeset(STORY[:1], 45)[0]]
    pages = [
        [
            (72, 760, 11, "Eastmere Harbour Board"),
            *((72, 700 - 14 * n, 11, line) for n, line in enumerate(part)),
            (300, 40, 11, f"Page {number} of 2"),
        ]
        for number, part in enumerate([lines[:2], lines[2:]], 1)
    ]
    assert read_article(io.BytesIO(pdf_of(pages)), "story") == STORY[0]


def test_a_pdf_keeps_its_paragraphs_and_drops_footnote_marks():
    lead = [(72, 740, 11, "Crews saved 27"), (149.2, 744, 7, "1"), (156.5, 740, 11, "barges.")]
    read = article(pdf_of([[*lead, *typeset(STORY)[0]]]))
    assert read.text == f"Crews saved 27 barges.\n\n{TEXT}"


def test_a_pdf_joins_a_word_that_is_broken_at_the_end_of_a_line():
    lines = ["The board voted on Monday to deepen the east chan-", "nel before the spring tides."]
    read = article(pdf_of([[(72, 700 - 14 * n, 11, line) for n, line in enumerate(lines)]]))
    assert "east channel before" in read.text


@pytest.mark.parametrize("opening", ["The board", "A man", "Another board", "It has"])
def test_a_printed_page_keeps_its_drop_cap_and_loses_the_browsers_stamps(opening):
    page = [
        (72, 686, 34, opening[0]),
        (30, 770, 8, "3/3/26, 9:12 AM Eastmere Post"),
        (96, 700, 11, f"{opening[1:].strip()} voted on Monday to dredge"),
        (96, 686, 11, "the east channel."),
        (30, 20, 8, "https://example.org/dredge 1/1"),
    ]
    assert article(pdf_of([page])).text == f"{opening} voted on Monday to dredge the east channel."


def inflated():
    file = io.BytesIO(word_of(STORY))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/footnotes.xml", b" " * 11_000_000)
    return file.getvalue()


REFUSED = {
    "no text layer, such as a scan": lambda: pdf_of([[], [(300, 40, 9, "2")]]),
    "text layer lacks letters": lambda: pdf_of(typeset([STORY[1].replace("st", "s\0")])),
    "a locked PDF": lambda: pdf_of(typeset(STORY), LOCK),
    "a damaged PDF": lambda: b"%PDF-1.7\n1 0 obj",
    "51 pages and the limit is 50": lambda: pdf_of([[]] * 51),
    "over 200,000 characters": lambda: pdf_of([[(9, 9, 1, "word " * 1000)]] * 50),
    "a document may have 20 MB": lambda: b"%PDF-1.7\n" + bytes(MAX_FILE_BYTES),
    "a damaged Word document": lambda: word_of(STORY)[:-100],
    "a Word document with no text": lambda: word_of([]),
    "10 MB of text and formatting": inflated,
    "an e-mail with no text": lambda: mail_of([]),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(HeadgenError, match=f"^story .*{cause}"):
        article(REFUSED[cause]())


@pytest.mark.parametrize("cte", ["8bit", "base64", "quoted-printable"])
@pytest.mark.parametrize("charset", ["utf-8", "windows-1252"])
def test_mail_is_decoded_without_its_greeting_and_signature(cte, charset):
    body = "\n\n".join(["Hello Tom,", *STORY, "-- \nAna Reyes works for the board."])
    data = message(body, cte=cte, charset=charset).as_bytes()
    for old, new in [(b"\n", b"\n"), (b"\n", b"\r\n"), (b"\n", b"\r"), (b"=\n", b"=  \n")]:
        assert article(data.replace(old, new)).text == TEXT
    assert Article(data.decode(charset)).text == TEXT


def test_mail_may_be_html_alone():
    html = "<br><br>".join(STORY).replace("voted", "<s>met</s> voted")
    assert article(message(html, subtype="html").as_bytes()).text == TEXT


def test_a_short_mail_stands_for_its_one_attachment():
    mail = message("The story is attached, as promised.")
    mail.add_attachment(word_of(STORY), "application", "octet-stream", filename="dredge.docx")
    mail.add_attachment(b"\x89PNG", "image", "png", filename="logo.png")
    forward = message("See below.")
    forward.add_attachment(mail)
    assert article(mail.as_bytes()).text == article(forward.as_bytes()).text == TEXT
    mail.add_attachment(b"%PDF-", "application", "pdf", filename="map.pdf")
    with pytest.raises(HeadgenError, match=r"several attachments: dredge\.docx, map\.pdf"):
        article(mail.as_bytes())


def test_subtitles_lose_notes_sounds_and_repeats():
    text = """WEBVTT

NOTE checked on Monday

opening
00:01.000 --> 00:03.000 align:start
[gulls cry]
<v Ana>The board <00:02.000><i>won't</i><00:02.500> dredge

NOTE a second take

closing
00:03.000 --> 00:05.000
The board won't dredge
Hill &amp; Dale's dock before
2031
"""
    assert Article(text).text == "The board won't dredge Hill & Dale's dock before 2031"
