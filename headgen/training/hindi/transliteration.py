"""Build the spelling model and the list of English words that transliteration matches."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from headgen import wordnet
from headgen.language.hindi.script import LETTERS
from headgen.language.hindi.spelling_model import END, ORDER, START, History
from headgen.language.hindi.tables import write_rows
from headgen.language.hindi.transliteration import SPELLING_TABLE, WORD_TABLE
from headgen.training.hindi import sources
from headgen.training.hindi.english import News, news_texts
from headgen.training.hindi.letter_alignment import align, learn_chances

Pairs = Sequence[tuple[str, str]]
Steps = list[tuple[str, str]]

_HINDI, _LATIN = re.compile(f"[{LETTERS}]+"), re.compile("[A-Za-z]{2,}")
_EM_SAMPLE = 4  # every fourth pair is enough to learn the letters
_LEAST_FIT = -2.8  # mean log probability of a sound; below it, a title's word is a translation
_NO_TYPO = 10  # uses of a lower-case word that WordNet lacks
_DISCOUNT = 0.85
_MOST_CHOICES, _CHOICE_DEPTH = 12, 8.0


def build(data: Path, out: Path) -> None:
    titles = title_words(sources.pairs(data, "lexicon_wikititles"))
    steps = aligned(sources.pairs(data, "translit_dakshina"), titles)
    write_rows(out / SPELLING_TABLE, spelling_rows(steps))
    write_rows(out / WORD_TABLE, word_rows(read_news(data), (latin for _, latin in titles)))


def title_words(titles: Pairs) -> list[tuple[str, str]]:
    """Words paired by position in titles of equal length. Many are translations."""
    split = ((hindi.split(), english.replace(",", "").split()) for hindi, english in titles)
    words = (zip(left, right, strict=True) for left, right in split if len(left) == len(right))
    pairs = dict.fromkeys(chain.from_iterable(words))
    return [(h, e) for h, e in pairs if _HINDI.fullmatch(h) and _LATIN.fullmatch(e)]


def aligned(romanised: Pairs, titles: Pairs) -> list[Steps]:
    chances = learn_chances(romanised[::_EM_SAMPLE])
    paths = (align(hindi, latin.lower(), chances) for hindi, latin in (*romanised, *titles))
    return [steps for fit, steps in paths if fit > _LEAST_FIT]


def spelling_rows(words: Iterable[Steps]) -> dict[str, str]:
    """Interpolated Kneser-Ney, in the form that `SpellingModel` reads."""
    rows = {}
    chances: dict[tuple[History, str], dict[str, float]] = {}
    for history, counts in sorted(_counts(words).items(), key=lambda item: len(item[0])):
        total, discount = counts.total(), _DISCOUNT if history else 0.0
        left = discount * len(counts) / total
        for sound in {sound for sound, _ in counts}:
            shorter = chances[history[1:], sound] if history else {}
            seen = {text: count - discount for (s, text), count in counts.items() if s == sound}
            chances[history, sound] = row = {
                text: seen.get(text, 0) / total + left * shorter.get(text, 0)
                for text in shorter or seen
            }
            if len(history) < ORDER - 1 or sum(seen.values()) > 1:
                rows[" ".join((*history, sound))] = _choices(row)
        if history and total > 1:
            rows[" ".join((*history, "*"))] = f"{math.log(left):.1f}"
    return rows


def _counts(words: Iterable[Steps]) -> dict[History, Counter[tuple[str, str]]]:
    """The longest histories count occurrences; shorter ones count distinct longer histories."""
    counts: dict[History, Counter[tuple[str, str]]] = defaultdict(Counter)
    for steps in words:
        history: History = (START,)
        for step in (*steps, (END, "")):
            for start in range(len(history) + 1):
                counts[history[start:]][step] += 1
                if counts[history[start:]][step] > 1:
                    break
            history = (*history, "".join(step))[1 - ORDER :]
    return counts


def _choices(chances: dict[str, float]) -> str:
    costs = sorted(((math.log(chance), text) for text, chance in chances.items()), reverse=True)
    kept = (pair for pair in costs[:_MOST_CHOICES] if pair[0] > costs[0][0] - _CHOICE_DEPTH)
    return " ".join(f"{text} {cost:.1f}" for cost, text in kept)


def read_news(data: Path) -> News:
    politics = sources.stories(data / "en" / "train_allsides.jsonl.xz")
    translated = (english for _, english in sources.parallel(data))
    return News(chain(news_texts(data), politics, translated), tagged=())


def word_rows(news: News, title_words: Iterable[str]) -> dict[str, str]:
    """Each word of a title or seen twice in the news, with its usual capitals and its count."""
    written = {word: word for word, count in news.counts.items() if count > 1}
    written |= {word.lower(): word for word in title_words if word.lower() not in written}
    cased = {word: _cased(news, form) for word, form in written.items() if _LATIN.fullmatch(word)}
    return {
        word: f"{form} {news.counts[word] + 1}"
        for word, form in cased.items()
        if not form.islower() or news.counts[word] >= _NO_TYPO or wordnet.synsets(word)
    }


def _cased(news: News, word: str) -> str:
    """A word seen only at the start of sentences is most likely a name."""
    cased = news.cased(word)
    return cased.capitalize() if cased.islower() and not news.is_common(word) else cased
