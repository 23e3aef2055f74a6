"""Names and terms from Wikidata's titles, without those that would swallow ordinary words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import chain, groupby

from headgen.language.hindi.function_words import FUNCTION_WORDS
from headgen.language.hindi.itrans import itrans
from headgen.language.hindi.lexicon import MAX_PHRASE
from headgen.training.hindi.english import News
from headgen.training.hindi.entries import Entries
from headgen.training.hindi.evidence import Sense

Meanings = Callable[[str], set[str]]  # a Hindi word's translations that are not names

_PLAIN = re.compile(r"[A-Za-zÀ-ɏ][\w .'’-]*")
_SOUNDS = str.maketrans("cqzfx", "kkjpk", "aeiouyhwv")
_RARE = 50  # uses in the corpus
_MIN_BEARERS = 2  # people with a surname
_USES_PER_BEARER = 250  # in the corpus; a commoner word is an ordinary one first


def sounds_alike(hindi: str, english: str, least: float = 0.75) -> bool:
    return SequenceMatcher(None, _consonants(itrans(hindi)), _consonants(english)).ratio() >= least


def _consonants(latin: str) -> str:
    letters = re.sub("[^a-z]", "", latin.lower()).translate(_SOUNDS).replace("m", "n")
    return "".join(letter for letter, _ in groupby(letters))


def usable_titles(
    rows: Iterable[tuple[str, str]], meanings: Meanings, news: News
) -> Iterator[tuple[str, Sense]]:
    for key, title in rows:
        words, title = key.split(), title.partition(", ")[0]
        if len(words) == 1:
            title = _named_part(key, title)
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


def _named_part(word: str, title: str) -> str:
    """A word that spells only "Supaul" of "Supaul district" means only that."""
    if sounds_alike(word, title, least=0.9):
        return title
    return next((part for part in title.split() if sounds_alike(word, part, least=0.9)), title)


def _is_phrase(words: list[str], english: list[str], meanings: Meanings, news: News) -> bool:
    """A title must translate or spell its words. A film's title only spells ordinary ones."""
    content = [word for word in words if word not in FUNCTION_WORDS]
    if len(content) == len(words) and sounds_alike("".join(words), "".join(english)):
        is_ordinary = all(meanings(word) for word in words)
        return not is_ordinary or news.frequency(" ".join(english)) > 0
    if sum(word not in ("of", "and", "for", "the") for word in english) != len(content):
        return False
    stems = {word.lower()[:4] for word in english}
    return ("of" not in english or len(content) > 2) and all(
        stems & {part[:4] for meaning in meanings(word) for part in meaning.split()}
        or any(sounds_alike(word, other) for other in english)
        or (len(content) > 2 and not meanings(word))
        for word in content
    )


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
) -> tuple[set[str], set[str]]:
    """The words that are given names, and those that are surnames."""

    def established(parts: Iterable[tuple[str, str]], least: int) -> set[str]:
        bearers = Counter(word for word, name in parts if not news.is_common(name))
        return {
            word
            for word, count in bearers.items()
            if count >= least
            and word not in FUNCTION_WORDS
            and corpus[word] < _USES_PER_BEARER * count
            and (count > least or not meanings(word) or corpus[word] < _RARE)
        }

    listed = list(names)
    surnames = established((parts[-1] for parts in listed), _MIN_BEARERS)
    given = (part for parts in listed if parts[-1][0] in surnames for part in parts[:-1])
    return established(given, 1), surnames


def add_titles(
    entries: Entries, rows: Iterable[tuple[str, str]], corpus: Counter[str], news: News
) -> tuple[set[str], set[str]]:
    """Vote for the titles and for the words of names. Returns given names and surnames."""
    usable = list(usable_titles(rows, entries.meanings, news))
    names = list(name_parts(usable))
    given, surnames = personal_names(names, entries.meanings, corpus, news)
    personal = given | surnames
    for key, sense in usable:
        entries.add(key, {sense: 1}, 0.7 if entries.meanings(key) else 3, "title")
    for word, name in chain.from_iterable(names):
        if not news.is_common(name) and (word in personal or not entries.meanings(word)):
            entries.add(word, {(name, "name"): 1}, (news.frequency(name) + 1) ** 0.2, "title")
    return given, surnames


def name_rows(entries: Entries, given: set[str], surnames: set[str]) -> dict[str, str]:
    """The best spelling of each given name, under "X *", and of each surname, under "* X"."""
    rows = {}
    for pattern, words in (("{} *", given), ("* {}", surnames)):
        for word in words:
            votes = entries.votes.get(word, {})
            names = [s for s in votes if s[1] == "name" and sounds_alike(word, s[0])]
            if names:
                rows[pattern.format(word)] = max(names, key=votes.__getitem__)[0]
    return rows
