"""How fast cleaning is, and how often it finds the lead of a page that training never saw."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from benchmarks.inputs import USUAL, Inputs
from benchmarks.meters import median
from benchmarks.table import Figure
from headgen import Article
from headgen.training.pages.phrasebook import Phrasebook
from headgen.training.pages.stories import NAME, Story, story_of

_PAGES_A_STORY = 3
_TAIL = 30  # characters by which a lead is known, with or without its dateline


def pages(files: Sequence[Path]) -> Iterator[tuple[str, Story]]:
    """Of every other story. The rest are free for trying out a change."""
    rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    found = (story_of(row["text"], row["references"][0]) for row in rows[::2])
    stories = [story for story in found if story and story.paragraphs]
    furniture = Phrasebook.read(Path(__file__).with_name("unseen_pages.txt"))
    rng = Random(0)
    for story in stories * _PAGES_A_STORY:
        names = NAME.findall(" ".join(story.paragraphs[:4]))
        phrases = furniture.with_values(
            title=[story.headline],
            summary=[" ".join(story.paragraphs[-1].split()[:20]).strip('.,"') + "."],
            other=[other.headline for other in rng.sample(stories, 5)],
            person=[name for name in names if " " in name] or ["{snapper}"],
            place=[name for name in names if " " not in name] or ["Kelby"],
            STORY=["\n\n".join(story.paragraphs)],
        )
        parts = phrases.draw("layout", rng).split()
        yield "\n\n".join(phrases.draw(part, rng) for part in parts), story


def outcome(text: str, story: Story) -> tuple[bool, bool]:
    """Whether the true lead comes first, and whether it was set aside."""
    article = Article(text)
    tail = Article(story.paragraphs[0]).text[-_TAIL:]
    return tail in article.paragraphs[0], tail not in article.text


def measure(inputs: Inputs) -> Iterator[Figure]:
    yield Figure(
        f"clean and split {USUAL} words",
        [median(Article, inputs.texts(USUAL, 21))],
        "ms CPU",
        most=10,
    )
    files = [inputs.file(f"en/dev_{name}.jsonl") for name in ("allsides", "wikinews")]
    if outcomes := [outcome(*page) for page in pages(list(filter(None, files)))]:
        leads, lost = (100 * sum(column) / len(outcomes) for column in zip(*outcomes, strict=True))
        yield Figure("unseen pages", [len(outcomes)])
        yield Figure("another line leads", [100 - leads], "%", most=3)
        yield Figure("the lead is set aside", [lost], "%", most=0.5)
