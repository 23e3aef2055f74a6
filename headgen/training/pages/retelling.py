"""Captions with the variety of real prose: sentences of news, put into the present tense."""

import re
from collections.abc import Iterator, Sequence

from headgen.language.english.forms import inflect, verb_lemma
from headgen.language.word_classes import tag_of
from headgen.training.pages.stories import Story

# A subject of names or a plural, a verb, and a rest that says where or when.
_EVENT = re.compile(
    r"((?:[A-Z][\w.'-]+ ){1,4}|(?:[A-Z][a-z]+ )(?:[a-z]+ )?[a-z]+s )([a-z]+) "
    r"([^,.\":;—]{0,90}\b(?:in|at|near|outside|on) (?:the )?[A-Z][a-z]+(?: [A-Z][a-z]+)*)[., ]"
)
_NOT_PICTURED = frozenset("said was were had did".split())


def retold(stories: Sequence[Story]) -> Iterator[str]:
    """From "Ana Reyes met staff in Orla, and..." comes "Ana Reyes meets staff in Orla"."""
    for story in stories:
        for event in filter(None, map(_EVENT.match, story.paragraphs)):
            subject, verb, rest = event.groups()
            if tag_of(verb) == "VBD" and _is_one_scene(verb, rest.split()):
                tag = "VBP" if tag_of(subject.split()[-1]) in ("NNS", "NNPS") else "VBZ"
                yield f"{subject}{inflect(verb_lemma(verb), tag)} {rest}."


def _is_one_scene(verb: str, rest: list[str]) -> bool:
    return verb not in _NOT_PICTURED and {"VBD", "MD", "VBZ"}.isdisjoint(map(tag_of, rest))
