import csv
import io
from math import nan

import pytest

from headgen.corpus import Row
from headgen.evaluation.export import Table, to_csv, to_latex, to_markdown
from headgen.evaluation.findings import WHY_LISTS_SCORE, findings, ranking
from headgen.evaluation.output import Output
from headgen.evaluation.score_table import score_table
from headgen.evaluation.scorecard import INTRAGOLD, System, score
from headgen.evaluation.texts import notable_articles
from headgen.figures.quality_time import frontier
from headgen.figures.scores import short_labels
from headgen.settings import Settings

WORDS = ["red", "fox", "eats", "corn"]
R1 = "rouge1_recall"


def card(seconds=None, **right):
    """Each system gets so many of the four words right on each article."""
    count = len(next(iter(right.values())))
    rows = [Row(f"a{i}", "Text.", (" ".join(WORDS),) * 2) for i in range(count)]
    outputs = {
        name: [Output(" ".join(WORDS[:n]), (seconds or {}).get(name, nan)) for n in counts]
        for name, counts in right.items()
    }
    return score(rows, outputs, [R1, "words"], intragold=True)


def test_a_steady_lead_is_called_real_and_intragold_never_wins():
    scores = card(base=[1] * 20, good=[3] * 20)
    assert INTRAGOLD in scores.names
    main, margin, rivals = findings(scores, R1, "base")
    assert main == "good scores best of 2 systems: ROUGE-1 recall of 75.00 on 20 articles."
    assert "50.00 above the baseline, base, more than chance would explain" in margin
    assert "beyond chance" in rivals


def test_an_unsteady_lead_is_not_called_real():
    said = " ".join(findings(card(base=[1, 4] * 10, lucky=[4, 1] * 9 + [4, 2]), R1, "base"))
    assert "1.25 above the baseline, base, which may be chance" in said
    assert "cannot tell it from base." in said
    assert "beyond chance" not in said and "more than chance" not in said


def test_the_baseline_may_win_and_failures_are_counted():
    said = findings(card(base=[4, 4], poor=[0, 1]), R1, "base")
    assert "no system scores better" in said[1]
    assert said[-1] == "Empty or failed outputs, which score 0: 1 of 4."


def test_sentences_use_display_names_and_say_why_a_list_wins():
    topics, hmm = (System.of(Settings.of("tf-isf", name)) for name in ("topics", "hmm"))
    scores = score([Row(1, "Text.", ("red fox",))], {topics: ["fox, red"], hmm: ["red"]}, [R1])
    main, why, margin, *_ = findings(scores, R1, hmm.name)
    assert main.startswith("TF-ISF + Topics scores best") and why == WHY_LISTS_SCORE
    assert "the baseline, TF-ISF + HMM Hedge," in margin


def test_a_short_label_keeps_what_tells_it_apart():
    sweep = [f"salience + hmm, position_penalty = {value}" for value in (0.1, 0.15, 0.2)]
    files = [f"runs/of/the/second/week/model-{n}/with/a/long/tail/to/it/out.jsonl" for n in "ab"]
    names = ["short", "another system with a name that goes on and on", *sweep, *files]
    labels = short_labels(card(**dict.fromkeys(names, (1,))), 30)
    assert len(set(labels.values())) == len(labels) and max(map(len, labels.values())) <= 30
    assert labels[sweep[1]].endswith("position_penalty = 0.15")
    assert (labels["short"], labels[names[1]][:14]) == ("short", "another system")


def test_a_tie_is_no_win():
    assert findings(card(a=[2, 2], b=[1, 3]), R1, "a") == [
        "All 2 systems tie: ROUGE-1 recall of 50.00 on 2 articles."
    ]
    scores = card(a=[2, 2], b=[1, 3], c=[1, 1])
    assert findings(scores, R1, "b") == [
        "2 of 3 systems tie for best: ROUGE-1 recall of 50.00 on 2 articles.",
        "Tied: a, b.",
        "The baseline is among them: no system scores better.",
    ]
    assert findings(scores, R1, "c")[2].startswith("The first is 25.00 above the baseline")


