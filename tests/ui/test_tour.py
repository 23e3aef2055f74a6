import re
from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

import numpy as np
import pytest

from headgen import generate
from headgen.article import Article
from headgen.evaluation import shipped
from headgen.evaluation.blind.reading import LARGE_MODEL, shipped_reading
from headgen.evaluation.statistics import means
from headgen.figures.line_up import realizers_beside, write_entry
from headgen.samples import load_samples
from headgen.selectors import SELECTORS
from headgen.settings import Settings
from headgen.ui.tour import equations, evidence, scores
from headgen.ui.tour.script import slides
from headgen.ui.tour.short import short_slides
from headgen.ui.tour.slide import Chapter, deck_markup

SAMPLE = load_samples()["merger"]
ARTICLE = Article(SAMPLE.text)
AWKWARD = "Acme paid $5 for <img src=x> & $6 for *jam* on Monday. Nobody at Acme would say why."
RUN_ON = "Police seized " + ", ".join(f"{n} crates in a van at a dock" for n in range(2, 40)) + "."


def tour(article=ARTICLE, selector="salience", corpus="demo", reference="", **limit):
    grid = [Settings.of(selector, name, **limit) for name in realizers_beside("")]
    return list(slides(article, grid, corpus, reference, is_sample=False))


def text_of(markup):
    return unescape(re.sub("<[^>]+>", "", markup))


def told(card, selector="lead"):
    standings = scores.Standings(card, "", selector)
    return [*scores.scoring(standings, []), scores.conclusion(standings)]


def test_tells_every_chapter_and_each_realizers_own_headline():
    steps = tour()
    assert list(dict.fromkeys(step.chapter for step in steps)) == list(Chapter)[:6]
    shown = {step.method: step for step in steps if step.chapter is Chapter.REALIZING}
    assert list(shown) == realizers_beside("")
    for name, step in shown.items():
        assert text_of(step.frames[-1]).endswith(generate(ARTICLE, realizer=name).text)


@pytest.mark.parametrize("realizer", ["writer", "hybrid"])
def test_the_short_tour_leads_with_our_headline_and_sets_the_papers_beside_it(realizer):
    settings = Settings.of(realizer=realizer, max_chars=60)
    story, making, history, *_ = short_slides(ARTICLE, settings, is_sample=True)
    assert story.title == generate(ARTICLE, realizer=realizer, max_chars=60).text
    assert story.title in text_of(making.frames[-1])
    trimmed = generate(ARTICLE, "lead", "trimmer", max_chars=60, preset="paper").text
    assert trimmed in text_of(history.frames[0]) and story.title in text_of(history.frames[0])


@pytest.mark.parametrize(("label", "said"), [("111", "writes better"), ("011", "writes no better")])
def test_the_short_conclusion_follows_the_labels(label, said):
    reading = shipped_reading()
    systems = [
        system.model_copy(update={"labels": [label] * 200})
        if system.name == LARGE_MODEL
        else system
        for system in reading.systems
    ]
    assert said in evidence.conclusion(reading.model_copy(update={"systems": systems})).frames[0]


def test_no_step_shows_a_code_without_plain_words():
    told = re.sub("<title>.*?</title>", "", deck_markup(tour()))  # tooltips may have them
    assert not re.findall(r"\w+-\d+\.\d[\d.-]*|XP over XP|IntraGold|on the others", text_of(told))


def test_the_path_grows_by_a_word_a_frame():
    step = next(step for step in tour() if step.method == "hmm")
    dots = [frame.count("<circle") for frame in step.frames[:-1]]
    assert dots == list(range(len(dots))) and len(dots) > 3


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (AWKWARD, {}),
        ("Rain fell.", {}),
        (RUN_ON, {}),
        (SAMPLE.text, {"max_chars": 10}),
        (SAMPLE.text, {"max_words": 1}),
        *((sample.text, {}) for sample in load_samples("hi").values()),
    ],
    ids=lambda value: str(value)[:14],
)
def test_any_article_gives_a_whole_tour_of_well_formed_markup(text, limit):
    steps = tour(Article(text), reference="<img> $1", **limit)
    short = list(short_slides(Article(text), Settings.of(**limit), is_sample=False))
    deck = ElementTree.fromstring(f"<div>{deck_markup(short + steps)}</div>")
    assert len(short) == 6
    assert not deck.findall(".//img")
    assert steps[-1].chapter is Chapter.CONCLUSION
    assert max(len(step.frames) for step in steps) <= 25


