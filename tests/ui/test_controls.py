from dataclasses import replace
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from headgen import HeadgenError
from headgen.realizers import REALIZERS
from headgen.settings import Settings

APP = Path(__file__).parents[2] / "streamlit_app.py"


def studio(**query):
    app = AppTest.from_file(str(APP), default_timeout=90)
    app.query_params.update(query)
    return app.run()


def drawn(app):
    assert not app.exception
    return app.session_state["settings drawn"]


def test_bad_values_in_the_url_fall_back_and_good_ones_hold():
    app = studio(selector="plm", realizer="poet", max_chars="nan", **{"plm.width": "7"})
    assert drawn(app) == Settings.of("plm", width=7)


def test_a_method_keeps_its_settings_while_another_is_shown_until_reset():
    app = studio(selector="tf", realizer="prefix")
    app.slider(key="tf.min_count").set_value(4).run()
    app.button_group(key="selector").set_value("lead").run()
    app.button_group(key="selector").set_value("tf").run()
    assert drawn(app) == Settings.of("tf", "prefix", min_count=4)
    app.button(key="reset tf").click().run()
    assert drawn(app) == Settings.of("tf", "prefix")
    assert [s.value for s in app.slider if s.key.startswith("tf.min_count")] == [2]


def test_typed_seed_words_count_at_once_and_no_link_needs_them():
    app = studio(selector="plm", realizer="prefix", **{"plm.seed": "own words"})
    assert drawn(app) == Settings.of("plm", "prefix")
    app.text_input(key="plm.seed_words").set_value("battery").run()
    assert drawn(app) == Settings.of("plm", "prefix", seed="own words", seed_words="battery")
    app.text_input(key="plm.seed_words").set_value("").run()
    assert drawn(app) == Settings.of("plm", "prefix")


@pytest.mark.parametrize(
    ("realizer", "preset"), [(n, p) for n, m in REALIZERS.items() for p in m.params.PRESETS]
)
def test_a_preset_gives_the_same_settings_as_in_the_library(realizer, preset):
    app = studio(selector="lead", realizer=realizer)
    app.button_group(key=f"{realizer} preset").set_value(preset).run()
    assert drawn(app) == Settings.of("lead", realizer, preset=preset)


def test_a_rule_is_switched_off_by_its_pill():
    app = studio(selector="lead", realizer="trimmer")
    app.button_group(key="trimmer switches").unselect("Determiners").run()
    assert drawn(app) == Settings.of("lead", "trimmer", determiners=False)


def test_an_error_is_a_message_and_the_controls_stay():
    app = studio(selector="lead", realizer="prefix", max_chars="10")
    app.session_state["workbench"].paste("Incomprehensibilities notwithstanding")
    app.run()
    assert not app.exception
    assert any("No word of the article fits" in html.proto.body for html in app.get("html"))
    assert app.select_slider(key="max_chars").value == 10


def test_a_realizer_that_cannot_run_says_why_and_costs_no_edit(monkeypatch):
    def refuse(*arguments):
        raise HeadgenError("Install the extra first.")

    monkeypatch.setitem(REALIZERS, "neural", replace(REALIZERS["neural"], run=refuse))
    app = studio()
    app.session_state["workbench"].draft.write("My edit")
    app.button_group(key="baselines").set_value("neural").run()
    message = "Hybrid stands in for Neural. Install the extra first."
    assert any(message in html.proto.body for html in app.get("html"))
    assert drawn(app) == Settings.of(realizer="hybrid")
    app.button_group(key="baselines").set_value("prefix").run()
    assert drawn(app) == Settings.of(realizer="prefix")
    assert app.text_input(key="draft 0").value == "My edit"
