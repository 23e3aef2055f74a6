"""Pool what the sources say of each Hindi entry into P(English | Hindi)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from headgen.training.hindi.evidence import Sense

_MIN_PROBABILITY = 0.02
_MAX_TRANSLATIONS = 6
_TRUST = ("glossary", "aligned", "dictionary", "title")  # an origin is the first that applies


class Entries:
    """Votes for senses. A vote of 1 is worth about one aligned occurrence."""

    def __init__(self) -> None:
        self.votes: dict[str, dict[Sense, float]] = {}
        self._origins: dict[tuple[str, str], str] = {}

    def add(self, key: str, senses: Mapping[Sense, float], weight: float, origin: str) -> None:
        """Share `weight` among the senses, in proportion."""
        total = sum(senses.values())
        for sense, share in senses.items():
            votes = self.votes.setdefault(key, defaultdict(float))
            votes[sense] += weight * share / total
            known = self._origins.get((key, sense[0]), origin)
            self._origins[key, sense[0]] = min(known, origin, key=_TRUST.index)

    def weight(self, key: str) -> float:
        return sum(self.votes.get(key, {}).values())

    def origin(self, key: str, english: str) -> str:
        return self._origins[key, english]

    def ranked(self, key: str) -> list[tuple[Sense, float]]:
        """The likely senses, best first. Those that differ in capitals or tagging are one."""
        groups: dict[tuple[str, bool], list[Sense]] = defaultdict(list)
        votes = self.votes.get(key, {})
        for sense in sorted(votes, key=lambda sense: (-votes[sense], sense)):
            groups[sense[0].lower(), sense[1] == "verb"].append(sense)
        merged = [(group[0], sum(votes[sense] for sense in group)) for group in groups.values()]
        merged.sort(key=lambda item: -item[1])
        least = _MIN_PROBABILITY * sum(votes.values())
        return _normalised([item for item in merged[:_MAX_TRANSLATIONS] if item[1] >= least])

    def meanings(self, key: str) -> set[str]:
        return {english for (english, pos), _ in self.ranked(key) if pos != "name"}

    def row(self, key: str) -> str:
        return "\t".join(
            f"{english}|{probability:.3g}|{pos}|{self.origin(key, english)}"
            for (english, pos), probability in self.ranked(key)
        )


def _normalised(votes: Iterable[tuple[Sense, float]]) -> list[tuple[Sense, float]]:
    listed = list(votes)
    total = sum(vote for _, vote in listed)
    return [(sense, vote / total) for sense, vote in listed]
