"""Give capitals back to text that is all in one case, and stops to a transcript that has none."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from headgen.article.cleaning.letter_case import LONGEST_SENTENCE, SENTENCE_WORDS
from headgen.article.cleaning.typography import BULLET, ends_sentence
from headgen.article.cleaning.writing_model import CAPITAL, COMMA, STOP, TOKEN, writing_model
from headgen.article.sentences.splitting import ends_in_abbreviation

_USUAL, _SPREAD = 25, 0.45  # a sentence's words, as a log-normal distribution
_STOP_BONUS = 0.5  # log-odds
_STOP = re.compile(r"""[.!?]["')\]]{0,3} ["'(\[]{0,3}$""")
_SURE_OPENERS = frozenset("The He She It They We But However".split())  # after "U.S." or "Inc."


def restore(paragraphs: Sequence[str], punctuate: bool) -> Iterator[str]:
    texts = [paragraph.lower() for paragraph in paragraphs]
    tokens = [list(TOKEN.finditer(text)) for text in texts]
    odds = iter(writing_model().odds([token[0] for found in tokens for token in found]).tolist())
    for text, found in zip(texts, tokens, strict=True):
        rows = list(islice(odds, len(found)))
        yield _rewritten(text, found, rows, punctuate and len(found) >= SENTENCE_WORDS)


def _rewritten(
    text: str, tokens: Sequence[re.Match[str]], odds: Sequence[list[float]], punctuate: bool
) -> str:
    stops = _sentence_ends([row[STOP] for row in odds]) if punctuate else set()
    written, position, before = [], 0, ""
    for index, token in enumerate(tokens):
        gap, word = text[position : token.start()], token[0]
        if gap == " " and index - 1 in stops:
            gap = ". "
        elif gap == " " and punctuate and odds[index - 1][COMMA] > 0:
            gap = ", "
        if word[0].isalpha() and (odds[index][CAPITAL] > 0 or word.partition("'")[0] == "i"):
            word = writing_model().with_capitals(word)
        if index == 0 or (gap == ". " and index - 1 in stops) or _opens_sentence(before, gap, word):
            word = word[0].upper() + word[1:]
        written += [gap, word]
        position, before = token.end(), word
    restored = "".join(written) + text[position:]
    return f"{restored}." if punctuate and not ends_sentence(restored) else restored


def _opens_sentence(before: str, gap: str, word: str) -> bool:
    if gap in (', "', ': "') or BULLET.fullmatch(before + gap):
        return True
    if not _STOP.search(gap[-8:]) or gap in ('?" ', '!" '):
        return False
    abbreviated = gap[0] == "." and (ends_in_abbreviation(before) or gap.startswith(".."))
    return not abbreviated or word.capitalize() in _SURE_OPENERS


def _sentence_ends(odds: Sequence[float]) -> set[int]:
    """The likeliest last words of sentences, given each word's odds and how long sentences are."""
    lengths = np.arange(LONGEST_SENTENCE, 0, -1)
    prior = _STOP_BONUS - np.log(lengths / _USUAL) ** 2 / (2 * _SPREAD**2)
    best, starts = np.zeros(len(odds) + 1), [0]
    for end, stop in enumerate(odds, 1):
        first = max(0, end - LONGEST_SENTENCE)
        scores = best[first:end] + prior[first - end :]
        starts.append(first + int(scores.argmax()))
        best[end] = scores.max() + stop
    ends, end = set(), len(odds)
    while end := starts[end]:
        ends.add(end - 1)
    return ends
