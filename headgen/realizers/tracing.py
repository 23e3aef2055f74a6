"""Where in the article the words of a freely written headline stand."""

import re
from collections.abc import Iterator

from headgen.article import Article, Sentence
from headgen.headline import Piece

GENERATED = "written by the model"

_WORD_OR_MARK = re.compile(r"\w+(?:[.,]\d+)*|\S")


def traced(text: str, article: Article, sentence: Sentence) -> Iterator[Piece]:
    """Find each word in the sentence, after the last one found if it can, or else in the article.

    A mark counts as copied only straight after the last word found.
    """
    end = sentence.start + len(sentence.text)
    position = sentence.start
    for word in _WORD_OR_MARK.finditer(text):
        glued = word.start() > 0 and text[word.start() - 1] != " "
        if word[0][0].isalnum():
            whole = rf"(?<!\w)(?!(?<=\d[.,])\d)({re.escape(word[0])})(?!\w|(?<=\d)[.,]\d)"
            same = re.compile(whole, re.IGNORECASE)
            found = (
                same.search(article.text, position, end)
                or same.search(article.text, sentence.start, end)
                or same.search(article.text)
            )
        else:
            found = re.compile(rf" ?({re.escape(word[0])})").match(article.text, position)
        if found:
            position = found.end()
            yield Piece(word[0], found.span(1), glued)
        else:
            yield Piece(word[0], None, glued, GENERATED)
