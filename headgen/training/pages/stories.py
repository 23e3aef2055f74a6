"""Stories from the corpora, parted from the captions and residue that their scrapers left in."""

import json
import lzma
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from headgen.article.cleaning.typography import ends_sentence, normalise, paragraphs_of

NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+|(?<=[a-z] )[A-Z][a-z]{3,}(?<!day)\b")
_CREDITED = re.compile(
    r'(.{25,400}?[a-z\d]{2}\."?) (?:\([^()]*(?:/|Photo|Getty|Reuters)[^()]*\)|REUTERS/.*'
    r"|(?:Photograph|Photo|Credit): .*|\| .*/.*|[\w .-]{3,40}/(?:AP|AFP|Getty|Reuters).{0,40})"
)
_RESIDUE = re.compile(
    r"(?i:photo|getty|caption|subscri|sign up|newsletter|click here|editor's note|https?:|@"
    r"|follow (?:us|him|her)|all rights|contributed|browser|cookies|this (?:story|article)"
    r"|pictured|advertis)|[|<>{}]|/ ?(?:AP|AFP|Reuters)|REUTERS|^FILE|^[(\[]"
    r"|^(?i:read|related|watch|also|see also).{0,6}:|, (?:left|right|center),"
    r"| (?:speaks|arrives|attends|poses|listens|is seen) (?:at|to|during|for|in)"
)
_HINDI_STORIES = 2500


@dataclass(frozen=True)
class Story:
    headline: str  # Hindi stories have none
    paragraphs: list[str]
    captions: list[str]  # without their credits


def story_of(text: str, headline: str) -> Story | None:
    """None unless it plainly opens with its lead, once its captions are out."""
    lines = paragraphs_of(normalise(text))
    captions = [found[1] for line in lines if (found := _CREDITED.fullmatch(line))]
    lines = [line for line in lines if not _CREDITED.fullmatch(line)]
    if not lines or not _is_prose(lines[0]):
        return Story("", [], captions) if captions else None
    headline = " ".join(normalise(re.sub("[<>{}]", "", headline)).split())
    return Story(headline, list(filter(_is_prose, lines)), captions)


def read_stories(data: Path) -> Iterator[Story]:
    for name, most in [
        ("en/train_allsides.jsonl.xz", None),
        ("en/train_inshorts.jsonl.xz", None),
        ("en/teaching_fiction.jsonl", None),
        ("hi/corpus_ddnews.jsonl.xz", _HINDI_STORIES),
    ]:
        path = data / name
        with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as lines:
            for row in map(json.loads, islice(lines, most)):
                if story := story_of(row["text"], next(iter(row["references"]), "")):
                    yield story


def _is_prose(line: str) -> bool:
    return (ends_sentence(line) or line[-1] == ":") and not _RESIDUE.search(
        line[:70] + line[70:][-70:]
    )
