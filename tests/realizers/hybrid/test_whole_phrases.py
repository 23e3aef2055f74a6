"""Cuts that leave good English but another meaning, or a phrase that waits for its end."""

import re

import pytest

from headgen import Article, generate

# A lead, and a pattern that no headline of it may match at any limit.
CASES = [
    ("Orvia will ban children under 16 from using social media next year.", r"children (?!under)"),
    ("The court upheld a ban on flavored tobacco in Orvia on Monday.", r"ban on tobacco"),
    ("Eating more fried food is linked to a higher risk of gout, doctors said.", r"more food"),
    ("Orvia's biggest water company has been fined for polluting rivers.", r"biggest company"),
    (
        "The number of people sleeping rough in Lisbon has risen by a third in a year.",
        r"people (?!sleeping).*rise",
    ),
    (
        "The bank raised interest rates for the first time in 17 years on Tuesday.",
        r"first time(?! in)|rates in 17",
    ),
    (
        "China's exports grew at their fastest pace in 15 months in June, customs data showed.",
        r"grew in 15|pace(?! in 15)",
    ),
    (
        "Postal workers could go on strike as early as Friday if no deal is reached, their union "
        "said.",
        r"could go(?!.* if )",
    ),
    (
        "A court in Mombasa, Kenya has sentenced seven pirates to five years in jail.",
        r"^Kenya sentences",
    ),
    ("Celtic have defeated Aberdeen 9 - 0 in the Scottish league.", r"9(?!-0)"),
    (
        "Storms swept across Texas on Wednesday, leaving property damaged and homes without power.",
        r"leaving property(?! damaged)",
    ),
    ("The launch of the Kestrel probe has been delayed at least an additional day.", r"\ban day"),
    (
        "Ferrari drivers Ana Ruiz and Mara Voss took the first two places at Suzuka on Sunday.",
        r"drivers (Ana )?Ruiz (?!and)",
    ),
    ("Mayor Ana Ruiz was sent a threatening letter this week, police said.", r"Ruiz sent"),
    (
        "Pressure is mounting on the agency over its failure to act on a tip that shooting suspect "
        "Ivo Brandt might carry out an attack.",
        r"^(Shooting )?([Ss]uspect )?(Ivo )?Brandt might",
    ),
    (
        "A pay rise could lift 900,000 workers out of poverty in Orvia next year.",
        r"workers(?! out)",
    ),
    (
        "Copper prices surged to 16-year highs on Friday as a strike at the world's largest mine "
        "threatened to tighten supplies.",
        r"to highs|as strike(?!.* threat)",
    ),
    (
        "The envoy urged President Ivo Brandt on Monday during their talks to visit the north.",
        r"urges(?!.* to )",
    ),
    ("Militants attacked an army convoy in Jammu and Kashmir on Monday.", r"Jammu(?! and)"),
]


@pytest.mark.parametrize(("lead", "wrong"), CASES)
def test_no_limit_forces_a_misleading_cut(lead, wrong):
    article = Article(lead)
    for limit in range(50, 101, 10):
        headline = generate(article, max_chars=limit)
        if not headline.warnings:
            assert not re.search(wrong, headline.text), f"{headline.text!r} at {limit}"
    assert not generate(article, max_chars=100).warnings


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        (
            "At least 14 people were killed and dozens more injured when a passenger train "
            "collided with a freight train in northern Greece late on Tuesday, officials said.",
            "killed when passenger train collides",
        ),
        ("The musician and painter Ana Ruiz died on Friday aged 69.", "Ruiz dies"),
        (
            "Hackers stole the personal data of nearly 7 million customers, the genetic testing "
            "company GeneCo confirmed on Monday.",
            "GeneCo confirms",
        ),
        (
            "Tallis named Brian Nowak, the head of Orla, as its new chief executive on Tuesday.",
            "Nowak as",
        ),
        (
            "Regulators in Europe have opened an investigation into whether TikTok failed to "
            "protect children from addictive content.",
            "probe into whether",
        ),
        (
            "Amazon is in talks to buy a minority stake in the artificial intelligence startup "
            "Lumen, people familiar with the matter said.",
            "sources say",
        ),
        (
            "The governor of Texas signed a bill on Monday that raises the pay of teachers.",
            "Texas governor signs",
        ),
        (
            "Zoom has told staff who live within 50 miles of an office to come in at least two "
            "days a week.",
            "Zoom tells staff",
        ),
    ],
)
def test_the_news_is_told(lead, expected):
    assert expected.lower() in generate(lead).text.lower()


def test_a_claim_needs_no_account_of_where_it_was_made():
    lead = "Leaflets handed out at hundreds of stations wrongly claim that tap water causes gout."
    assert generate(lead, max_chars=50).text == "Leaflets wrongly claim tap water causes gout"
