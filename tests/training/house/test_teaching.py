"""Learning, on a base with BART's layers and random weights, a sixteenth as wide."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import save_file

from headgen.models import bart
from headgen.models.adapter import read_adapter, read_notes, write_adapter
from headgen.models.catalogue import TOKENIZER, WEIGHTS, WRITER
from headgen.models.store import folder_of

pytest.importorskip("torch", reason="Training needs the extra `train`.")

from headgen.training.adapters.fitting import Fitting
from headgen.training.adapters.network import Network
from headgen.training.house import teaching

WIDTH = 64


def tiny_weights():
    shapes = {bart.EMBEDDINGS: (50265, WIDTH)}
    linear, norms = [], []
    for side in ("model.encoder", "model.decoder"):
        shapes[f"{side}.embed_positions.weight"] = (64, WIDTH)
        norms.append(f"{side}.layernorm_embedding")
    for layer in bart.ENCODER_LAYERS + bart.DECODER_LAYERS:
        for attention in (f"{layer}.self_attn", f"{layer}.encoder_attn"):
            linear += [f"{attention}.{part}_proj" for part in ("q", "k", "v", "out")]
            norms.append(f"{attention}_layer_norm")
        linear += [f"{layer}.fc1", f"{layer}.fc2"]
        norms.append(f"{layer}.final_layer_norm")
    shapes |= {f"{name}.weight": (WIDTH, WIDTH) for name in linear}
    rng = np.random.default_rng(0)
    weights = {name: rng.normal(0, 0.05, shape).astype("f4") for name, shape in shapes.items()}
    weights |= {f"{name}.weight": np.ones(WIDTH, "f4") for name in norms}
    return weights | {f"{name}.bias": np.zeros(WIDTH, "f4") for name in linear + norms}


@pytest.fixture
def teach(tmp_path, stories, monkeypatch):
    save_file(tiny_weights(), tmp_path / WEIGHTS)
    shutil.copyfile(folder_of(WRITER) / TOKENIZER, tmp_path / TOKENIZER)
    start = Network(tmp_path / WEIGHTS, bart.DECODER_LAYERS[-2:]).adapter()
    start[bart.COUNTDOWN] = np.zeros((len(bart.ROOM_STEPS) - 1, WIDTH), "f4")
    write_adapter(tmp_path / "shipped", start, words=[" says"])
    monkeypatch.setattr(teaching, "WRITER", replace(WRITER, adapter=tmp_path / "shipped"))
    monkeypatch.setattr(teaching, "_SAVING_SECONDS", 0)
    examples = [{"text": one["text"], "references": [one["headline"]]} for one in stories]

    def run(name):
        teaching.teach("", examples, 2, tmp_path, tmp_path / f"{name}.saved", tmp_path / name)
        return tmp_path / name

    return run


def test_an_interruption_repeats_no_step_and_changes_nothing(teach, tmp_path, monkeypatch):
    whole = teach("whole")
    step, begun = Fitting.step, []

    def stopping_once(fitting, *given):
        begun.append(fitting.done)
        if len(begun) == 4:
            raise KeyboardInterrupt
        return step(fitting, *given)

    monkeypatch.setattr(Fitting, "step", stopping_once)
    with pytest.raises(KeyboardInterrupt):
        teach("resumed")
    assert teach("resumed").read_bytes() == whole.read_bytes()
    assert begun == [0, 1, 2, 3, 3, 4, 5]

    before, after = read_adapter(tmp_path / "shipped"), read_adapter(whole)
    assert before.keys() == after.keys()
    assert all((before[name] != after[name]).any() for name in before if name.endswith(".up"))
    assert read_notes(whole)["words"] == [" opens", " says"]
