"""Notice text that is all in one case, or has no punctuation."""

from headgen.article.cleaning.typography import ends_sentence

SENTENCE_WORDS, LONGEST_SENTENCE = 12, 70
_FEWEST_WORDS = 4  # fewer may be a name
_UNPUNCTUATED = 60  # words to a mark


def lacks_case(text: str) -> bool:
    """A transcript may still have "I", or a capital at its start."""
    sample = text[:3000]
    words = sample.split()
    if len(words) < _FEWEST_WORDS:
        return False
    if sample.isupper() or sample.islower():
        return True
    capitals = sum(word[0].isupper() and word.partition("'")[0] != "I" for word in words[1:])
    if capitals <= len(words) // 100:
        return lacks_stops(sample)
    return sum(map(str.isupper, words)) > 20 * sum(map(str.islower, words)) + len(words) // 2


def is_shouted(paragraph: str) -> bool:
    """A whole sentence in capitals, as some papers open a story."""
    is_long = paragraph.count(" ") >= 2 * _FEWEST_WORDS
    return is_long and paragraph.isupper() and paragraph.isascii() and paragraph.endswith(".")


def lacks_stops(text: str) -> bool:
    sample = text[:3000]
    marks = sum(sample.count(mark) for mark in (". ", ".\n", ", ", "? ", "! "))
    words = len(sample.split())
    least = LONGEST_SENTENCE if ends_sentence(sample) else SENTENCE_WORDS
    return words >= least and marks <= words // _UNPUNCTUATED
