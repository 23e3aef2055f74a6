from dataclasses import replace

import pytest

from headgen import Article, HeadgenError, generate
from headgen.grid import pairings, run_grid
from headgen.realizers import REALIZERS
from headgen.samples import load_samples
from headgen.selectors import SELECTORS
from headgen.settings import Settings

TEXT = next(iter(load_samples().values())).text


@pytest.fixture(scope="module")
def article():
    return Article(TEXT)


def failing(method, fault):
    def run(*arguments):
        raise fault

    return replace(method, run=run)


def test_each_cell_is_what_its_pairing_writes_alone(article):
    cells = list(run_grid(article))
    assert [(cell.settings.selector, cell.settings.realizer) for cell in cells] == pairings()
    for cell, pair in zip(cells, pairings(), strict=True):
        assert cell.headline.text == generate(article, *pair).text


def test_cells_stream_and_a_selector_runs_once_for_each_set_of_parameters(article, monkeypatch):
    tf, counts = SELECTORS["tf"], []

    def counted(article, params, trace):
        counts.append(params.min_count)
        return tf.run(article, params, trace)

    monkeypatch.setitem(SELECTORS, "tf", replace(tf, run=counted))
    grid = [Settings.of("tf", r, min_count=n) for r in ("prefix", "trimmer") for n in (2, 3)]
    cells = run_grid(article, grid)
    assert next(cells).settings == grid[0]
    assert counts == [2]
    assert [cell.settings for cell in cells] == grid[1:]
    assert counts == [2, 3]
    assert list(run_grid(article, [])) == []


@pytest.mark.parametrize("fault", [HeadgenError("Fetch the model."), KeyError("Fetch the model.")])
@pytest.mark.parametrize(("table", "name"), [(SELECTORS, "tf"), (REALIZERS, "trimmer")])
def test_a_failing_method_costs_only_its_own_cells(article, monkeypatch, table, name, fault):
    monkeypatch.setitem(table, name, failing(table[name], fault))
    failed, written = run_grid(article, [Settings.of("tf", "trimmer"), Settings.of("ne", "prefix")])
    assert failed.headline is None and "Fetch the model." in failed.error
    assert ("report it" in failed.error) == isinstance(fault, KeyError)
    assert written.headline.text and not written.error


def test_a_slow_realizer_is_left_out_until_asked_for_and_then_comes_last(monkeypatch):
    monkeypatch.setitem(REALIZERS, "prefix", replace(REALIZERS["prefix"], slow=True))
    quick, every = pairings(), pairings(slow=True)
    assert ("lead", "prefix") not in quick
    assert every[: len(quick)] == quick
    assert len(set(every)) == len(SELECTORS) * len(REALIZERS)
