"""Build the WordNet and VerbNet table through NLTK. `headgen.wordnet` reads it."""

import json
import re
import tarfile
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.training.verb_frames import verbnet_classes, wordnet_frame
from headgen.wordnet import TABLE, VERSION

Sections = dict[str, dict[str, Any]]
_EXCEPTION_FILES = {"n": "noun.exc", "v": "verb.exc", "a": "adj.exc", "r": "adv.exc"}


def build(data: Path, out: Path) -> None:
    """Read `data`/nltk_data.tar.xz, or else NLTK's own data, and write to the folder `out`."""
    from nltk.corpus import LazyCorpusLoader, VerbnetCorpusReader, wordnet

    verbnet = LazyCorpusLoader("verbnet3", VerbnetCorpusReader, r"(?!\.).*\.xml")
    with _on_nltk_path(data / "nltk_data.tar.xz"):
        try:
            wordnet.ensure_loaded()
            verbnet.ensure_loaded()
        except LookupError:
            raise HeadgenError(
                f"WordNet or VerbNet is missing. Put nltk_data.tar.xz in {data}, "
                "or run: python -m nltk.downloader wordnet verbnet3"
            ) from None
        sections: Sections = defaultdict(dict)
        _add_wordnet(sections, wordnet)
        _add_exceptions(sections, wordnet)
        _add_verbnet(sections, verbnet, wordnet)
        write_table(sections, wordnet.license(), out / TABLE.name)


def write_table(sections: Mapping[str, Mapping[str, Any]], licence: str, path: Path) -> None:
    """The same sections give the same file: members have no dates."""
    members = {"version": VERSION.decode(), "LICENSE": licence}
    for name, entries in sections.items():
        lines = (f"{key}\t{json.dumps(v, separators=(',', ':'))}" for key, v in entries.items())
        members[name] = "\n".join(sorted(lines))
    partial = path.with_suffix(".partial")
    with zipfile.ZipFile(partial, "w") as table:
        for name, text in members.items():
            table.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=9)
    partial.replace(path)


@contextmanager
def _on_nltk_path(archive: Path) -> Iterator[None]:
    import nltk

    with tempfile.TemporaryDirectory() as scratch:
        if archive.is_file():
            with tarfile.open(archive) as tar:
                tar.extractall(scratch, filter="data")
        nltk.data.path.insert(0, folder := str(Path(scratch, "nltk_data")))
        try:
            yield
        finally:
            nltk.data.path.remove(folder)


def _add_wordnet(sections: Sections, wordnet: Any) -> None:
    from nltk.corpus.reader.wordnet import VERB_FRAME_STRINGS

    for synset in wordnet.all_synsets():
        sections["synsets"][_id(synset)] = [synset.lexname(), *map(_spaced, synset.lemma_names())]
    for name in wordnet.all_lemma_names():
        senses = wordnet.lemmas(name)
        sections["senses"][_spaced(name)] = list(dict.fromkeys(_id(s.synset()) for s in senses))
        taken_by: dict[str, dict[str, None]] = defaultdict(dict)
        for sense in senses:
            for number in sorted(sense.frame_ids()):
                taken_by[f"wordnet-{number}"][_id(sense.synset())] = None
        if taken_by:
            sections["wordnet_verbs"][_spaced(name)] = [(k, list(v)) for k, v in taken_by.items()]
    for number, template in enumerate(VERB_FRAME_STRINGS):
        if template:
            sections["frames"][f"wordnet-{number}"] = [wordnet_frame(template)]


def _add_exceptions(sections: Sections, wordnet: Any) -> None:
    for letter, file in _EXCEPTION_FILES.items():
        forms = sections["exceptions"][letter] = defaultdict(list)
        for line in wordnet.raw(file).splitlines():
            form, *lemmas = map(_spaced, line.split())
            forms[form] += lemmas


def _add_verbnet(sections: Sections, verbnet: Any, wordnet: Any) -> None:
    by_key = {
        lemma.key().removesuffix("::"): _id(synset)
        for synset in wordnet.all_synsets("v")
        for lemma in synset.lemmas()
    }
    for file in sorted(verbnet.fileids()):
        for name, members, frames in verbnet_classes(verbnet.xml(file)):
            sections["frames"][name] = frames
            for verb, keys in members.items():
                senses = [by_key[k] for k in re.findall(r"[^\s?]+%2:\d+:\d+", keys) if k in by_key]
                sections["verbnet_verbs"].setdefault(_spaced(verb).lower(), []).append(
                    (name, senses)
                )


def _id(synset: Any) -> str:
    """Satellite adjectives count as adjectives."""
    return f"{synset.pos().replace('s', 'a')}{synset.offset():08d}"


def _spaced(name: str) -> str:
    return name.replace("_", " ")
