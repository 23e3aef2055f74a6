import hashlib
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import huggingface_hub
import pytest

from headgen import HeadgenError
from headgen.models import hub
from headgen.models.catalogue import WEIGHTS, Base
from tests.models.mock_hub import mock_hub

CONTENT = b"a few small weights"
FILES = ((WEIGHTS, len(CONTENT), hashlib.sha256(CONTENT).hexdigest()),)
BASE = Base("writer", Path("adapter"), "someone/model", "a" * 40, FILES)


@pytest.fixture
def serve(tmp_path, monkeypatch):
    download = huggingface_hub.hf_hub_download
    monkeypatch.setattr(hub, "_PAUSE", 0)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0.5)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    with ExitStack() as stack:

        def start(*faults):
            address, downloads = stack.enter_context(mock_hub(CONTENT, faults))
            local = partial(download, endpoint=address, cache_dir=tmp_path)
            monkeypatch.setattr(huggingface_hub, "hf_hub_download", local)
            return downloads

        yield start


@pytest.mark.parametrize("fault", ["busy", "damaged", "cut", "stall"])
def test_one_failed_download_is_made_good(serve, fault):
    downloads = serve(fault)
    assert (hub.from_hub(BASE) / WEIGHTS).read_bytes() == CONTENT
    assert downloads == [fault, ""]


def test_a_file_is_fetched_once_with_progress_and_again_if_it_is_damaged(serve):
    downloads, received = serve(), []
    file = hub.from_hub(BASE, received.append) / WEIGHTS
    hub.from_hub(BASE)
    assert (len(downloads), sum(received)) == (1, len(CONTENT))
    file.write_bytes(b"x" * len(CONTENT))
    assert (hub.from_hub(BASE) / WEIGHTS).read_bytes() == CONTENT


def test_a_hub_that_stays_busy_gets_a_message(serve):
    serve(*["busy"] * 3)
    with pytest.raises(HeadgenError, match=r"someone/model.*503.*headgen fetch"):
        hub.from_hub(BASE)


def test_a_folder_gives_only_the_pinned_files(tmp_path):
    for name, content in (("another", CONTENT[::-1]), ("wanted", CONTENT)):
        (tmp_path / name).mkdir()
        (tmp_path / name / WEIGHTS).write_bytes(content)
    assert hub.from_folder(BASE, tmp_path) == tmp_path / "wanted"
    with pytest.raises(HeadgenError, match="undamaged"):
        hub.from_folder(BASE, tmp_path / "another")
