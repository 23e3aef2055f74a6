import json
import lzma
import random

import pytest

from headgen import HeadgenError
from headgen.topics import assign, discover, read_model, write_model
from headgen.topics.phrases import find_phrases, segment, words_of

NAMES = ["Lusk Lines", "orchard", "बाढ़", "chess", "glacier", "opera", "tariff", "comet"]
PLANTED = {name.lower(): [f"sign{n}x{i}" for i in range(10)] for n, name in enumerate(NAMES)}
GENERAL = [f"common{i}" for i in range(80)]


def document(rng, name):
    terms = [name] * 5 + rng.sample(PLANTED[name.lower()], 7) + rng.choices(GENERAL, k=40)
    terms += ["the", "."] * 15
    rng.shuffle(terms)
    return " ".join(terms).split()


@pytest.fixture(scope="module")
def corpus():
    rng = random.Random(0)
    return [document(rng, name) for name in NAMES * 40]


@pytest.fixture(scope="module")
def model(corpus):
    return discover(corpus, ["The"])


@pytest.mark.parametrize("name", NAMES)
def test_planted_topics_are_recovered_with_their_words_and_assigned(model, name):
    topic = model.topics[name.lower()]
    assert topic.spelling == name
    strongest = sorted(topic.support, key=topic.support.get)[-11:]
    assert set(strongest) == {name.lower(), *PLANTED[name.lower()]}
    best = assign(model, document(random.Random(1), name))[0]
    assert (best.name, best.kind) == (name.lower(), "named")


def test_an_absent_name_is_inferred_only_on_strong_evidence():
    rng = random.Random(0)
    others = [rng.sample(GENERAL, 30) for _ in range(600)]
    model = discover([document(rng, name) for name in NAMES * 20] + others, ["the"])

    def inferred(words):
        return {t.name for t in assign(model, " . ".join(words).split()) if t.kind == "inferred"}

    assert "comet" in inferred(PLANTED["comet"] * 2)
    assert not inferred(PLANTED["comet"] * 2) & (PLANTED.keys() - {"comet"})
    assert not inferred(PLANTED["comet"])
    assert not inferred(PLANTED["comet"][:4] * 5)


def test_a_documents_own_phrases_serve_where_no_topic_fits(model):
    best = assign(model, "Port Elm won . the Port Elm crew".split())[0]
    assert (best.name, best.kind, best.places) == ("port elm", "own", (0, 5))


def test_only_pairs_that_save_bits_become_phrases(corpus):
    assert find_phrases([words_of(tokens, {"the"}) for tokens in corpus], 4) == {"lusk lines"}
    assert segment(["a", "b", "c", "", "b", "c"], {"a b", "b c"}) == ["a b", "c", "", "b c"]


@pytest.mark.parametrize("count", [3, 4])
def test_a_name_needs_four_documents(corpus, count):
    model = discover(corpus[:80] + [["zeppelin"] * 5] * count, ["the"])
    assert ("zeppelin" in model.topics) == (count == 4)


def test_rejected_names_make_no_topic(corpus):
    model = discover(corpus, ["the"], [" LUSK  lines", "chess"])
    assert PLANTED.keys() - model.topics.keys() == {"lusk lines", "chess"}
    assert [topic.name for topic in assign(model, ["Chess", "the", "opera"])] == ["opera"]


@pytest.mark.parametrize("documents", [[], [[]], [["one", "story"]]])
def test_too_small_a_corpus_is_refused(documents):
    with pytest.raises(HeadgenError, match="larger corpus"):
        discover(documents, [])


def test_a_model_survives_its_file_and_other_files_are_refused(model, tmp_path):
    path = tmp_path / "model"
    write_model(model, path)
    assert read_model(path).topics == model.topics
    assert read_model(path).frequencies == model.frequencies
    newer = json.loads(lzma.decompress(path.read_bytes())) | {"version": 2}
    for content in (lzma.compress(json.dumps(newer).encode()), lzma.compress(b"[]"), b"", b"text"):
        path.write_bytes(content)
        with pytest.raises(HeadgenError, match="headgen train topics"):
            read_model(path)
