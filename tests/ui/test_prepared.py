import json
from dataclasses import replace
from pathlib import Path

import pytest
import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.ui import choices
from headgen.ui.tour.prepared import MAX_ARTICLES, Prepared, from_bytes, to_bytes
from headgen.ui.tour.presenter import Presenter
from headgen.ui.workbench import Brought, workbench

VERSION_1 = (Path(__file__).parent / "fixtures" / "tour-version-1.json").read_bytes()
RELEASED = (Path(__file__).parent / "fixtures" / "tour-released.json").read_bytes()  # never rewrite
FIRST, SECOND = "The mill closed on Monday.", "The bridge opened on Friday."


@pytest.fixture
def presenter(monkeypatch):
    monkeypatch.setattr(st, "session_state", {"choices": {}})
    return Presenter()


def changed(article=None, **top):
    file = json.loads(VERSION_1)
    file["articles"][0] |= article or {}
    return json.dumps(file | top).encode()


def test_a_version_1_file_opens_and_is_saved_as_it_was(presenter):
    articles = from_bytes(VERSION_1)
    assert json.loads(to_bytes(articles)) == json.loads(VERSION_1)
    presenter.show(articles[0])
    settings = choices.current_settings()
    assert (settings.selector, settings.selector_params.width) == ("plm", 20)
    assert (settings.limit.chars, settings.realizer_params.refill) == (50, False)
    assert workbench().reference == "Skelby halves ferry fares for islanders"
    presenter.show(articles[1])
    assert workbench().article.language == "hi"
    assert choices.current_settings().limit.chars == 75


def test_a_file_of_the_first_release_opens_whole():
    for article, saved in zip(from_bytes(RELEASED), json.loads(RELEASED)["articles"], strict=True):
        assert article.settings.items() >= saved.pop("settings").items()
        assert article.model_dump(exclude={"settings"}) == saved


def test_a_file_keeps_its_methods_when_the_defaults_change(presenter, monkeypatch):
    methods = replace(choices.SELECTOR, default="tf"), replace(choices.REALIZER, default="prefix")
    others = choices.all_specs()[2:]
    monkeypatch.setattr(choices, "all_specs", lambda: (*methods, *others))
    monkeypatch.setattr(choices, "SELECTOR", methods[0])
    monkeypatch.setattr(choices, "REALIZER", methods[1])
    presenter.add_current("At the defaults")
    (saved,) = json.loads(to_bytes(presenter.prepared))["articles"]
    assert saved["settings"] == {"selector": "tf", "realizer": "prefix"}

    presenter.show(next(one for one in from_bytes(RELEASED) if one.name == "No settings"))
    assert [choices.chosen(method) for method in methods] == ["salience", "hybrid"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a tour file"),
        (VERSION_1[:200], "not a tour file"),
        (b"[]", "not a tour file"),
        (b"[" * 5000, "not a tour file"),
        (b" " * 6_000_000, "at most 5 MB"),
        (changed(format="other"), "format"),
        (changed(version=2, articles={}), "has version 2"),
        (changed(articles=[{"name": "a", "text": FIRST}] * 31), "at most 30"),
        (changed({"text": 3}), "articles.0.text"),
        (changed({"text": " "}), "Cannot open “Ferry fares”"),
        (changed({"settings": {"max_chars": 3}}), "max_chars must be"),
        (changed({"settings": {"plm.height": 3}}), "no setting 'plm.height'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_its_cause(data, cause):
    with pytest.raises(HeadgenError, match=cause):
        from_bytes(data)


def test_showing_prepared_articles_drops_no_pasted_one(presenter):
    presenter.add([Prepared(name=str(n), text=f"{SECOND} {n}") for n in range(MAX_ARTICLES)])
    workbench().paste(FIRST, "Mill shuts")
    for article in presenter.prepared:
        presenter.show(article)
    assert list(workbench().pasted.values()) == [Brought(FIRST, "Mill shuts")]


def test_no_run_of_resets_and_undos_loses_writing(presenter):
    workbench().paste(FIRST)
    workbench().draft.write("Mill shuts")
    choices.choose(choices.SELECTOR, "tf")
    presenter.reset()
    presenter.reset()
    assert not (workbench().brought or workbench().has_edits)
    assert choices.chosen(choices.SELECTOR) == choices.SELECTOR.default

    workbench().paste(SECOND)
    presenter.undo_reset()
    assert (workbench().article.text, workbench().draft.text) == (FIRST, "Mill shuts")
    assert choices.chosen(choices.SELECTOR) == "tf"
    presenter.undo_reset()
    assert workbench().article.text == SECOND
