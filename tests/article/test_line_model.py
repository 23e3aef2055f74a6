"""Captions, press releases and corrections by hand."""

from random import Random

import numpy as np
import pytest

from headgen import Article, HeadgenError
from headgen.article.cleaning.lines.model import LineModel
from headgen.training.pages import train
from headgen.training.pages.phrasebook import Phrasebook
from headgen.training.pages.retelling import retold
from headgen.training.pages.stories import Story, story_of

HEADLINE = "Orla hospital to close its maternity ward"
LEAD = "Orla General Hospital will close its maternity ward in June, its board said on Thursday."
REST = [
    "The board's chair, Nadia Ferrant, said the hospital could not find enough midwives.",
    "About 400 babies were born on the ward last year. The nearest other ward is an hour away.",
    "Unions said they would ask the health minister to overturn the decision.",
]
STORY = "\n\n".join([LEAD, *REST])
CAPTIONS = [
    "Nadia Ferrant explains the decision to staff at Orla General Hospital on Thursday.",
    "Midwives link arms outside the hospital in Orla on March 3.",
    "The maternity wing of Orla General Hospital in 2024.",
    "Nadia Ferrant, left, tours the ward with a nurse. (Jo Penn / Orla Beacon)",
    "Nadia Ferrant says the ward cannot be staffed safely. (Coast Radio: Jo Penn)",
]


@pytest.mark.parametrize("top", ["", f"{HEADLINE}\n", f"{HEADLINE}\nBy Jo Penn\nMay 4, 2026\n"])
@pytest.mark.parametrize("caption", CAPTIONS)
def test_a_caption_is_set_aside(top, caption):
    article = Article(f"{top}{caption}\n{STORY}".replace("\n", "\n\n"))
    assert article.text == STORY
    assert (article.set_aside[-1].kind, article.set_aside[-1].text) == ("caption", caption)


@pytest.mark.parametrize(
    "lead",
    [
        "Divers found 2 1/2 tons in the dock.",
        "A harbour town faces a hard winter.",
        "Nurses shut the ward in Orla on Friday.",
        "Nadia Ferrant quit as chair on Monday.",
    ],
)
def test_a_short_lead_is_no_caption(lead):
    assert Article("\n\n".join([lead, *REST])).paragraphs[0] == lead


@pytest.mark.parametrize("caption", CAPTIONS)
def test_a_lone_line_is_the_story_whatever_it_reads_like(caption):
    assert Article(caption).text == caption


@pytest.mark.parametrize(
    "dateline",
    [
        "ORLA, Maine, May 4, 2026 /PRNewswire/ -- ",
        "ORLA, Maine & BOSTON--(BUSINESS WIRE)--",
        "Orla, May 04, 2026 (GLOBE NEWSWIRE) -- ",
        "ORLA, ME / ACCESSWIRE / May 4, 2026 / ",
        "ORLA and BOSTON, May 4, 2026 /PRNewswire-PRWeb/ -- ",
    ],
)
def test_a_press_release_gives_its_news(dateline):
    news = "today announced that it will build a battery plant in Orla."
    quote = '"The plant will employ 300 people," said Nadia Ferrant, the chief executive of Tallis.'
    lines = [
        "For immediate release",
        "Media contact: Jo Penn, (207) 555-0190, jo@example.net",
        "Tallis to Build Battery Plant in Orla",
        f'{dateline}Tallis Corp. (NYSE: TLS) ("Tallis" or the "Company") {news}',
        quote,
        "About Tallis",
        "Tallis makes batteries for buses in six countries.",
        "###",
    ]
    article = Article("\n\n".join(lines))
    assert article.paragraphs == (f"Tallis Corp. {news}", quote)
    assert article.old_headline == lines[2]
    assert {"contact", "dateline", "boilerplate"} <= {aside.kind for aside in article.set_aside}


def test_any_paragraph_can_be_set_aside_by_hand():
    article = Article(f"ORLA (AP) -- {STORY}", set_aside=[LEAD, REST[1]])
    assert article.paragraphs == (REST[0], REST[2])
    assert [aside.text for aside in article.set_aside if aside.kind == "by hand"] == [LEAD, REST[1]]


def test_setting_everything_aside_is_an_error():
    with pytest.raises(HeadgenError, match="set aside"):
        Article(LEAD, set_aside=LEAD)


def test_a_template_draws_choices_and_slots():
    phrases = Phrasebook({"byline": ["<By|By> {person}"]}).with_values(person=["Jo Penn"])
    assert phrases.draw("byline", Random(0)) == "By Jo Penn"


def test_a_corpus_story_is_parted_from_its_caption():
    story = story_of(f"{CAPTIONS[0]} (Jo Penn/Reuters)\n\n{STORY}", HEADLINE)
    assert story == Story(HEADLINE, [LEAD, *REST], [CAPTIONS[0]])


def test_a_sentence_is_retold_as_a_caption():
    lines = ["Nadia Ferrant met staff in Orla, and left.", "Nadia Ferrant said so in Orla."]
    assert list(retold([Story(HEADLINE, lines, [])])) == ["Nadia Ferrant meets staff in Orla."]


def test_training_gives_a_table_of_plain_arrays():
    lines = [
        LEAD,
        *REST,
        "Nadia Ferrant met the midwives in Orla, and they thanked the staff.",
        "She blames the rules for midwives, which were changed in May after talking to them.",
    ]
    table = train([Story(HEADLINE, lines, [])] * 60, buckets=1024)
    assert all(np.issubdtype(array.dtype, np.number) for array in table.values())
    assert LineModel(table).probabilities(lines).sum(axis=1) == pytest.approx(1, abs=1e-4)
