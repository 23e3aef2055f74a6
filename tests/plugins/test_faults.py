"""Methods that are added at run time, and what becomes of faulty ones."""

from dataclasses import dataclass, make_dataclass
from inspect import signature

import pytest

from headgen import Article, HeadgenError, generate
from headgen.batch import headlines
from headgen.cli import command
from headgen.core.params import specs
from headgen.corpus import Row
from headgen.figures.line_up import write_entry
from headgen.figures.theme import METHOD_COLOURS
from headgen.plugins import (
    Headline,
    Method,
    Params,
    Piece,
    Selection,
    add_realizer,
    add_selector,
    param,
)
from headgen.plugins.declaration import RESERVED_PARAMETERS
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS
from headgen.settings import Settings

STORY = "The ferry sailed from Hull. Its crew cheered."

pytestmark = pytest.mark.usefixtures("uninstall")


def giving(result, params=Params, label="Mine"):
    return Method(label, "Gives one result.", params, lambda *_: result)


def with_field(name, declared):
    return make_dataclass("Mine", [(name, object, declared)], bases=(Params,), frozen=True)


class Undecorated(Params):
    size: int = param(1, "Size", "", low=0, high=2)


@dataclass(frozen=True)
class BadPreset(Params):
    PRESETS = {"big": {"size": 9}}  # noqa: RUF012
    size: int = param(1, "Size", "", low=0, high=2)


@pytest.mark.parametrize(
    ("name", "method", "cause"),
    [
        ("a + b", giving(""), "lower-case"),
        ("trimmer", giving(""), "'trimmer' is taken"),
        ("all", giving(""), "'all' is taken"),
        ("mine", len, "must be a headgen.plugins.Method"),
        ("mine", giving("", label="Lead"), "'Lead' is taken"),
        ("mine", Method("Mine", "Swapped.", len, Params), "subclass"),
        ("mine", giving("", Undecorated), "@dataclass"),
        ("mine", giving("", with_field("size", 3)), "with param"),
        ("mine", giving("", with_field("size", param(0, "Size", ""))), "a low, a high"),
        ("mine", giving("", with_field("size", param(5, "Size", "", high=2))), "from 0 to 2"),
        ("mine", giving("", with_field("size", param(None, "Size", ""))), "a switch, a number"),
        ("mine", giving("", with_field("out", param("", "Out", ""))), "by headgen itself"),
        ("mine", giving("", with_field("ban", param("", "Ban", ""))), "by the realizer"),
        ("mine", giving("", BadPreset), "not 9"),
    ],
)
def test_a_faulty_declaration_is_refused_with_its_cause(name, method, cause):
    before = dict(SELECTORS)
    with pytest.raises(HeadgenError, match=cause):
        add_selector(name, method)
    assert before == SELECTORS


def test_no_option_or_keyword_can_be_taken_by_a_parameter():
    own = {s.name for m in (SELECTORS | REALIZERS).values() for s in specs(m.params)}
    names = set(signature(generate).parameters) - {"params"}
    for name in ("generate", "batch", "evaluate", "report"):
        for option in (option for option in command(name).params if option.name not in own):
            names |= {option.name, option.opts[0].lstrip("-").replace("-", "_")}
    assert names <= RESERVED_PARAMETERS


@pytest.mark.parametrize(
    ("add", "result", "cause"),
    [
        (add_selector, {"ferry": 1}, "a Selection, not dict"),
        (add_selector, Selection({"ferry": 7}, {0: 1}), "at most 1"),
        (add_selector, Selection({}, {}), "at least one sentence"),
        (add_selector, Selection({}, {2: 1}), "at least one sentence"),
        (add_selector, Selection(None, {0: 1}), "AttributeError"),
        (add_realizer, None, "not NoneType"),
        (add_realizer, " … ", "no word"),
        (add_realizer, Headline((Piece("Ferry", (90, 95)),)), "within the article"),
        (add_realizer, "x" * 99, "fits in 75"),
    ],
)
def test_a_faulty_result_names_the_plug_in(add, result, cause):
    add("mine", giving(result))
    pairing = ("mine", "prefix") if add is add_selector else ("lead", "mine")
    with pytest.raises(HeadgenError, match=f"The plug-in .* 'mine' failed.*{cause}"):
        generate(STORY, *pairing)


def test_a_selection_is_put_in_order_and_a_long_headline_is_cut_between_words():
    add_selector("last", giving(Selection({"ferry": 0.5, "crew": 1}, {0: -1, 1: 2})))
    assert generate(STORY, "last", "prefix").text == "Its crew cheered"
    add_realizer("mine", giving("Crew <b>\ndoesn't cheer", label="Long"))
    assert generate(STORY, "last", "mine").warnings == ()
    entry = write_entry(Article(STORY), Settings.of("last", "mine", max_words=3))
    assert entry.headline.text == "Crew <b> doesn't" and "cut" in entry.headline.warnings[0]
    assert generate(STORY, "last", "mine", max_chars=14).text == "Crew <b>"
    (weights,), (words,) = entry.figures
    assert weights.still().index("crew") < weights.still().index("ferry")
    assert "sentence 2" in words.still() and "its own word" in words.still()
    assert METHOD_COLOURS["mine"] in words.still() and METHOD_COLOURS["last"] in weights.still()
    assert len({METHOD_COLOURS[name] for name in ("mine", "last", "gone")}) == 3


def test_workers_get_the_latest_method_that_was_added_at_run_time():
    params = with_field("word", param("Ferry", "Word", ""))
    for mark in "!?":
        add_realizer("mine", Method("Mine", "Says it.", params, lambda *a, m=mark: a[3].word + m))
        rows = headlines([Row(1, STORY)], Settings.of("lead", "mine", word="Crew"), 2, False)
        assert list(rows) == [{"id": 1, "headline": "Crew" + mark}]
