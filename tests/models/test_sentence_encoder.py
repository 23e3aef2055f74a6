"""Fetching the encoder, with a stand-in for the hub's client."""

import pytest

from headgen import HeadgenError
from headgen.models import sentence_encoder

load = sentence_encoder.load_encoder.__wrapped__


def test_a_dropped_connection_is_explained(monkeypatch):
    def drop(*_, **__):
        raise Exception("Server disconnected")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", drop)
    with pytest.raises(HeadgenError, match=r"Server disconnected.*try again"):
        load()


def test_a_damaged_file_is_fetched_again(monkeypatch):
    def fetch(_, name, force_download):
        return "1" if force_download else "damaged"

    monkeypatch.setattr("huggingface_hub.hf_hub_download", fetch)
    monkeypatch.setattr(sentence_encoder, "_loaded", lambda *files: tuple(map(int, files)))
    assert load() == (1, 1)
