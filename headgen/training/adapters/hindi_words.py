"""What the Hindi writer may write besides the gloss's own words and the lexicon's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from headgen.checks.numbers import quantities
from headgen.models import bart
from headgen.realizers.writer.vocabulary import WORD
from headgen.training.adapters.examples import Example

_FEWEST_USES = 2
_SAME_START = 4  # letters


def related_words(examples: Iterable[Example]) -> dict[str, list[str]]:
    """The kindred words that teachers wrote for a gloss's: "India" for "Indian", "two" for 2."""
    uses: Counter[tuple[str, str]] = Counter()
    for example in examples:
        english = " ".join([example.get("translation", ""), *example.get("references", ())])
        written = set(WORD.findall(english))
        given = {word.lower() for word in WORD.findall(example["text"])}
        unused = given - {word.lower() for word in written}
        added = [word for word in written if word.lower() not in given]
        uses.update((old, new) for old in unused for new in added if _are_kin(old, new.lower()))
    related = defaultdict(list)
    for (old, new), count in sorted(uses.items()):
        if count >= _FEWEST_USES:
            related[old].append(new)
    return related


def common_tokens(tokenizer: Any, translations: Sequence[str]) -> list[int]:
    """Those that translations use, less numbers, and capitals that are never written small."""
    uses = Counter(id for text in translations for id in tokenizer.encode(" " + text).ids)
    texts = {id: tokenizer.decode([id]) for id, count in uses.items() if count >= _FEWEST_USES}
    known = {*texts.values(), " i"}
    plain = (id for id, text in texts.items() if text and text.lower() in known)
    return [bart.END, *(id for id in plain if not _is_number(texts[id].strip().lower()))]


def _are_kin(old: str, new: str) -> bool:
    if old.isdigit():
        return new.isalpha() and [number.value for number in quantities(new)] == [int(old)]
    return len(old) >= _SAME_START and old.isalpha() and new.startswith(old[:_SAME_START])


def _is_number(word: str) -> bool:
    """The gloss has "a" for एक, so "one" is let in."""
    return any(map(str.isdigit, word)) or (word != "one" and bool(quantities(word)))
