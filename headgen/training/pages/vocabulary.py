"""Verbs and noun phrases from the stories, so that captions are known by form and not by word."""

import re
from collections.abc import Sequence

from headgen.training.pages.stories import Story

_ENDS = r"(?= (?:in|on|at|of|for|from|with|near|to) |[.,])"
_PATTERNS = {
    "phrase": rf"\b((?:an?|the) (?:[a-z-]{{4,}} )?[a-z]{{3,}}(?<!ed)){_ENDS}",
    "plural": rf"\b(?:of|for|with|many|some) ((?:[a-z]{{4,}} )?[a-z]{{3,}}[^sui\W]s){_ENDS}",
    "verb": r"\b(?:will|would|to) ([a-z]{4,}) (?:the|a|an|his|their) ",
    "verbs": r"\b(?:[Hh]e|[Ss]he|who|which) ([a-z]{3,}[^sui\W]s)(?<!says)(?<!ways) ",
    "participle": r"\b(?:was|were|been) ([a-z]{3,}ed) (?:by|in|at) ",
    "gerund": r"\b(?:while|after|before) ([a-z]{3,}ing) ",
}


def vocabulary_of(stories: Sequence[Story]) -> dict[str, list[str]]:
    """Each once, so that rare words are drawn as often as common ones."""
    text = " ".join(paragraph for story in stories for paragraph in story.paragraphs)
    words = {name: sorted(set(re.findall(pattern, text))) for name, pattern in _PATTERNS.items()}
    words["verbs"] += [f"{verb}s" for verb in words["verb"] if verb[-1] not in "syhxo"]
    for name in ("phrase", "plural"):
        words[name.title()] = [phrase.capitalize() for phrase in words[name]]
    return words
