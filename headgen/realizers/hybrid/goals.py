"""Words that a verb leads a reader to expect. Word order finds them, whatever the parse."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from headgen.article import Word
from headgen.article.syntax import FINITE_TAGS, child
from headgen.article.words import TIME_TYPES
from headgen.meaning.lexicon import words
from headgen.realizers.hybrid.usage import GOVERNED

_REACH = 14
_MOVING = words("bring send keep put lift propel catapult return push move throw drive knock turn")
_DIRECTIONS = words("into out back away to off down")
_ASKING = words("urge call ask want allow force order remind enable persuade require invite tell")
_FIRM_LINKS = words("into as of with")  # seldom anything but the verb's own


def goals(sentence: Sequence[Word]) -> Iterator[tuple[Word, Word]]:
    """Each verb with its goal: "lift workers OUT of poverty", "urge him TO go"."""
    for verb in sentence:
        if verb.pos == "VERB" and verb.dep != "amod" and not child(verb, "ccomp"):
            later = sentence[verb.index + 1 : verb.index + _REACH]
            own = takewhile(lambda w: w.tag not in FINITE_TAGS and w.text not in ",;:—", later)
            if goal := next((word for word in own if _is_goal(word, verb)), None):
                yield verb, goal


def _is_goal(word: Word, verb: Word) -> bool:
    if word.tag == "TO":
        return verb.lemma in _ASKING
    if any(noun.entity in TIME_TYPES for noun in word.children):
        return False
    is_moved = verb.lemma in _MOVING and word.lower in _DIRECTIONS and child(verb, "dobj")
    return bool(is_moved) or (word.lower in _FIRM_LINKS and (verb.lemma, word.lower) in GOVERNED)
