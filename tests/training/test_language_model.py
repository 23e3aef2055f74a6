import lzma

import numpy as np
import pytest

from headgen.language.language_model import (
    HEADLINE_TABLE,
    STORY_TABLE,
    UNKNOWN,
    BigramModel,
    UnigramModel,
    read_table,
)
from headgen.training.language_model import STORY_CORPORA, build

HEADLINES = ["Mill cuts jobs"] * 3 + ["UPDATE 2-Mill shuts-sources", "Jobs go", "Port cuts jobs"]


@pytest.fixture
def out(tmp_path):
    (tmp_path / "en").mkdir()
    files = {f"{name}.jsonl.xz": '{"text": "The mill, the port."}\n' * 2 for name in STORY_CORPORA}
    for name, text in (files | {"headlines.txt.xz": "\n".join(HEADLINES)}).items():
        (tmp_path / "en" / name).write_bytes(lzma.compress(text.encode()))
    build(tmp_path, tmp_path)
    return tmp_path


def test_kneser_ney_by_hand(out):
    """Five bigrams occur once and one twice. "cuts" has 2 of the 10 kinds of bigram."""
    model = BigramModel(read_table(out / HEADLINE_TABLE))
    kept = (3 - 5 / 7) / 4  # "mill cuts" is 3 of the 4 bigrams that start with "mill"
    found = model.log_probs(model.ids(["mill"]), model.ids(["cuts"]))
    assert np.exp(found) == pytest.approx([kept + (1 - kept) * 2 / 10])


def test_each_context_gives_a_distribution(out):
    table = read_table(out / HEADLINE_TABLE)
    ids = np.arange(len(table["totals"]))
    probs = np.exp(BigramModel(table).log_probs(ids[:, None], ids))
    probs[:, UNKNOWN] *= 50_000  # the words that share the class
    assert probs.sum(axis=1) == pytest.approx(1)


def test_story_words_have_their_share_of_the_count(out):
    model = UnigramModel(read_table(out / STORY_TABLE))
    assert model.log_prob(["the"]) - model.log_prob(["mill"]) == pytest.approx(np.log(2))
