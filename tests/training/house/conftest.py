"""No test trains the large base. A copy of the shipped adapter stands in for a house's."""

import json
import shutil

import pytest

from headgen.models import house, store
from headgen.models.catalogue import BASES, WRITER

TOWNS = "Dover Leith Perth Derby Luton Exeter Dundee Bristol Oxford Cardiff Belfast Leeds".split()


@pytest.fixture
def stories():
    """Twenty-four, each with a true headline."""
    return [
        {
            "id": f"{town} {thing}",
            "text": f"The council in {town} opened a new {thing} on Monday. It cost $4 million.",
            "headline": f"{town} council opens new {thing}",
        }
        for town in TOWNS
        for thing in ("bridge", "library")
    ]


@pytest.fixture
def archive(tmp_path):
    def write(rows):
        (path := tmp_path / "archive.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return path

    return write


@pytest.fixture
def copy_is_prepared(monkeypatch):
    """A copy of the shipped adapter needs no files of its own in the cache."""
    folder_of = store.folder_of

    def shipped_folder(base):
        is_copy = base not in BASES and base.adapter.read_bytes() == WRITER.adapter.read_bytes()
        return folder_of(WRITER if is_copy else base)

    monkeypatch.setattr(store, "folder_of", shipped_folder)
    monkeypatch.setenv(house.MODEL_VARIABLE, "")  # so that it is restored after a training


@pytest.fixture
def house_folder(tmp_path, copy_is_prepared, monkeypatch):
    """A house whose headlines fit in 35 characters."""
    (folder := tmp_path / "house").mkdir()
    shutil.copyfile(WRITER.adapter, folder / house.ADAPTER)
    house.write_manifest(folder, 35)
    monkeypatch.setenv(house.MODEL_VARIABLE, str(folder))
    return folder
