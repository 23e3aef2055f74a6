"""The punctuation that still makes sense once words have been deleted from a sentence."""

from collections.abc import Sequence, Set

from headgen.article import Word

_SEPARATORS = frozenset(",;:—–-")
_CLOSERS = {"(": ")", "[": "]", '"': '"', "'": "'"}
_ARTICLES = frozenset({"a", "an", "the"})


def punctuated(words: Sequence[Word], kept: Set[int]) -> list[Word]:
    """The kept words, with each separator whose two neighbours are kept or that starts a kept
    clause, and each pair of brackets or quotes whose whole contents are kept.

    Deleted articles do not count as gaps.
    """
    marks = set()
    previous_kept = False
    separator = None
    opened: list[tuple[Word, list[bool]]] = []  # each with the fate of the words since
    for word in words:
        if not word.is_punct:
            is_kept = word.index in kept
            if not is_kept and word.lower in _ARTICLES:
                continue
            starts_clause = word.pos == "VERB" and word.dep in ("advcl", "conj")
            follows_text = previous_kept or (starts_clause and word.index > min(kept, default=0))
            if separator and follows_text and is_kept:
                marks.add(separator.index)
            previous_kept, separator = is_kept, None
            for _, contents in opened:
                contents.append(is_kept)
        elif word.text in _SEPARATORS:
            separator = word
        elif opened and word.text == _CLOSERS[opened[-1][0].text]:
            opener, contents = opened.pop()
            if contents and all(contents):
                marks |= {opener.index, word.index}
        elif word.text in _CLOSERS:
            opened.append((word, []))
    return [w for w in words if w.index in marks or (w.index in kept and not w.is_punct)]
