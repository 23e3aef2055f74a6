"""Every test, and every server that one starts, gets a tiny model in place of flan-t5,
and a scratch data folder in place of the user's."""

import json
import os
from importlib.util import find_spec

import numpy as np
import pytest

from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.models.store import prepare

SPECIAL = ["<unk>", "<s>", "</s>"]
WORDS = "ferry operator passengers city pay sue sank Monday harbour council storm bridge".split()
WIDTH = 16


@pytest.fixture(scope="session", autouse=True)
def scratch_data_folder(tmp_path_factory):
    os.environ["HEADGEN_DATA_DIR"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session", autouse=True)
def writer_and_judge():
    """The real ones, fetched into the user's cache if they are not there."""
    prepare()


@pytest.fixture
def bare_cache(tmp_path):
    """A cache that has spaCy's pipeline, and neither the writer nor the judge."""
    pipeline, cache = ensure_pipeline(), tmp_path / "cache"
    cache.mkdir()
    (cache / pipeline.name).symlink_to(pipeline)
    return cache


@pytest.fixture
def no_models(bare_cache, monkeypatch):
    """As on a machine that has never reached the hub."""

    def refuse(*_, **__):
        raise OSError("no network")

    monkeypatch.setenv("HEADGEN_CACHE_DIR", str(bare_cache))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", refuse)


@pytest.fixture(scope="session", autouse=True)
def tiny_model(tmp_path_factory):
    """Random weights, in the form of a converted model."""
    if not find_spec("ctranslate2"):
        return None
    folder = tmp_path_factory.mktemp("tiny-model")
    tokens = [*SPECIAL, *WORDS]
    save_weights(folder, tokens)
    (folder / "special_tokens.json").write_text(json.dumps(SPECIAL))
    vocabulary = {token: index for index, token in enumerate(tokens)}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "<unk>"},
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    os.environ["HEADGEN_NEURAL_MODEL"] = str(folder)
    return folder


def save_weights(folder, tokens):
    from ctranslate2.specs import TransformerSpec

    rng = np.random.default_rng(0)

    def fill(layer, rows=WIDTH):
        layer.weight = rng.normal(0, 0.3, (rows, WIDTH)).astype("f4")

    spec = TransformerSpec.from_config(num_layers=1, num_heads=2)
    encoder, decoder = spec.encoder.layer[0], spec.decoder.layer[0]
    for table in (spec.encoder.embeddings[0], spec.decoder.embeddings, spec.decoder.projection):
        fill(table, len(tokens))
    fused = {encoder.self_attention: (3, 1), decoder.self_attention: (3, 1)}
    fused[decoder.attention] = (1, 2, 1)
    for attention, counts in fused.items():
        for linear, count in zip(attention.linear, counts, strict=True):
            fill(linear, count * WIDTH)
    for ffn in (encoder.ffn, decoder.ffn):
        fill(ffn.linear_0)
        fill(ffn.linear_1)
    for part in (*fused, encoder.ffn, decoder.ffn, spec.encoder, spec.decoder):
        part.layer_norm.gamma, part.layer_norm.beta = np.ones(WIDTH, "f4"), np.zeros(WIDTH, "f4")
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))


@pytest.fixture
def site(monkeypatch):
    from tests.news_site import serving

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        yield server


@pytest.fixture(scope="session")
def installed_plugin(tmp_path_factory):
    """A folder to put on the path."""
    from tests.example_plugin import install

    install(tmp_path_factory.mktemp("source"), folder := tmp_path_factory.mktemp("installed"))
    return folder
