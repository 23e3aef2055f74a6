import io
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import pytest

from headgen import HeadgenError
from headgen.models import seq2seq_store
from headgen.seq2seq import load_model

pytest.importorskip("ctranslate2", reason="needs the dev or the neural extra")
needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="converting a model needs PyTorch")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HEADGEN_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / f"seq2seq-{seq2seq_store.FORMAT}"


@pytest.fixture
def converter(tmp_path, monkeypatch):
    """Replace the converter by a script that makes its folder and then runs the given line."""

    def install(line):
        script = tmp_path / "converter.py"
        script.write_text(f"import os, sys\nos.mkdir(sys.argv[2])\n{line}")
        monkeypatch.setattr(seq2seq_store, "_SCRIPT", script)

    return install


def test_beams_are_ranked_repeatable_and_the_same_in_a_batch(tiny_model):
    model, texts = load_model(str(tiny_model)), ["ferry sank", "council \ud800 bridge storm pay"]
    together = model.generate(texts, 3, min_decoding_length=4, max_decoding_length=6)
    for text, beams in zip(texts, together, strict=True):
        [alone] = model.generate([text], 3, min_decoding_length=4, max_decoding_length=6)
        assert [beam.text for beam in alone] == [beam.text for beam in beams]
        assert len(beams) == 3 and beams[0].score >= beams[1].score >= beams[2].score
        assert all(beam.text and "<" not in beam.text for beam in beams)


def test_two_callers_convert_once(converter, tmp_path):
    converter(f"open({str(tmp_path / 'calls')!r}, 'a').write('x')")
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(seq2seq_store.converted, ["maker/model"] * 2)
    assert first == second and first.is_dir()
    assert (tmp_path / "calls").read_text() == "x"


@pytest.mark.parametrize(
    ("line", "message"),
    [("sys.exit('no such model')", "no such model"), ("os.kill(os.getpid(), 9)", "stopped"),
     ("sys.exit(3)", "pip install")],
)  # fmt: skip
def test_a_failed_conversion_leaves_nothing_and_can_be_repeated(converter, cache, line, message):
    converter(line)
    with pytest.raises(HeadgenError, match=message):
        seq2seq_store.converted("maker/model")
    assert not any(path.is_dir() for path in cache.iterdir())
    (cache / f"{seq2seq_store._key('maker/model')}.partial-abandoned").mkdir()
    converter("")
    folder = seq2seq_store.converted("maker/model")
    assert [path for path in cache.iterdir() if path.is_dir()] == [folder]


def test_a_changed_folder_is_converted_again(converter, tmp_path):
    converter("")
    (source := tmp_path / "mine").mkdir()
    before = seq2seq_store.converted(str(source))
    (source / "config.json").write_text("{}")
    assert seq2seq_store.converted(str(source)) != before


@pytest.mark.parametrize("file", ["model.bin", "tokenizer.json"])
def test_a_damaged_model_is_named(tiny_model, tmp_path, file):
    folder = shutil.copytree(tiny_model, tmp_path / "damaged")
    (folder / file).write_bytes(b"")
    with pytest.raises(HeadgenError, match=r"Cannot load .*damaged"):
        load_model(str(folder))


def save_marian(folder):
    import transformers
    from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

    lines, pieces = iter(["the ferry sank", "नाव डूब गई"]), io.BytesIO()
    SentencePieceTrainer.train(sentence_iterator=lines, model_writer=pieces, model_type="char")
    (spm := folder / "both.spm").write_bytes(pieces.getvalue())
    words = SentencePieceProcessor(model_file=str(spm))
    tokens = ["</s>", "<unk>", *map(words.id_to_piece, range(3, len(words))), "<pad>"]
    (vocabulary := folder / "tokens.json").write_text(
        json.dumps({t: i for i, t in enumerate(tokens)})
    )
    tokenizer = transformers.MarianTokenizer(str(spm), str(spm), str(vocabulary))
    pad = len(tokens) - 1
    sizes = {
        f"{side}_{size}": 2
        for side in ("encoder", "decoder")
        for size in ("layers", "attention_heads")
    }
    config = transformers.MarianConfig(
        vocab_size=len(tokens), d_model=16, pad_token_id=pad, decoder_start_token_id=pad, **sizes
    )
    transformers.set_seed(0)
    transformers.MarianMTModel(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return tokenizer


@needs_torch
def test_a_marian_folder_is_converted_and_run_without_importing_torch(tmp_path):
    (folder := tmp_path / "marian").mkdir()
    tokenizer = save_marian(folder)
    script = (
        "import sys; from headgen.seq2seq import load_model\n"
        "[beams] = load_model(sys.argv[1]).generate(['नाव डूब गई'], 2, max_decoding_length=5)\n"
        "print(len(beams), 'torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, folder]).split() == [
        b"2",
        b"False",
    ]
    tokens = load_model(str(folder))._tokens
    assert tokens.encode("नाव गई") == tokenizer.convert_ids_to_tokens(tokenizer.encode("नाव गई"))
    assert tokens.decode(tokens.encode("the ferry")[:-1]) == "the ferry"


@needs_torch
def test_code_that_comes_with_a_model_is_not_run(tmp_path):
    (folder := tmp_path / "custom").mkdir()
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(HeadgenError, match="custom code"):
        load_model(str(folder))
    assert not (tmp_path / "ran").exists()
