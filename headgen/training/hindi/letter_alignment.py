"""Learn by EM which Latin letters spell each Devanagari sound."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from headgen.language.hindi.spelling_model import sounds

Chances = dict[str, dict[str, float]]  # P(letters | sound)

_FIRST_GUESS = (0.2, 1.0, 0.2, 0.01, 0.001)  # by the number of letters
_ROUNDS = 6
_RARE = 2e-5


def learn_chances(pairs: Sequence[tuple[str, str]]) -> Chances:
    chances: Chances | None = None
    for _ in range(_ROUNDS):
        counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for hindi, latin in pairs:
            for sound, letters, share in _expected(sounds(hindi), latin, chances):
                counts[sound][letters] += share
        chances = {sound: _normalised(row) for sound, row in counts.items()}
    return chances or {}


def align(hindi: str, latin: str, chances: Chances) -> tuple[float, list[tuple[str, str]]]:
    """The likeliest letters for each sound, and their mean log probability."""
    paths: dict[int, tuple[float, list[tuple[str, str]]]] = {0: (0.0, [])}
    for sound in sounds(hindi):
        before, paths = paths, {}
        for start, (score, steps) in before.items():
            for end, chance in _spans(sound, latin, start, chances):
                if end not in paths or score + math.log(chance) > paths[end][0]:
                    paths[end] = (score + math.log(chance), [*steps, (sound, latin[start:end])])
    score, steps = paths.get(len(latin), (-math.inf, []))
    return score / max(len(steps), 1), steps


def _spans(
    sound: str, latin: str, start: int, chances: Chances | None
) -> Iterator[tuple[int, float]]:
    row = None if chances is None else chances.get(sound, {})
    for end, guess in zip(range(start, len(latin) + 1), _FIRST_GUESS, strict=False):
        if chance := guess if row is None else row.get(latin[start:end]):
            yield end, chance


def _expected(
    word: list[str], latin: str, chances: Chances | None
) -> Iterator[tuple[str, str, float]]:
    """Forward-backward: how much of the probability has each sound spelled by each span."""
    forward: dict[tuple[int, int], float] = defaultdict(float, {(0, 0): 1.0})
    edges = []
    for at, sound in enumerate(word):
        for start in range(len(latin) + 1):
            if reached := forward.get((at, start)):
                for end, chance in _spans(sound, latin, start, chances):
                    forward[at + 1, end] += reached * chance
                    edges.append((at, start, end, chance))
    if total := forward[len(word), len(latin)]:
        backward = defaultdict(float, {(len(word), len(latin)): 1 / total})
        for at, start, end, chance in reversed(edges):
            if onward := chance * backward[at + 1, end]:
                backward[at, start] += onward
                yield word[at], latin[start:end], forward[at, start] * onward


def _normalised(counts: dict[str, float]) -> dict[str, float]:
    total = sum(counts.values())
    return {letters: count / total for letters, count in counts.items() if count > _RARE * total}
