import pytest

from headgen import generate


def trim(text, words, selector="lead", preset="paper", **params):
    return generate(text, selector, "trimmer", max_words=words, preset=preset, trace=True, **params)


def rules(headline):
    return [step.rule for step in headline.trace.steps[1:]]


@pytest.mark.parametrize(
    ("rule", "switch", "text", "expected"),
    [
        (
            "root S",
            "choose_root",
            "Miners accepted new contracts, union leaders said.",
            "Miners accepted new contracts",
        ),
        (
            "determiner",
            "determiners",
            "The mayor opened a library in each district.",
            "Mayor opened library in each district",
        ),
        (
            "time expression",
            "time_expressions",
            "Regulators on Monday fined two banks.",
            "Regulators fined two banks",
        ),
        (
            "XP over XP",
            "xp_over_xp",
            "Police arrested two men who sold stolen cars.",
            "Police arrested two men",
        ),
        (
            "XP over XP",
            "xp_over_xp",
            "Floods ruined dozens of farms and closed three roads.",
            "Floods ruined dozens of farms",
        ),
        (
            "preposed adjunct",
            "preposed_adjuncts",
            "Despite loud protests, lawmakers raised taxes on fuel.",
            "Lawmakers raised taxes on fuel",
        ),
        (
            "trailing PP",
            "trailing_pps",
            "Divers found ancient coins under thick mud.",
            "Divers found ancient coins",
        ),
        (
            "trailing SBAR",
            "trailing_sbars",
            "Bread prices rose sharply because crops failed.",
            "Bread prices rose sharply",
        ),
    ],
)
def test_each_rule_cuts_and_can_be_switched_off(rule, switch, text, expected):
    words = len(expected.split())
    headline = trim(text, words)
    assert (headline.text, rules(headline)) == (expected, [rule])
    assert rule not in rules(trim(text, words, **{switch: False}))


def test_the_first_of_two_clauses_is_the_root():
    assert trim("Exports fell, but imports rose.", 20).text == "Exports fell"


def test_a_reported_clause_keeps_its_speaker():
    text = "Airlines said that fares will rise."
    assert trim(text, 20).text == text[:-1]


def test_without_a_clause_the_whole_tree_is_the_root():
    assert (
        trim("A bad week for the ferry.", 20, time_expressions=False).text == "Bad week for ferry"
    )


def test_pps_return_when_an_sbar_has_to_go():
    headline = trim("Farmers sold cattle at low prices because long droughts had ruined crops.", 6)
    assert headline.text == "Farmers sold cattle at low prices"


def test_the_back_off_is_a_step_of_the_trace():
    headline = trim("Owners of small farms sold cattle because long droughts had ruined crops.", 6)
    assert rules(headline) == ["trailing PP", "back-off", "trailing SBAR"]
    assert headline.text == "Owners of small farms sold cattle"


def test_a_pp_with_a_name_outlasts_one_without():
    text = "Owners of small farms sold cattle in Peru."
    assert trim(text, 6).text == "Owners sold cattle in Peru"


def test_no_cut_splits_a_name():
    text = "The Bank of England raised interest rates."
    assert all("Bank of England" in trim(text, words).text for words in (4, 5, 6))


def test_a_length_of_time_that_is_the_news_stays():
    assert "six years" in trim("The judge sentenced the driver to six years on Monday.", 20).text


def test_the_last_resort_is_marked():
    headline = trim("Angry local farmers blocked busy northern roads.", 4)
    assert set(rules(headline)) == {"last resort"}
    assert {"farmers", "blocked", "roads"} <= set(headline.text.lower().split())
    assert headline.warnings


def test_refill_uses_the_room_that_a_large_cut_left():
    text = "Lawmakers passed a bill that bans cheap plastic bags."
    assert trim(text, 6).text == "Lawmakers passed bill"
    assert trim(text, 6, preset=None).text == "Lawmakers passed bill that bans bags"


def test_the_selection_decides_which_phrase_goes_first():
    text = "Makers of toys sold shares to banks. Banks want banks."
    assert trim(text, 5).text == "Makers of toys sold shares"
    assert trim(text, 5, "tf", early_bias=2).text == "Makers sold shares to banks"
