"""Runners-up that really differ from the headline and from each other."""

from collections.abc import Sequence

from headgen.article.census import stems

ALTERNATIVES = 5
_OVERLAPS = (0.5, 0.7, 0.9)  # of the shorter one's stems, allowed in turn between two headlines


def most_different(headline: str, candidates: Sequence[str]) -> list[str]:
    """Up to five of the candidates, which are given best first, sharing as few words as can be."""
    held = {text: set(stems(text)) for text in (headline, *candidates)}
    chosen = [headline]
    for most in _OVERLAPS:
        for text in candidates:
            own, others = held[text], (held[other] for other in chosen)
            differs = all(len(own & other) <= most * min(len(own), len(other)) for other in others)
            if differs and len(chosen) <= ALTERNATIVES:
                chosen.append(text)
    return chosen[1:]
