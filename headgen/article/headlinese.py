"""Tell a story's old headline from its first sentence, by wording alone."""

import re
from collections.abc import Iterable

from headgen.article.common_words import ENGLISH, HINDI
from headgen.article.typography import ends_sentence

_DAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
_DATED = re.compile(rf"\b(?:{_DAY}|yesterday|today|last (?:night|week|month))\b")
_REFERS_BACK = re.compile(r"(?:\"|(?:He|She|It|They|His|Her|Its|Their|But|And|That|So)\b)")
_TELLS_PAST = re.compile(
    r"\b(?:said|was|were|had|did|(?:has|have) (?:been|\w+ed|\w+en|won|lost)|fell|rose|took|came"
    r"|went|began|became|gave|broke|sank|ran|grew|died|knew|saw|got"
    r"|\w{2,}[^e]ed (?:the|a|an|its|his|her|their|that))\b|(?:है|हैं|था|थी|थे)\W*$"
)
_OPENS_SENTENCE = re.compile(r"\"?(?:The|An?|It|He|She|They|I|We|You|There|This|That|On|In|Here)\b")
_ARTICLE = re.compile(r"\b(?:the|an?)\b")
_AUXILIARY = re.compile(r"\b(?:is|are|will|has|have)\b|'(?:s|re) ")
_PRESENT = re.compile(r"\w (?:[a-z]+[^su'\W]s|to) \w")
_ASKS = re.compile(r"(?:Why|How|What|Who|Is|Are|Can|Will|Does|Could|Should) ")
_PERFECT = re.compile(r"\b(?:was|were|ha(?:s|ve|d) (?:been|\w+ed))\b")
_COMMON = ENGLISH | HINDI


def stems(text: str) -> set[str]:
    words = (word.strip("\"'.,:;!?()।") for word in text.lower().replace("-", " ").split())
    return {word[:4] for word in words if len(word) > 2 and word not in _COMMON}


def share_told(line: str, story: set[str]) -> float:
    """How much of a line's wording is among the stems of the story."""
    own = stems(line)
    return len(own & story) / max(1, len(own))


def is_dated(paragraph: str) -> bool:
    return bool(_DATED.search(paragraph))


def refers_back(paragraph: str) -> bool:
    return bool(_REFERS_BACK.match(paragraph))


def tells_past(paragraph: str) -> bool:
    return bool(_TELLS_PAST.search(paragraph))


def headline_score(line: str, following: Iterable[str]) -> float:
    """Roughly the log-odds of a headline. `following` are the next paragraphs."""
    asks = line.rstrip("\"'").endswith("?")
    ending = -6 if line.endswith(":") else -1.5 if asks else -4 if ends_sentence(line) else 0
    # To lose a first sentence is the worse mistake.
    if not asks and (_PERFECT.search(line) or (ending and (tells_past(line) or " " not in line))):
        ending -= 2
    return ending + sum(weight * sign for weight, sign in _signs(line, [*following, ""]))


def _signs(line: str, after: list[str]) -> list[tuple[float, float]]:
    """Weights are rounded from a logistic regression of headlines against first sentences."""
    words = line.split()
    long_words = [word for word in words if len(word) > 3 and word[0].isalpha()]
    is_title = len(words) > 3 and len(long_words) >= 3 and all(map(str.istitle, long_words))
    return [
        (0.9, 1),
        (2.7, is_title),
        (-0.3, min(max(len(words), 10), 26) - 10),
        (0.1, len(words) < 5),
        (4.6, share_told(line, stems(" ".join(after)))),
        (-0.8, min(2, len(_ARTICLE.findall(line)))),
        (-0.2, bool(_PRESENT.search(line))),
        (2.7, ": " in line),
        (2.7, bool(_ASKS.match(line))),
        (-1.4, tells_past(line)),
        (-2.0, is_dated(line)),
        (-0.7, not is_title and bool(_OPENS_SENTENCE.match(line))),
        (-0.5, bool(_AUXILIARY.search(line))),
        (-1.0, refers_back(after[0])),
        (1.1, is_dated(after[0])),
    ]
