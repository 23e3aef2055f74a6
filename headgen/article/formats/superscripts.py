"""Raised text on one line: "14" with a footnote mark is not "141", nor ten to the sixth "106"."""

import re
from collections.abc import Iterable
from itertools import groupby

_NOTE = re.compile(r"[*†‡§]+|[\[(].{1,20}[\])]|\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]")
_POWER = re.compile(r"[-−–]?\d{1,3}|[nx]")
_YEAR = re.compile(r"\b(?:19|20)\d\d$")
_UNIT = re.compile(r"(?<![A-Za-z'’])(?:[kcm]?m|ft|yd|mi)$")


def levelled(runs: Iterable[tuple[str, bool]]) -> str:
    """Join runs of text, each with whether it is raised."""
    groups = groupby((run for run in runs if run[0]), key=lambda run: run[1])
    merged = [("".join(text for text, _ in group), raised) for raised, group in groups]
    parts: list[str] = []
    for index, (text, raised) in enumerate(merged):
        if raised and (mark := text.strip()):
            before = parts[-1][-8:] if parts else ""
            after = merged[index + 1][0] if index + 1 < len(merged) else ""
            text = text.replace(mark, _level(before, mark, after))
        parts.append(text)
    return "".join(parts)


def _level(before: str, mark: str, after: str) -> str:
    if mark.isdigit() and after.startswith(("/", "⁄")):  # a fraction
        return f" {mark}"
    if mark in ("2", "3") and _UNIT.search(before):
        return "²" if mark == "2" else "³"
    follows_number = before[-1:].isdigit() and not _YEAR.search(before)
    if follows_number and mark != "1" and _POWER.fullmatch(mark):
        return "^" + re.sub("[−–]", "-", mark)
    return "" if _NOTE.fullmatch(mark) else {"TM": "™"}.get(mark, mark)