def test_a_fault_comes_from_this_article_if_it_has_one():
    text = "Eating kelp every day can cure colds in children under ten, according to a study."
    steps = tour(Article(text), max_chars=40)
    step = next(s for s in steps if s.chapter is Chapter.FAULTS and s.method == "prefix")
    assert "this very story" in step.lead
    assert text in text_of(step.frames[0])


@pytest.mark.parametrize("selector", SELECTORS)
def test_each_selector_is_told_with_this_articles_values(selector):
    step = [s for s in tour(selector=selector) if s.chapter is Chapter.SELECTING][-1]
    assert step.method == selector
    assert bool(step.equations) == (selector not in ("lead", "ne"))  # these two have none


@pytest.mark.parametrize("realizer", ["hmm", "hana", "hybrid"])
def test_worked_sums_add_up(realizer):
    entry = write_entry(ARTICLE, Settings.of(realizer=realizer))
    sums = [e.worked for e in equations.realizer_equations(entry) if "\u00a0(" in e.worked]
    left, right = sums[0].replace("−", "-").replace("\u00a0", "").split(" = ")
    terms = map(float, re.findall(r"-?\d+\.\d+", left))
    assert sum(terms) == pytest.approx(float(right.split(",")[0]), abs=0.03)


def test_tf_isf_is_worked_with_its_count_and_lda_claims_no_equation_of_the_paper():
    article = Article("Rain fell. The ferry hit a ferry and a third ferry. Nobody was hurt.")
    tf_isf, lda = (
        next(equations.selector_equations(write_entry(article, Settings.of(name, "prefix"))))
        for name in ("tf-isf", "lda")
    )
    assert tf_isf.worked == "w(“ferry”, sentence 2) = 3 × ln(3 / 1) = 3.30"
    assert "equation" not in lda.name


def test_recall_is_worked_on_stems():
    worked = equations.recall_equation("Rivers flood town", "River floods old town hall").worked
    assert worked == "100 × 3 / 5 = 60.0"


@pytest.mark.parametrize("winner", ["prefix", "hmm", "topics"])
def test_the_verdict_follows_the_scores(winner):
    card = shipped.scorecard("demo")
    rouge = card.statistics["duc_rouge"].copy()
    rouge[card.index(f"lead + {winner}")] = 0.99
    best, _, conclusion = told(replace(card, statistics={**card.statistics, "duc_rouge": rouge}))
    assert best.title == f"{scores.label_of(winner)} matches the most words"
    assert "99.0" in best.frames[0] and "99.0" in conclusion.frames[0]
    assert ("No method clearly beats" in conclusion.frames[0]) == (winner == "prefix")


def test_equal_scores_name_no_winner():
    card = shipped.scorecard("demo")
    level = np.full_like(card.statistics["duc_rouge"], 0.5)
    best, *_ = told(replace(card, statistics={**card.statistics, "duc_rouge": level}))
    assert "too close to call" in best.title


def test_missing_systems_are_named_and_another_selector_stands_in():
    card = shipped.scorecard("demo")
    card = card.only(n for n in card.names if "hybrid" not in n and "salience" not in n)
    best, *_ = told(card, "salience")
    assert "Salience" not in best.note
    assert "Lead selector" in best.note and "Not scored: Hybrid, Writer." in best.note
    assert f"{means(card, 'rouge1_recall')['lead + hmm']:.1f}" in best.frames[0]


def test_a_realizer_scored_with_one_selector_only_is_still_shown():
    card = shipped.scorecard("demo")
    card = card.only(n for n in card.names if "hmm" not in n or n == "tf + hmm")
    best, *_ = told(card, "plm")
    assert "PLM selector (Prefix: Lead; HMM Hedge: TF" in best.note


@pytest.mark.parametrize("corpus", shipped.available())
def test_every_shipped_corpus_can_be_told(corpus):
    steps = told(shipped.scorecard(corpus), "salience")
    assert len(steps) == 3
    assert not re.search(r"\bnan\b", text_of(deck_markup(steps)))
