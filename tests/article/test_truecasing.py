from textwrap import fill

import numpy as np
import pytest

from headgen import Article
from headgen.article.cleaning.writing_model import CAPITAL, WritingModel
from headgen.training.truecasing import train

FIRST = (
    "The FBI arrested two men in Chicago on Tuesday after a bank was robbed and a guard was "
    "wounded in the second such raid this year."
)
SECOND = (
    "The men are expected to appear in court next month and could face ten years in prison if "
    "they are found guilty."
)
STORY = f"{FIRST} {SECOND}"
TRANSCRIPT = STORY.lower().replace(",", "").replace(".", "")


@pytest.mark.parametrize(
    "text",
    [
        STORY.upper(),
        STORY.lower(),
        fill(STORY.upper(), 40),
        f"CHICAGO (REUTERS) - {STORY.upper()}",
        f"CHICAGO — {STORY.upper()}",
    ],
)
def test_capitals_are_restored(text):
    assert Article(text).text == STORY


@pytest.mark.parametrize("text", [TRANSCRIPT, fill(TRANSCRIPT, 30), fill(TRANSCRIPT.upper(), 30)])
def test_a_transcript_gets_sentences(text):
    sentences = [sentence.text.replace(",", "") for sentence in Article(text).sentences]
    assert sentences == [FIRST, SECOND]


def test_the_letter_case_can_be_put_back():
    assert Article(STORY.upper(), ["letter case"]).text == STORY.upper()


@pytest.mark.parametrize("text", ["NATO, EU and UN back US plan.", "eBay sold its ticket arm."])
def test_mixed_case_is_left_alone(text):
    assert Article(text).text == text


def test_training_learns_a_name():
    model = WritingModel(train(["We met McLusk today.", "They met friends today."] * 200))
    assert model.with_capitals("mclusk") == "McLusk"
    assert np.argmax(model.odds(["we", "met", "mclusk", "today"])[:, CAPITAL]) == 2


def test_a_lead_in_capitals_gets_the_case_of_the_rest():
    assert Article(f"{FIRST.upper()}\n\n{SECOND}").paragraphs == (FIRST, SECOND)
