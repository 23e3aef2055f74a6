import io
import json

import pytest

from headgen import HeadgenError
from headgen.hindi.neural_translation import MODEL_VARIABLE, translate_neural
from headgen.models import seq2seq_store
from tests import conftest

pytest.importorskip("ctranslate2", reason="needs the dev or the neural extra")
sentencepiece = pytest.importorskip("sentencepiece", reason="needs the neural extra")
STORY = "नाव डूब गई। पुल टूट गया। सड़क बंद है।"


@pytest.fixture
def marian(tmp_path, monkeypatch):
    """Random weights with SentencePiece tokens, in the form of a converted Marian model."""
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(["the ferry sank", STORY]), model_writer=model, model_type="char"
    )
    pieces = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    for side in ("source", "target"):
        (tmp_path / f"{side}.spm").write_bytes(model.getvalue())
    tokens = [*conftest.SPECIAL, *map(pieces.id_to_piece, range(3, len(pieces)))]
    conftest.save_weights(tmp_path, tokens)
    (tmp_path / "special_tokens.json").write_text(json.dumps(conftest.SPECIAL))
    monkeypatch.setenv(MODEL_VARIABLE, str(tmp_path))


def test_a_marian_model_translates_sentence_by_sentence(marian):
    translation = translate_neural(STORY, 2)
    sources = [STORY[slice(*sentence.span)] for sentence in translation]
    assert sources == ["नाव डूब गई।", "पुल टूट गया।"]
    assert translation[0].text
    assert all(word.span == s.span for s in translation for word in s.words)


def test_a_model_that_cannot_be_had_is_named(tmp_path, monkeypatch):
    (converter := tmp_path / "converter.py").write_text("raise SystemExit('offline')")
    monkeypatch.setattr(seq2seq_store, "_SCRIPT", converter)
    monkeypatch.setenv("HEADGEN_CACHE_DIR", str(tmp_path))
    monkeypatch.delenv(MODEL_VARIABLE, raising=False)
    with pytest.raises(HeadgenError, match=r"Helsinki-NLP/opus-mt-hi-en \(offline\)"):
        translate_neural(STORY, None)
