"""Which of an article's sentences bear on a headline."""

import re
from dataclasses import dataclass

from headgen.article import Article, Sentence
from headgen.article.passage import BEST_SENTENCES, Passage, passage_of
from headgen.checks.alignment import content, plain_sentences, sentence_scores
from headgen.checks.finding import Span
from headgen.checks.tokens import stems_of, tokens_of


@dataclass(frozen=True)
class Statement:
    """A headline, or a part of one between semicolons."""

    span: Span  # in the headline
    source: Span  # in `Article.text`: the sentence that shares most with it, or else the first


def statements_of(article: Article, headline: str) -> tuple[Statement, ...]:
    sources = ((part, _source(article, part[0])) for part in re.finditer(r"[^;\s][^;]*", headline))
    return tuple(Statement(part.span(), (found.start, found.end)) for part, found in sources)


def passage_for(article: Article, headline: str) -> Passage:
    """The opening, and the later sentences that have what the headline says and it lacks."""
    starts = {start for start, _ in passage_of(article, [0]).spans}
    opening = [sentence.index for sentence in article.sentences if sentence.start in starts]
    held = [stems for _, stems in plain_sentences(article)]
    words = content(tokens_of(headline))
    scores = sentence_scores(article, words)
    later = [_source(article, part).index for part in headline.split(";")]
    later = [index for index in dict.fromkeys(later) if index not in opening]
    for index in sorted(range(len(held)), key=lambda index: -scores[index]):
        if scores[index] <= 1 or len(later) >= BEST_SENTENCES:
            break
        read = frozenset().union(*(held[n] for n in (*opening, *later)))
        lacking = [stems for word in words if not (stems := stems_of(word.lower)) & read]
        if any(stems & held[index] for stems in lacking):
            later.append(index)
    return passage_of(article, later or [0])


def _source(article: Article, statement: str) -> Sentence:
    scores = sentence_scores(article, content(tokens_of(statement)))
    return article.sentences[scores.index(max(scores))]
