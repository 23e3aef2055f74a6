import lzma
import random

from headgen.language.hindi import glossary
from headgen.language.hindi.tables import FORMS, LEXICON, read_rows
from headgen.training.hindi import build, sources, transliteration
from headgen.training.hindi.alignment import align


def test_alignment_finds_a_word_for_word_code_in_any_order():
    rng = random.Random(0)
    source = [rng.sample("abcdefghijklmnop", 5) for _ in range(200)]
    target = [rng.sample([word.upper() for word in words], 5) for words in source]
    for words, coded, (forward, backward) in zip(
        source, target, align(source, target), strict=True
    ):
        assert [coded[at].lower() for at in backward.argmax(axis=1)] == words
        assert [words[at].upper() for at in forward.argmax(axis=0)] == coded


def test_building_from_a_small_folder(tmp_path, monkeypatch):
    nouns = {"किसान": "farmer", "शिक्षक": "teacher", "वकील": "lawyer", "लेखक": "writer"}
    verbs = {"मदद की": "helped", "शिकायत की": "complained", "यात्रा की": "travelled"}
    pairs = [f"{n} ने {v}।\tThe {nouns[n]} {verbs[v]}." for n in nouns for v in verbs]
    files = {f"hi/parallel_{name}.tsv": "\n".join(pairs) for name in sources.PARALLEL} | {
        "hi/corpus_ddnews.jsonl": '{"text": "किसानों ने मदद की।"}',
        "hi/lexicon_wiktionary.tsv": "दिल\theart\nपागल\tmad",
        "hi/forms_wiktionary.tsv": "करता\tकरना\nकिसानों\tकिसान",
        "hi/lexicon_wikititles.tsv": "दिल पागल है\tDil Pagal Hai\nरमेश वर्मा\tRamesh Verma",
        "en/headlines.txt": "Rain helps the farmer",
        "en/train_inshorts.jsonl": '{"text": "A lawyer met Verma."}',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.xz").write_bytes(lzma.compress(text.encode()))
    monkeypatch.setattr(glossary, "senses", lambda: {"वकील": {("advocate", "noun"): 1.0}})
    monkeypatch.setattr(transliteration, "build", lambda data, out: None)
    build(tmp_path, tmp_path)
    best = {key: row.split("|")[0] for key, row in read_rows(tmp_path / LEXICON).items()}
    assert (best["किसान"], best["किसानों"], best["मदद करना"]) == ("farmer", "farmers", "help")
    assert (best["वकील"], best["रमेश वर्मा"]) == ("advocate", "Ramesh Verma")
    assert "दिल पागल है" not in best
    assert read_rows(tmp_path / FORMS)["करेंगे"].startswith("करना")
