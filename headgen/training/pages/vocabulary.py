"""Verbs and noun phrases from the stories, so that captions are known by form and not by word."""

import re
from collections.abc import Sequence

from headgen.language.word_classes import tag_of
from headgen.training.pages.stories import Story

_ENDS = r"(?= (?:in|on|at|of|for|from|with|near|to) |[.,])"
_PAST = ("VBD", "VBN")
_PATTERNS = {
    "phrase": rf"\b((?:an?|the) (?:[a-z-]{{4,}} )?[a-z]{{3,}}(?<!ed)){_ENDS}",
    "plural": rf"\b(?:of|for|with|many|some) ((?:[a-z]{{4,}} )?[a-z]{{3,}}[^sui\W]s){_ENDS}",
    "verb": r"\b(?:will|would|to) ([a-z]{4,}) (?:the|a|an|his|their) ",
    "verbs": r"\b(?:[Hh]e|[Ss]he|who|which) ([a-z]{3,}[^sui\W]s)(?<!says)(?<!ways) ",
    "participle": r"\b(?:was|were|been) ([a-z]{3,}ed) (?:by|in|at) ",
    "past": r"\b(?:[Hh]e|[Ss]he|[Tt]hey|who) ([a-z]{3,}) (?:the|a|an|his|their) ",
    "gerund": r"\b(?:while|after|before) ([a-z]{3,}ing) ",
}


def vocabulary_of(stories: Sequence[Story]) -> dict[str, list[str]]:
    """Each once, so that rare words are drawn as often as common ones."""
    text = " ".join(paragraph for story in stories for paragraph in story.paragraphs)
    words = {name: sorted(set(re.findall(pattern, text))) for name, pattern in _PATTERNS.items()}
    words["past"] = [word for word in words["past"] if tag_of(word) in _PAST]
    words["verb"] = [word for word in words["verb"] if tag_of(word) not in _PAST]
    words["verbs"] += [f"{verb}s" for verb in words["verb"] if verb[-1] not in "syhxo"]
    for name in ("phrase", "plural", "verb"):
        words[name.title()] = [phrase.capitalize() for phrase in words[name]]
    return words
