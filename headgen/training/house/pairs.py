"""A story as the writer will read it, with its headline as the writer would write it."""

import re
from typing import TypedDict

from headgen.article.cleaning.truecasing import restore
from headgen.article.passage import BEST_SENTENCES, passage_of, plain
from headgen.models.store import judge_model
from headgen.training.house.archive import Story, english_article

_SMALL_WORD = 3  # letters; title case may leave such a word in lower case
_WORD = re.compile(r"[^\W\d_]+")
_INSIDE_A_SENTENCE = re.compile(r"(?<=[\w,;][ .-])(?<!\. )[^\W\d_]+")


class Pair(TypedDict):
    passage: str
    headline: str  # in sentence case
    had_capitals: bool  # it came in title case, or all in capitals
    true: float  # the judge's probability that the passage supports it


def pair_of(story: Story) -> Pair | None:
    if (article := english_article(story)) is None:
        return None
    passage = passage_of(article, range(min(BEST_SENTENCES, len(article.sentences)))).text
    headline = plain(story.headline)
    if had_capitals := has_capitals(headline, passage):
        headline = in_sentence_case(headline, passage)
    [judgement] = judge_model().judge(passage, [headline])
    return Pair(passage=passage, headline=headline, had_capitals=had_capitals, true=judgement.true)


def has_capitals(headline: str, passage: str) -> bool:
    """Whether it gives one to most of its longer words that are no names."""
    common = {word for word in _WORD.findall(in_sentence_case(headline, passage)) if word.islower()}
    words = [word for word in _WORD.findall(headline)[1:] if word.lower() in common]
    longer = [word for word in words if len(word) > _SMALL_WORD]
    return headline.isupper() or 2 * sum(word[0].isupper() for word in longer) > len(longer)


def in_sentence_case(headline: str, passage: str) -> str:
    """The writer knows a name by its capital, so it learns in sentence case.

    A word is written as it is inside the passage's sentences, or else as it usually is.
    """
    forms = {word.lower(): word for word in sorted(_INSIDE_A_SENTENCE.findall(passage))}
    [usual] = restore([headline], punctuate=False)
    cased = _WORD.sub(lambda word: forms.get(word[0].lower(), word[0]), usual)
    return cased[0].upper() + cased[1:] if cased.split()[0].islower() else cased
