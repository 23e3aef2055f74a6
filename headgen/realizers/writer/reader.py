"""Which models read an article."""

from dataclasses import dataclass

from headgen.article import Article
from headgen.models.catalogue import JUDGE, WRITER, Base
from headgen.realizers.writer.params import WriterParams


@dataclass(frozen=True)
class Reader:
    writer: Base
    judge: Base
    longest: int  # characters; the writer has seen no longer headline


def reader_of(article: Article, params: WriterParams) -> Reader:
    return Reader(WRITER, JUDGE, 120)
