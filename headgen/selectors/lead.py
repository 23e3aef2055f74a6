"""The first sentence: the baseline of Barros et al., and the input of Dorr et al."""

from headgen.article import Article
from headgen.core.params import Params
from headgen.selectors.selection import Selection, lead_selection


def select(article: Article, params: Params, trace: bool) -> Selection:
    return lead_selection(article.sentences[0])
