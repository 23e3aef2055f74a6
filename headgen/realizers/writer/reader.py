"""Which models read an article."""

from dataclasses import dataclass

from headgen.article import Article
from headgen.article.versions import Gloss
from headgen.models.catalogue import HINDI_JUDGE, HINDI_WRITER, JUDGE, WRITER, Base
from headgen.models.house import HOUSE, house_model
from headgen.realizers.writer.params import WriterParams

LONGEST = 120  # characters, for the shipped writer
_LONGEST_FROM_HINDI = 90


@dataclass(frozen=True)
class Reader:
    writer: Base
    judge: Base
    longest: int  # characters; the writer has seen no longer headline


def reader_of(article: Article, params: WriterParams) -> Reader:
    if isinstance(article, Gloss):
        return Reader(HINDI_WRITER, HINDI_JUDGE, _LONGEST_FROM_HINDI)
    if params.model == HOUSE:
        return Reader(house_model().writer, JUDGE, house_model().room)
    return Reader(WRITER, JUDGE, LONGEST)
