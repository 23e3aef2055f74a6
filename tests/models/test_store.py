from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from headgen import HeadgenError, generate
from headgen.models import adapter, bart, store
from headgen.models.catalogue import JUDGE
from headgen.models.writer import Decoding, Fed
from headgen.samples import load_samples

PASSAGE = "The council approved a new bridge in Dover on Monday."


def test_visitors_share_one_model_and_get_the_same_headlines():
    texts = [sample.text for sample in load_samples().values()][:4]
    with ThreadPoolExecutor(10) as visitors:
        assert len(set(visitors.map(lambda _: store.writer_model(), range(10)))) == 1
        together = list(visitors.map(lambda text: generate(text).text, texts))
    assert together == [generate(text).text for text in texts]


def test_a_damaged_model_is_prepared_again(bare_cache, monkeypatch):
    whole = store.folder_of(JUDGE)
    monkeypatch.setenv("HEADGEN_CACHE_DIR", str(bare_cache))
    monkeypatch.setattr(store.hub, "from_hub", lambda *_: whole)
    monkeypatch.setattr("headgen.models.export.export", lambda _, __, out: out.symlink_to(whole))
    monkeypatch.setattr(store, "_loaded", {})
    store.folder_of(JUDGE).mkdir(parents=True)
    assert store.judge_model().judge(PASSAGE, ["Council approves bridge"])[0].true > 0.5


def test_a_headline_is_judged_alike_in_any_company():
    judge, headline = store.judge_model().judge, "Council rejects bridge"
    [alone], [_, among, _] = judge(PASSAGE, [headline]), judge(PASSAGE, ["Yes", headline, "No"])
    assert among.true == pytest.approx(alone.true, abs=0.05)


def test_tokens_fed_together_or_in_turn_give_the_same_probabilities():
    model = store.writer_model()
    encoding, ids = model.encode([PASSAGE]), [bart.START, *model.tokens.ids(" Council approves")]
    view = np.ones(len(encoding.sentences), bool)
    fed = [Fed(id, tuple(range(n)), 40, view) for n, id in enumerate(ids)]
    at_once, in_turn = (Decoding(model, encoding, range(2000)) for _ in range(2))
    stepped = np.concatenate([in_turn.feed([token]) for token in fed])
    assert np.allclose(np.exp(at_once.feed(fed)), np.exp(stepped), atol=0.05)


def test_an_adapter_of_another_format_is_refused(tmp_path, monkeypatch):
    adapter.write_adapter(path := tmp_path / "adapter", {"layer.up": np.ones((2, 2), "f4")})
    assert adapter.read_adapter(path)["layer.up"].sum() == 4
    monkeypatch.setattr(adapter, "FORMAT_VERSION", 2)
    with pytest.raises(HeadgenError, match="another format"):
        adapter.read_adapter(path)
