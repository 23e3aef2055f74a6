"""Cuts that leave good English but another meaning, or a phrase that waits for its end."""

import re

import pytest

from headgen import Article
from tests.realizers.hybrid.conftest import generate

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
        "The ferry line raised its freight tolls for the first time since 2011 on Tuesday.",
        r"first time(?! since)|tolls since",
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
        "A bakery in Tromso, Norway has hired nine apprentices for its night shift.",
        r"^Norway hires",
    ),
    ("Tarnby have beaten Pellam 6 - 1 in the island cup.", r"6(?!-1)"),
    (
        "A water main burst in Pellam on Sunday, leaving cellars flooded and shops without stock.",
        r"leaving cellars(?! flooded)",
    ),
    ("The reopening of the Tarnby baths has been postponed at least an extra week.", r"\ban week"),
    (
        "Tallis drivers Ana Ruiz and Mara Voss shared the prize for the safest buses on Sunday.",
        r"drivers (Ana )?Ruiz (?!and)",
    ),
    ("Mayor Ana Ruiz was sent a threatening letter this week, police said.", r"Ruiz sent"),
    (
        "Anger is growing at the museum over its refusal to heed a warning that burglary suspect "
        "Ivo Brandt might return for the coins.",
        r"^(Burglary )?([Ss]uspect )?(Ivo )?Brandt might",
    ),
    (
        "A new grant could pull 4,000 farmers out of debt in Orvia next year.",
        r"farmers(?! out)",
    ),
    (
        "Ferry bookings climbed to nine-year highs on Monday as a strike at the island's only "
        "airport threatened to strand visitors.",
        r"to highs|as strike(?!.* threat)",
    ),
    (
        "The envoy urged President Ivo Brandt on Monday during their talks to visit the north.",
        r"urges(?!.* to )",
    ),
    (
        "The injured climber was discharged from the Queen Beatrix hospital in Orvia on Sunday.",
        r"from Beatrix",
    ),
    (
        "The court ruled that shops selling fireworks do not break the law on noise in Orvia.",
        r"[Ss]hops do not",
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
            "At least 14 people were killed and scores more hurt when a crowded ferry "
            "collided with a gravel barge in northern Orvia late on Tuesday, officials said.",
            "killed when ferry collides",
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
            "Tallis is in talks to buy a minority stake in the electric bicycle maker "
            "Lumen, people familiar with the plan said.",
            "in talks to buy",
        ),
    ],
)
def test_the_news_is_told(lead, expected):
    assert expected.lower() in generate(lead).text.lower()


def test_a_claim_needs_no_account_of_where_it_was_made():
    lead = "Leaflets handed out at hundreds of stations wrongly claim that tap water causes gout."
    assert generate(lead, max_chars=50).text == "Leaflets wrongly claim tap water causes gout"
