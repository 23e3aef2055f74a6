import pytest
from streamlit.testing.v1 import AppTest

from headgen.corpus import Row
from headgen.evaluation.output import Output
from headgen.evaluation.scorecard import System, score
from headgen.evaluation.texts import Texts
from headgen.settings import Settings

ODD = "<img src=x> $1 $2"
ROWS = [Row(ODD, f"Acme sold {ODD} today.", (f"Acme sold {ODD}", "Acme sells"))]
OURS = System.of(Settings.of("lead", "prefix"))
CARDS = {
    "one outside system": score(ROWS, {ODD: [ODD]}, intragold=True),
    "no references": score([Row(ODD, "Acme sold tea.")], {ODD: ["Tea"], "b": ["Tea"]}),
    "all failed": score(ROWS, {OURS: [Output("", 0.0)], System(ODD): [Output()]}),
    "one time": score(ROWS, {OURS: [Output("Acme", 0.01)], System(ODD): [Output("Acme")]}),
}


def script(card, texts):
    from headgen.ui.results import results_views

    results_views(card, texts)


@pytest.mark.parametrize("name", CARDS)
@pytest.mark.parametrize("view", ["Overview", "Table", "Intervals", "Quality and time", "Articles"])
def test_every_view_draws_an_odd_scorecard_and_keeps_its_text_as_text(name, view, monkeypatch):
    drawn = []
    monkeypatch.setattr("headgen.ui.browser.markup", lambda content, key: drawn.append(content))
    card = CARDS[name]
    for metric in (card.metrics[0], "words", "seconds"):
        app = AppTest.from_function(script, args=(card, Texts({ODD: ROWS[0]})), default_timeout=60)
        app.session_state["run view"], app.session_state["run metric"] = view, metric
        assert not app.run().exception
        drawn += [element.proto.body for element in app.get("html")]
    assert drawn and not any("<img" in part or '"nan"' in part for part in drawn)
