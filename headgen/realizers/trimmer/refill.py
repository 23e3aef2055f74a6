"""Not in the paper: use the room that a large cut leaves, by putting smaller phrases back."""

from collections.abc import Iterator

from headgen.article import Word
from headgen.article.phrases import Phrase
from headgen.realizers.trimmer import rules
from headgen.realizers.trimmer.draft import Cut, Draft

_MODIFIERS = frozenset({"amod", "compound", "advmod", "nmod", "poss", "npadvmod", "advcl"})
_PARTITIVES = frozenset("number amount part kind series lot group member majority".split())


def restorable(root: Phrase, draft: Draft, trimmed: Cut) -> list[Cut]:
    """The bare core of each phrase among the `trimmed` words. Its extras can follow it later."""
    units = [*rules.xp_over_xp(root, draft), *_extras(root)]
    optional = [unit for unit in units if draft.is_whole(unit)]
    complements = [phrase.words for phrase in root.walk() if phrase.label == "PP"]
    cores = (
        (unit.difference(*(other for other in optional if other < unit)) & trimmed) - draft.kept
        for unit in optional + complements
    )
    return [core for core in cores if core]


def attaches(words: Cut, draft: Draft) -> bool:
    """Whether what these words hang from is in the draft."""
    heads = {head.index for index in words if (head := draft.words[index].head)}
    return heads - words <= draft.kept and draft.is_whole(draft.kept | words)


def _extras(root: Phrase) -> Iterator[Cut]:
    for parent in root.walk():
        for phrase in parent.children:
            word = phrase.head
            if word is parent.head:
                continue
            if phrase.label == "PP":
                if not _completes(word, parent.head):
                    yield phrase.words
            elif word.dep in _MODIFIERS and not word.tag.startswith("W"):
                yield phrase.words


def _completes(preposition: Word, head: Word) -> bool:
    """As in "according to", "one of" and "crowded with"."""
    if head.pos in ("NOUN", "PROPN") and head.dep != "prep":
        return preposition.lower == "of" and head.lemma in _PARTITIVES
    following = (child for child in head.children if child.index > head.index)
    return preposition is next(following, None)
