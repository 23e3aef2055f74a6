import gzip
import io

import pytest

from headgen import HeadgenError
from headgen.article.reading import MAX_ARTICLE_BYTES, read_article

TEXTS = [
    "The café’s owner, José Muñoz, paid €40 for the “last” ferry ticket — and missed it.",
    "Zoë won £5.",
    "Prices rose.",
    "São Paulo’s mayor quit.\r\n\r\n" + "The council met again on Monday. " * 200,
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_each_way_of_saving_reads_the_same(text, encoding):
    assert read_article(io.BytesIO(text.encode(encoding)), "a.txt") == text


@pytest.mark.parametrize("data", [bytes(range(256)), b"a\0\0b", "Ferry sinks".encode("utf-16-le")])
def test_binary_is_refused(data):
    with pytest.raises(HeadgenError, match="story is not plain text"):
        read_article(io.BytesIO(data), "story")


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (rb"{\rtf1\ansi The ferry sank.}", "an RTF document"),
        (b"\x89PNG\r\n\x1a\n" + bytes(MAX_ARTICLE_BYTES), "an image"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "an old or locked Office file"),
        (gzip.compress(b"News"), "a packed file"),
    ],
    ids=range(4),
)
def test_another_format_is_named(data, kind):
    with pytest.raises(HeadgenError, match=f"story is {kind}"):
        read_article(io.BytesIO(data), "story")


def test_a_story_may_open_as_a_binary_format_does():
    assert read_article(io.BytesIO(b"BMW shut a plant."), "story") == "BMW shut a plant."


def test_a_saved_page_has_a_limit_of_its_own():
    page = b"<!DOCTYPE html>" + b" " * MAX_ARTICLE_BYTES
    assert len(read_article(io.BytesIO(page), "a.html")) == len(page)
    with pytest.raises(HeadgenError, match="a saved page may have 5 MB"):
        read_article(io.BytesIO(page * 7), "a.html")


def test_an_oversize_file_is_not_read_to_its_end():
    file = io.BytesIO(b"word " * MAX_ARTICLE_BYTES)
    with pytest.raises(HeadgenError, match="too large"):
        read_article(file, "a.txt")
    assert file.tell() == MAX_ARTICLE_BYTES + 1
