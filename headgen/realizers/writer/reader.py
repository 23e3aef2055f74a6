"""Which models read an article."""

from dataclasses import dataclass

from headgen.article import Article
from headgen.models.catalogue import JUDGE, WRITER, Base
from headgen.models.house import HOUSE, house_model
from headgen.realizers.writer.params import WriterParams

LONGEST = 120  # characters, for the shipped writer


@dataclass(frozen=True)
class Reader:
    writer: Base
    judge: Base
    longest: int  # characters; the writer has seen no longer headline


def reader_of(article: Article, params: WriterParams) -> Reader:
    if params.model == HOUSE:
        return Reader(house_model().writer, JUDGE, house_model().room)
    return Reader(WRITER, JUDGE, LONGEST)
