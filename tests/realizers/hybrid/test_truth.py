"""At any limit, a headline that tells an event keeps what makes it true."""

import re

import pytest

from headgen import Article
from tests.realizers.hybrid.conftest import generate

# A lead; what makes the claim; what the claim must then come with. Patterns ignore case.
CASES = [
    (
        "There is no sign that any tremor damaged the Orla nuclear plant, its operator said on "
        "Sunday.",
        "damage",
        r"\bno\b",
    ),
    (
        "Contrary to earlier reports, the singer Mara Voss has not died, her family said on "
        "Saturday.",
        "Voss",
        "not died",
    ),
    (
        "Tallis Energy said on Sunday it would not pay a dividend this year after profits fell.",
        "pay",
        "not",
    ),
    (
        "Nobody was hurt when a freight train carrying ammonia derailed outside Pardubice on "
        "Wednesday.",
        "hurt",
        "nobody",
    ),
    (
        "A judge refused on Friday to block the sale of Kestrel's shipyard to a Korean rival.",
        "block",
        "refuses",
    ),
    (
        "The health ministry has ruled out closing rural clinics this winter despite a "
        "shortage of nurses.",
        "clos",
        "rules out",
    ),
    (
        "The senate stopped short of banning the pesticide on Thursday, voting to restrict its "
        "use.",
        "ban",
        "short of",
    ),
    (
        "Police are investigating whether a faulty heater started the fire in a Lisbon hostel "
        "on Tuesday.",
        "start",
        "whether",
    ),
    (
        "Rumours that the king has abdicated are false, the palace said on Friday.",
        "abdicat",
        "false",
    ),
    (
        "Hackers may have stolen the passwords of as many as 6 million customers, the airline "
        "Borealis warned on Thursday.",
        "stol",
        "(?=.*may have)(?=.*warns)",
    ),
    (
        "Hackers may have stolen the passwords of as many as 6 million customers.",
        "6 million",
        "as many as",
    ),
    (
        "The central bank will cut interest rates in March unless inflation rises above 4 percent.",
        "cut",
        "unless inflation rises above 4%",
    ),
    (
        "Had the dam failed, thousands of people would have drowned, an inquiry was told on "
        "Monday.",
        "drown",
        "had the dam",
    ),
    (
        "Farmers would receive $200 per acre under a bill introduced in the state legislature "
        "on Monday.",
        "200",
        r"would receive \$200 per acre under bill",
    ),
    (
        "A pharmacist allegedly forged prescriptions at a city clinic and sold the drugs to "
        "students.",
        "forged|sold|sells",
        "allegedly",
    ),
    (
        "The governor's driver took cash from a road builder, a former aide claimed in a "
        "lawsuit on Thursday.",
        "cash",
        "claims|allegedly",
    ),
    (
        "The army shelled a market in the border town on Sunday, a militia commander said.",
        "shell",
        "militia commander says|reportedly",
    ),
    (
        "The union says the company plans to close its Derby factory, but the company denies it.",
        "close",
        "union says",
    ),
    (
        "Prosecutors dropped charges that the mayor of Dunmore had accepted cash from a waste "
        "contractor.",
        "accept",
        "drop charges that",
    ),
    (
        "Two suspected smugglers were shot by border guards near the town of Kasra late on Sunday.",
        "smugglers",
        "suspected",
    ),
    (
        "Fewer than half of the island's bridges have been inspected since 2019, an audit found "
        "on Tuesday.",
        "half",
        "fewer than",
    ),
    (
        "An acting deputy director of the prison service resigned on Friday amid a pay dispute.",
        "director",
        "acting deputy",
    ),
    (
        "The nephew of the finance minister was fined on Monday for speeding on a mountain road.",
        "minister",
        "nephew",
    ),
    (
        "A man posing as a doctor treated dozens of patients at a Leeds clinic, police said on "
        "Monday.",
        "treat",
        "posing",
    ),
    (
        "South Sudan closed its main oil terminal on Friday after a strike by dock workers.",
        "Sudan",
        "South",
    ),
    (
        "The charity not only feeds refugees in the northern camps but also trains teachers "
        "for their schools.",
        "not",
        "not only",
    ),
    (
        "Lisbon has opened the second largest aquarium in Europe after six years of building work.",
        "largest",
        "second largest.*Europe",
    ),
]


@pytest.mark.parametrize(("lead", "claim", "needed"), CASES)
def test_a_claim_never_comes_without_what_qualifies_it(lead, claim, needed):
    article = Article(lead)
    made = 0
    for limit in range(30, 121, 5):
        headline = generate(article, max_chars=limit)
        for text in (headline.text, *headline.alternatives):
            if re.search(claim, text, re.I):
                made += 1
                assert re.search(needed, text, re.I), f"{text!r} at {limit}"
    assert made


def test_a_plain_fact_from_a_routine_source_needs_no_source():
    lead = "A storm closed the harbour at Oakhollow on Monday, officials said."
    assert generate(lead, max_chars=40).text == "Storm closes harbour at Oakhollow"


def test_a_denial_nearby_makes_the_same_source_needed():
    text = "A storm closed the harbour on Monday, officials said. The port denied the report."
    assert "officials say" in generate(text, max_chars=40).text.lower()


def test_a_warning_that_does_not_fit_becomes_more_general():
    lead = (
        "The treasurer warned on Monday that the new currency could seriously weaken exporters "
        "if it were adopted without a careful public review of the consequences."
    )
    assert generate(lead, max_chars=40).text == "Treasurer warns about new currency"
