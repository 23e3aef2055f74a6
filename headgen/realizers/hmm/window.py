"""The story words that a headline is chosen from, in units that no path may split."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from headgen.article import Article, Sentence, Word
from headgen.language.english.numbers import SCALES
from headgen.realizers.hmm.params import HmmParams

Unit = tuple[Word, ...]

_LONGEST_PHRASE = 3  # words
_MAGNITUDES = frozenset({*SCALES, "percent"})


def window(article: Article, first: int, params: HmmParams) -> list[Unit]:
    """Sentence `first`, or the words from there on. No later sentence is parsed."""
    if params.story_window == "sentence":
        return list(_units(article.sentences[first], params))
    sentences = (_units(sentence, params) for sentence in article.sentences[first:])
    return list(islice(chain.from_iterable(sentences), params.window_words))


def _units(sentence: Sentence, params: HmmParams) -> Iterator[Unit]:
    words = sentence.words
    unit: list[Word] = []
    for word in words:
        if word.is_punct:
            continue
        if unit and not (
            _written_together(unit[-1], word)
            or (params.whole_phrases and _one_phrase(words, unit[-1], word))
        ):
            yield tuple(unit)
            unit = []
        unit.append(word)
    if unit:
        yield tuple(unit)


def _written_together(left: Word, right: Word) -> bool:
    """As in "didn't", "mayor's", "$5" and "8%"."""
    return left.end == right.start or right.leans_left or left.tag == "$"


def _one_phrase(words: Sequence[Word], left: Word, right: Word) -> bool:
    if right.index != left.index + 1:
        return False
    if left.pos == "NUM" and right.lower in _MAGNITUDES:
        return True
    if left.is_name and left.entity_start == right.entity_start and left.pos != "DET":
        name = [w for w in words if w.entity_start == left.entity_start and w.is_content]
        return len(name) <= _LONGEST_PHRASE
    return any(
        word.dep == "neg" and word.head is not None and _spans(word, word.head, right)
        for word in words[max(0, right.index - _LONGEST_PHRASE) : right.index + 1]
    )


def _spans(negation: Word, head: Word, word: Word) -> bool:
    """Whether `word` is the later part of "not yet agreed" or of "is not"."""
    first, last = sorted((negation.index, head.index))
    return first < word.index <= last <= first + _LONGEST_PHRASE
