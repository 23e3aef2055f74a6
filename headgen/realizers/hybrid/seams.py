"""What it costs to cut between two neighbouring words.

Most ill-formed headlines come from a wrong parse, which shows where a gap is closed. These costs
lean on word order and tags, so that they hold when the tree does not.
"""

from collections.abc import Sequence

from headgen.article import Word
from headgen.article.syntax import ancestors, child
from headgen.article.words import TIME_TYPES
from headgen.meaning.lexicon import UNITS, words
from headgen.realizers.hybrid.roles import is_person_noun

_NOUNS = ("NOUN", "PROPN")
_VERBS = ("VERB", "AUX")
_BROKEN = 1.8
# Verbs whose object goes on to a state or a place: "leaves homes dark".
_RESULTATIVES = words("leave keep send set make find get move bring hold drive push render declare")
_RESULTS = ("VBN", "VBG", "JJ", "JJR", "RBR", "RP")
_DIRECTIONS = words("to into across through over toward towards onto")
_WHOLE_TYPES = TIME_TYPES | {"PRODUCT", "EVENT", "LAW", "WORK_OF_ART", "QUANTITY"}
_PARTICLES = words("away out up down off back apart aside ahead forward together")


def cost_of_gap_before(word: Word, head: Word) -> float:
    """After a gap, this dependent may seem to modify another word than its head."""
    if word.index < head.index:
        return _BROKEN * (word.tag == "IN" and word.dep == "advmod" and not word.children)
    is_stranded = word.tag in ("IN", "RP") and not word.children and word.dep != "prt"
    if word.lower == "of" or word.dep in ("nummod", "neg") or is_stranded:
        return _BROKEN
    if word.dep == "prep" and word.lower == "in" and any(c.entity == "GPE" for c in word.children):
        return 0.1
    is_point = word.lower == "over" or any(c.tag == "TO" or c.dep == "pcomp" for c in word.children)
    if is_point and word.dep in ("prep", "advcl") and head.pos in _VERBS:
        return 0.05
    if word.dep in ("prep", "agent"):
        is_doer = word.lower == "by" and word.dep == "prep" and child(word, "pobj") is not None
        return 0.2 if head.pos in _VERBS and not is_doer else 0.45
    if word.dep == "cc":
        return 0.05 if head.pos in _VERBS else 0.7
    opens = all(child.index > word.index for child in word.children)
    if word.dep in ("relcl", "acl", "appos") or (
        opens and word.tag in ("VBN", "VBD") and word.dep != "conj"
    ):
        return 0.8
    return {"advcl": 0.15, "advmod": 0.3, "npadvmod": 0.3}.get(word.dep, 0.0)


def cost_of_late_start(before: Word, word: Word) -> float:
    """Of taking up a date or a title in its middle, as in "[for a sixth month] in a row"."""
    is_inside = before.entity_start == word.entity_start >= 0 and word.entity in _WHOLE_TYPES
    if before.lemma in UNITS and before.dep == "npadvmod" and word.lower in ("from", "ago"):
        return _BROKEN
    return _BROKEN * (is_inside and (before.pos != "ADJ" or word.pos != "NOUN"))


def cost_of_gap_after(word: Word, after: Word, sentence: Sequence[Word]) -> float:
    """A noun or name that stands before another is seldom whole without it."""
    if word.lemma in UNITS | {"moment"} and after.lower in (
        "before",
        "after",
        "ago",
        "earlier",
        "later",
    ):
        return _BROKEN * (after.index == word.index + 1 and word.dep != "pobj")
    if _awaits(word, after, sentence):
        return _BROKEN
    if after.entity in TIME_TYPES:
        return 0.0
    if word.pos == "NUM" and word.dep == "dobj" and after.is_content and word.entity != "DATE":
        return _BROKEN  # a count whose noun the parser put elsewhere
    if word.lower == "of" and word.index and sentence[word.index - 1].text.istitle():
        return _BROKEN * (
            after.pos == "PROPN"
            and word.index > 1
            and (not after.is_name or after.entity_start < word.index)
        )
    if after.index != word.index + 1 or after.pos not in _NOUNS or word.pos not in _NOUNS:
        return 0.0
    if word.dep == "poss" or (after.entity == "PERSON" and is_person_noun(word)):
        return 0.0
    one_name = word.entity_start == after.entity_start >= 0
    if not one_name and word.dep in ("compound", "nmod") and word.is_name:
        return 0.0  # "US [airline] workers"
    return 0.3 if not one_name and word.dep in ("compound", "nmod") else _BROKEN


def _awaits(word: Word, after: Word, sentence: Sequence[Word]) -> bool:
    """Whether a reader who has come as far as `word` needs what the article has next."""
    if after.index != word.index + 1:
        return False
    if word.lemma in UNITS and after.lower in ("a", "an", "per"):
        return after.lower == "per" or after.head is None or after.head.lemma in UNITS
    if word.pos in _NOUNS and after.tag in ("VBD", "VBZ", "VBP") and after.dep != "amod":
        verb = after.head if after.head and after.dep in ("aux", "auxpass") else after
        return verb not in ancestors(word) and after.dep != "acl"  # "a bill lawmakers [passed]"
    if word.dep == "dobj" and word.head is not None and word.head.lemma in _RESULTATIVES:
        is_clause = word.head.lemma in ("make", "hold", "find", "set") and after.tag[0] == "V"
        goes_on = after.tag in _RESULTS or (
            word.head.lemma in ("send", "move", "push", "bring") and after.lower in _DIRECTIONS
        )
        return goes_on and not is_clause and after.entity not in TIME_TYPES
    if word.pos == "VERB":
        return after.lower in _PARTICLES
    is_compared = word.index > 0 and sentence[word.index - 1].lower == after.lower == "as"
    return is_compared or (word.lower in ("nothing", "anything", "all") and after.lower == "but")