def test_only_the_articles_behind_a_score_are_counted():
    rows = [Row(n, "Text.", ("red fox",) * (n < 3)) for n in range(8)]
    scores = score(rows, {"a": ["", "red", "red", *[""] * 5]}, [R1, "words"])
    assert findings(scores, R1, "a") == [
        "ROUGE-1 recall is 33.33 for a, on 3 of 8 articles.",
        "Empty or failed outputs, which score 0: 1 of 3.",
    ]
    assert score_table(scores, [R1], "a").title.endswith("8 articles, 3 with references")


def test_halves_round_away_from_zero_and_empty_cells_sort_last():
    table = Table("", ["Score"], [[nan], [-0.001], [3.125], [-0.625]])
    assert table.sorted_by("Score", True).written() == [["3.13"], ["0.00"], ["-0.63"], ["–"]]
    assert table.sorted_by("Score", False).written() == [["-0.63"], ["0.00"], ["3.13"], ["–"]]


def test_length_has_no_winner_and_less_time_is_better():
    scores = card({"slow": 2, "quick": 1, "idle": 3}, slow=[4, 4], quick=[1, 1], idle=[2, 2])
    assert (
        findings(scores, "words", "slow")[0] == "Words runs from 1.00 for quick to 4.00 for slow."
    )
    assert list(ranking(scores, "seconds")) == ["quick", "slow", "idle"]
    assert frontier(scores, R1) == ["slow", "quick"]


def test_best_worst_and_disputed_articles():
    scores = card(ours=[4, 1, 3], base=[4, 1, 0], other=[4, 2, 1])
    cases = notable_articles(scores, R1, "ours", "other", count=1)
    assert {kind: (case.id, case.scores) for kind, (case,) in cases.items()} == {
        "Best": ("a0", {"ours": 100, "other": 100}),
        "Worst": ("a1", {"ours": 25, "other": 50}),
        "Most disputed": ("a2", {"ours": 75, "base": 0}),
    }


def test_the_table_is_ranked_and_signed():
    scores = card(base=[1, 0], good=[3, 3])
    table = score_table(scores, [R1, "words"], "base")
    assert [row[0] for row in table.rows] == ["good", "base", INTRAGOLD]
    assert table.written()[1] == ["base", "12.50", "0.00", "25.00", "0.00", "–", "0.50", "1"]
    assert scores.signatures[R1] in table.note


AWKWARD = Table("Costs & 5%", ["Name", "Score"], [["=A1|$x_1$", -1.5], ["[b]\n<i>", nan]], "A note")


def test_csv_keeps_numbers_and_disarms_formulas():
    rows = list(csv.reader(io.StringIO(to_csv(AWKWARD))))
    assert rows == [["Name", "Score"], ["'=A1|$x_1$", "-1.50"], ["[b] <i>", ""]]


@pytest.mark.parametrize(
    ("write", "lines"),
    [
        (to_markdown, ["| --- | ---: |", r"| =A1\|\$x\_1\$ | -1.50 |", r"| \[b\] \<i\> | – |"]),
        (
            to_latex,
            [
                r"\begin{tabular}{lr}",
                r"=A1\textbar{}\$x\_1\$ & -1.50 \\",
                r"{[}b] \textless{}i\textgreater{} & -- \\",
                r"\caption{Costs \& 5\%}",
            ],
        ),
    ],
)
def test_text_stays_text(write, lines):
    assert set(lines) <= set(write(AWKWARD).splitlines())


def test_a_column_name_stays_one_line_of_text():
    table = Table("Names", ["\t=a--b\n`c` :red[d]\x01"], [])
    assert to_csv(table) == "'=a--b `c` :red[d]\r\n"
    assert r"| =a--b \`c\` \:red\[d\] |" in to_markdown(table)
    assert r"=a-{}-b \textasciigrave{}c\textasciigrave{} :red{[}d] \\" in to_latex(table)
