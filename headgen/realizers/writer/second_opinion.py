"""A house's style can cost truth, so where its model is doubted the shipped writer is asked."""

from dataclasses import replace

from headgen.article import Article
from headgen.checks import review
from headgen.core.limit import Limit
from headgen.headline import Headline
from headgen.models.house import SHIPPED
from headgen.realizers.writer import algorithm
from headgen.realizers.writer.params import WriterParams
from headgen.realizers.writer.reader import reader_of
from headgen.selectors.selection import Selection

STOOD_IN = "The checks doubted the house model's headline, so this is the shipped writer's."


def realize(
    article: Article, selection: Selection, limit: Limit, params: WriterParams, trace: bool
) -> Headline:
    own = algorithm.realize(article, selection, limit, params, trace)
    reader, as_shipped = reader_of(article, params), replace(params, model=SHIPPED)
    if reader == reader_of(article, as_shipped) or not review(article, own).findings:
        return own
    room = replace(limit, chars=min(limit.chars, reader.longest))
    other = algorithm.realize(article, selection, room, as_shipped, trace)
    if review(article, other).findings:
        return own
    return replace(other, warnings=(STOOD_IN, *other.warnings))
