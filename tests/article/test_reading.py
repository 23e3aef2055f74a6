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


@pytest.mark.parametrize("data", [bytes(range(256)), gzip.compress(b"News", mtime=0), b"a\0\0b"])
def test_binary_is_refused(data):
    with pytest.raises(HeadgenError, match="story is not plain text"):
        read_article(io.BytesIO(data), "story")


def test_an_oversize_file_is_not_read_to_its_end():
    file = io.BytesIO(b"word " * MAX_ARTICLE_BYTES)
    with pytest.raises(HeadgenError, match="too large"):
        read_article(file, "a.txt")
    assert file.tell() == MAX_ARTICLE_BYTES + 1
