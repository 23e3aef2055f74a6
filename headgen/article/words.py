"""Analysed words as plain objects, so that nothing else depends on spaCy."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

CONTENT_POS = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})
NAME_TYPES = frozenset("PERSON NORP FAC ORG GPE LOC PRODUCT EVENT WORK_OF_ART LAW LANGUAGE".split())
TIME_TYPES = frozenset({"DATE", "TIME"})
_JOINERS = frozenset("-/–^")
_CLITICS = frozenset("'s ' n't 're 've 'd 'll 'm".split())


@dataclass(eq=False, slots=True)
class Word:
    """A token of one sentence. A hyphenated compound is one word, so that no cut can split it."""

    index: int  # in its sentence
    start: int  # offsets into `Article.text`
    end: int
    text: str
    lemma: str  # lower case
    pos: str  # universal part of speech
    tag: str  # Penn Treebank tag
    dep: str  # relation to `head`, in spaCy's English labels
    entity: str  # entity type, or ""
    entity_start: int  # index of the entity's first word, or -1
    is_content: bool  # a noun, verb, adjective, adverb or part of a name, and no stop word
    opens: bool  # has a space before it and none after, as an opening quote does
    head: "Word | None" = field(default=None, repr=False)
    children: list["Word"] = field(default_factory=list, repr=False)
    lower: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.lower = self.text.lower()

    @property
    def is_punct(self) -> bool:
        return (
            self.tag not in ("$", "POS")
            and self.text not in ("%", "&", "#")
            and (not any(map(str.isalnum, self.text)))
        )

    @property
    def is_name(self) -> bool:
        return self.entity in NAME_TYPES

    @property
    def leans_left(self) -> bool:
        """Whether it is written against the word before it, whichever that is."""
        return self.text in (",", ";", ":", "%") or (self.lower in _CLITICS and not self.opens)

    @property
    def leans_right(self) -> bool:
        """Whether it is written against the word after it, whichever that is."""
        return self.opens and self.text in ("(", "[", '"', "'")

    def subtree(self) -> Iterator["Word"]:
        """This word and all that depend on it, in no fixed order."""
        yield self
        for child in self.children:
            yield from child.subtree()


def words_of(doc: "Doc", offset: int) -> tuple[Word, ...]:
    """Copy a parsed sentence that starts at `offset` in its article."""
    groups = _compounds(doc)
    place = {token.i: index for index, group in enumerate(groups) for token in group}
    tops = [_top(group) for group in groups]
    words: list[Word] = []
    for index, (group, top) in enumerate(zip(groups, tops, strict=True)):
        start = offset + group[0].idx
        text = "".join(token.text for token in group)
        entity = top.ent_type_
        continues = entity and group[0].ent_iob_ == "I" and words and words[-1].entity == entity
        if continues:
            entity_start = words[-1].entity_start
        elif entity:
            entity_start = index
        else:
            entity_start = -1
        is_content = (top.pos_ in CONTENT_POS or entity in NAME_TYPES) and top.pos_ != "PUNCT"
        is_stop = len(group) == 1 and top.is_stop and top.pos_ != "PROPN"
        lemma = "".join(token.lemma_ if token == top else token.text for token in group)
        words.append(
            Word(
                index=index,
                start=start,
                end=start + len(text),
                text=text,
                lemma=lemma.lower(),
                pos=top.pos_,
                tag=top.tag_,
                dep=top.dep_,
                entity=entity,
                entity_start=entity_start,
                opens=not group[-1].whitespace_ and (not words or words[-1].end < start),
                is_content=is_content and not is_stop and any(map(str.isalnum, text)),
            )
        )
    for word, top in zip(words, tops, strict=True):
        if top.head != top:
            word.head = words[place[top.head.i]]
            word.head.children.append(word)
    return tuple(words)


def _compounds(doc: "Doc") -> list[list["Token"]]:
    groups: list[list[Token]] = []
    for token in doc:
        last = groups[-1][-1] if groups else None
        touches = last is not None and not last.whitespace_
        if last is not None and touches and _joins(last.text, token.text):
            groups[-1].append(token)
        else:
            groups.append([token])
    return groups


def _joins(left: str, right: str) -> bool:
    if left[-1].isdigit() and right[0].isalpha():  # "Y2K", "5km"
        return True
    if left[-1] == "^":  # "10^-3"
        return right[0].isalnum() or right[0] == "-"
    if right in _JOINERS:
        return left[-1].isalnum() or left[-1] == "."
    return left[-1] in _JOINERS and left != "--" and right[0].isalnum()


def _top(group: list["Token"]) -> "Token":
    """The token nearest the root. Attaching a compound by it cannot make a cycle."""
    if len(group) == 1:
        return group[0]
    return min(reversed(group), key=lambda t: (sum(1 for _ in t.ancestors), t.is_punct))
