from typing import get_args

from headgen.language.hindi.lexicon import Pos
from headgen.language.hindi.script import has_devanagari
from headgen.language.hindi.tables import DATA


def test_every_row_has_hindi_english_and_a_part_of_speech():
    for line in (DATA / "hindi_glossary.tsv").read_text(encoding="utf-8").splitlines():
        hindi, english, pos = line.split("\t")
        assert has_devanagari(hindi), line
        assert english.isascii() and all(english.split("|")), line
        assert pos in get_args(Pos), line
        assert pos != "verb" or hindi.endswith("ना"), line
