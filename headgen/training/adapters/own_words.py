"""The plain words that the writer may add to a passage's own."""

from collections import Counter
from collections.abc import Iterable

from headgen.article.passage import plain
from headgen.checks.numbers import quantities
from headgen.realizers.writer.vocabulary import WORD
from headgen.training.adapters.examples import Example

_FEWEST_USES = 3
_AMOUNTS = {"dozen", "hundred", "thousand", "million", "billion", "trillion", "half", "twice"}


def own_words(examples: Iterable[Example]) -> list[str]:
    """Those that teachers used where the text lacked them, each with its space if it had one.

    A capital is kept only on a first word that they also wrote in lower case, so none is a name.
    """
    added: Counter[str] = Counter()
    common: Counter[str] = Counter()
    for example in examples:
        given = {word.lower() for word in WORD.findall(plain(example["text"]))}
        used = set()
        for headline in map(plain, example["references"]):
            for match in WORD.finditer(" " + headline):
                word = match[0]
                common[word] += 1
                is_plain = word.islower() or (match.start() == 1 and word.istitle())
                if is_plain and word.lower() not in given and not _is_number(word):
                    used.add(" " * (match.string[match.start() - 1] == " ") + word)
        added.update(used)
    return sorted(
        written
        for written, uses in added.items()
        if uses >= _FEWEST_USES and common[written.strip().lower()] >= _FEWEST_USES
    )


def _is_number(word: str) -> bool:
    is_spelt = bool(quantities(word)) or word.lower().removesuffix("s") in _AMOUNTS
    return is_spelt or any(map(str.isdigit, word))
