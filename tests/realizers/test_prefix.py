import pytest

from headgen import HeadgenError, generate


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ({"max_chars": 10}, "Floods"),
        ({"max_chars": 21}, "Floods, ice and hail"),
        ({"max_words": 5}, "Floods, ice and hail cost"),
        ({}, "Floods, ice and hail cost $1,200.50 in the U.S."),
    ],
)
def test_prefix_stops_after_a_whole_word(limit, expected):
    text = "Floods, ice and hail cost $1,200.50 in the U.S."
    assert generate(text, "lead", "prefix", **limit).text == expected


def test_prefix_drops_the_full_stop():
    assert generate("Talks ended at NATO.", "lead", "prefix").text == "Talks ended at NATO"


def test_a_limit_that_no_word_fits_is_an_error():
    with pytest.raises(HeadgenError, match="Allow more"):
        generate("Incomprehensibilities proliferated.", "lead", "prefix", max_chars=10)


@pytest.mark.parametrize(
    "amount",
    [
        "$2.4 billion",
        "two hundred thousand",
        "Twenty-five million",
        "$2 to $3 billion",
        "5 per cent",
        "3 1/2",
        "(US$40 mln)",
    ],
)
def test_an_amount_is_kept_whole_or_left_out(amount):
    text = f"Exports grew by {amount}, officials said."
    limits = range(15, 17 + len(amount))
    written = {generate(text, "lead", "prefix", chars).text for chars in limits}
    assert written == {"Exports grew by", f"Exports grew by {amount}"}
