"""Choose an archive's rows: some to learn from, and others to try the result on."""

import hashlib
import json
import random
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from headgen.article import Article
from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.realizers.writer.reader import LONGEST

FEWEST_ROWS = 20
HELD_OUT = 200  # by default, or a tenth of a smaller archive
NOT_ENGLISH = "with no English story"
_BARE = "with no headline"
_ALIKE = 200  # letters; two stories that open with the same are one story


@dataclass(frozen=True)
class Story:
    id: str
    text: str
    headline: str


@dataclass(frozen=True)
class Archive:
    learning: list[Story]
    held_out: list[Story]
    left_out: Counter[str]  # rows, by reason

    def fingerprint(self) -> str:
        parts = [[vars(story) for story in part] for part in (self.learning, self.held_out)]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def split(rows: Iterable[Row], held_out: int | None, most: int | None) -> Archive:
    """The same rows give the same split. No story or headline is on both sides."""
    stories, left_out = _stories(rows)
    _check_enough(len(stories), left_out)
    wanted = held_out or min(HELD_OUT, len(stories) // 10)
    if wanted > len(stories) // 2:
        raise HeadgenError(f"--held-out may be up to half of the {len(stories):,} usable rows.")
    random.Random(0).shuffle(stories)
    tried: list[Story] = []
    while stories and len(tried) < wanted:
        story = stories.pop()
        if english_article(story):
            tried.append(story)
        else:
            left_out[NOT_ENGLISH] += 1
    _check_enough(len(stories) + len(tried), left_out)
    return Archive(stories[:most], tried, left_out)


def english_article(story: Story) -> Article | None:
    try:
        article = Article(story.text)
    except HeadgenError:
        return None
    return article if article.language == "en" else None


def counted(left_out: Counter[str]) -> str:
    return ", ".join(f"{count:,} {reason}" for reason, count in left_out.most_common())


def _check_enough(usable: int, left_out: Counter[str]) -> None:
    if usable < FEWEST_ROWS:
        reasons = f" Left out: {counted(left_out)}." if left_out else ""
        advice = " Name the headlines' column with --reference-column." if _BARE in left_out else ""
        raise HeadgenError(
            f"The archive has {usable} usable rows, and needs {FEWEST_ROWS}.{reasons}{advice}"
        )


def _stories(rows: Iterable[Row]) -> tuple[list[Story], Counter[str]]:
    stories: list[Story] = []
    left_out: Counter[str] = Counter()
    seen: set[str] = set()
    for row in rows:
        headline = " ".join(row.references[0].split()) if row.references else ""
        text = _without_headline(row.text, headline)
        marks = {_letters(text)[:_ALIKE], _letters(headline)}
        if row.error:
            left_out["that cannot be read"] += 1
        elif not _letters(headline):
            left_out[_BARE] += 1
        elif len(headline) > LONGEST:
            left_out[f"with a headline of over {LONGEST} characters"] += 1
        elif marks & seen:
            left_out["that repeat a story or a headline"] += 1
        else:
            stories.append(Story(str(row.id), text, headline))
            seen |= marks
    return stories, left_out


def _without_headline(text: str, headline: str) -> str:
    """Many archives repeat it as the first line, from which a writer would learn only to copy."""
    first, _, rest = text.lstrip().partition("\n")
    return rest if _letters(first) == _letters(headline) else text


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text[: 5 * _ALIKE].casefold())
