"""The model-written glossary, which the lexicon is built from and which corrects it when read."""

from functools import cache

from headgen.language.hindi.tables import DATA
from headgen.language.hindi.tokens import keys

Sense = tuple[str, str]  # English and part of speech

_NEXT_ALTERNATIVE = 0.3  # against the one before it


@cache
def senses() -> dict[str, dict[Sense, float]]:
    """Each key's senses, best first, with weights that are not normalised."""
    found: dict[str, dict[Sense, float]] = {}
    for line in (DATA / "hindi_glossary.tsv").read_text(encoding="utf-8").splitlines():
        hindi, cell, pos = line.split("\t")
        key, alternatives = " ".join(keys(hindi)), cell.split("|")
        first = _NEXT_ALTERNATIVE if key in found else 1.0  # a second row is a second sense
        for rank, english in enumerate(alternatives):
            found.setdefault(key, {}).setdefault((english, pos), first * _NEXT_ALTERNATIVE**rank)
    return found
