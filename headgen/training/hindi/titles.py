"""Names and terms from Wikidata's titles, without those that would swallow ordinary words."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import groupby

from headgen.hindi.function_words import FUNCTION_WORDS
from headgen.hindi.itrans import itrans
from headgen.hindi.lexicon import MAX_PHRASE
from headgen.training.hindi.english import News
from headgen.training.hindi.evidence import Sense

Meanings = Callable[[str], set[str]]  # a Hindi word's translations that are not names

_PLAIN = re.compile(r"[A-Za-zÀ-ɏ][\w .'’-]*")
_SOUNDS = str.maketrans("cqzfx", "kkjpk", "aeiouyhwv")
_MIN_BEARERS = 2  # people with a surname
_USES_PER_BEARER = 250  # in the corpus; a commoner word is an ordinary one first


def sounds_alike(hindi: str, english: str) -> bool:
    return SequenceMatcher(None, _consonants(itrans(hindi)), _consonants(english)).ratio() >= 0.75


def _consonants(latin: str) -> str:
    letters = re.sub("[^a-z]", "", latin.lower()).translate(_SOUNDS).replace("m", "n")
    return "".join(letter for letter, _ in groupby(letters))


def usable_titles(
    rows: Iterable[tuple[str, str]], meanings: Meanings, news: News
) -> Iterator[tuple[str, Sense]]:
    for key, title in rows:
        words, title = key.split(), title.partition(", ")[0]
        english = title.split()
        if not _PLAIN.fullmatch(title) or len(words) > MAX_PHRASE or key.isascii():
            continue
        if FUNCTION_WORDS & {words[0], words[-1]} or any(word.isdigit() for word in words):
            continue
        if len(words) == 1 and len(english) > 1 and not sounds_alike(key, title) and meanings(key):
            continue
        if len(words) > 1 and not _is_phrase(words, english, meanings, news):
            continue
        is_term = title[1:].islower() and news.is_common(english[0])
        yield key, (title.lower(), "noun") if is_term else (title, "name")


def _is_phrase(words: list[str], english: list[str], meanings: Meanings, news: News) -> bool:
    """A title must translate or spell its words. A film's title only spells ordinary ones."""
    stems = {word.lower()[:4] for word in english}
    content = [word for word in words if word not in FUNCTION_WORDS]
    translated = [
        word
        for word in content
        if stems & {part[:4] for meaning in meanings(word) for part in meaning.split()}
    ]
    if len(english) > len(words) + 2:
        return False
    if 2 * len(translated) >= len(content):
        return len(translated) == len(content) or len(english) >= len(content)
    if len(content) < len(words):
        return False
    spelled = sounds_alike("".join(words), "".join(english))
    if not all(meanings(word) for word in words):
        return spelled or len(english) >= len(words)
    return spelled and news.frequency(" ".join(english)) > 0


def name_parts(titles: Iterable[tuple[str, Sense]]) -> Iterator[list[tuple[str, str]]]:
    """The words of names that are spelled one for one, each with its English."""
    for key, (title, pos) in titles:
        words, english = key.split(), title.split()
        if pos == "name" and 1 < len(words) == len(english) <= 3:
            parts = list(zip(words, english, strict=True))
            if all(name.istitle() and sounds_alike(word, name) for word, name in parts):
                yield parts


def personal_names(
    names: Iterable[list[tuple[str, str]]], meanings: Meanings, corpus: Counter[str], news: News
) -> tuple[dict[str, str], dict[str, str]]:
    """Given names and surnames, each with its commonest spelling."""
    listed = [parts for parts in names if not news.is_common(parts[-1][1])]

    def commonest(parts: Iterable[tuple[str, str]], least: int) -> dict[str, str]:
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        for word, name in parts:
            spellings[word][name] += 1
        return {
            word: found.most_common(1)[0][0]
            for word, found in spellings.items()
            if found.total() >= least
            and word not in FUNCTION_WORDS
            and not news.is_common(found.most_common(1)[0][0])
            and (corpus[word] < _USES_PER_BEARER * found.total())
            and (found.total() > least or not meanings(word) or corpus[word] < 50)
        }

    surnames = commonest((parts[-1] for parts in listed), _MIN_BEARERS)
    given = (part for parts in listed if parts[-1][0] in surnames for part in parts[:-1])
    return commonest(given, 1), surnames
