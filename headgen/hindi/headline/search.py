"""The best versions of a tree of parts that fit the limit: a knapsack over the tree."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from headgen.core.limit import Limit
from headgen.hindi.translation.parts import Item, OneOf, Part
from headgen.hindi.translation.result import EnglishWord

_LEAST_WEIGHT = 0.8  # for costs: a part that is worth little is still not to be maimed
_MOST_DRAFTS = 40  # kept at each step


class Draft(NamedTuple):
    score: float
    chars: int  # with a space before the first word
    spaces: int
    words: tuple[EnglishWord, ...]


def search(
    items: Sequence[Item], worth: Callable[[EnglishWord], float | None], limit: Limit
) -> list[Draft]:
    """Drafts, best first. There are none if what must stay does not fit, or has no worth at all."""
    counts_words = 2 * limit.words <= limit.chars

    def unbeaten(drafts: Iterable[Draft]) -> list[Draft]:
        kept: list[Draft] = []
        best: dict[int, float] = {}
        for draft in sorted(drafts, key=lambda draft: (draft.chars, -draft.score)):
            group = draft.spaces * counts_words
            if group not in best or draft.score > best[group]:
                best[group] = draft.score
                kept.append(draft)
        return kept[:: len(kept) // _MOST_DRAFTS + 1]

    def sequence(items: Sequence[Item], weight: float) -> list[Draft]:
        drafts = [Draft(0.0, 0, 0, ())]
        for item in items:
            drafts = unbeaten(
                Draft(a.score + b.score, a.chars + b.chars, a.spaces + b.spaces, a.words + b.words)
                for b in versions(item, weight)
                for a in drafts
                if a.chars + b.chars <= limit.chars + 1 and a.spaces + b.spaces <= limit.words
            )
        return drafts

    def versions(item: Item, weight: float) -> list[Draft]:
        if isinstance(item, Part):
            without = (
                []
                if item.cost is None
                else [Draft(-item.cost * max(weight, _LEAST_WEIGHT), 0, 0, ())]
            )
            is_wanted = item.weight > 0 or not without
            return unbeaten(
                sequence(item.items if is_wanted else (), weight * item.weight) + without
            )
        if isinstance(item, OneOf):
            return unbeaten(
                draft._replace(score=draft.score - (option.cost or 0) * weight)
                for option in item.options
                for draft in sequence(option.items, weight * option.weight)
            )
        space, value = int(not item.glued), worth(item)
        if value is None:
            return []
        return [Draft(min(value, value * weight), len(item.text) + space, space, (item,))]

    return sorted((d for d in sequence(items, 1.0) if d.words), key=lambda draft: -draft.score)
