"""What the paper leaves open: a sentence that is still too long when its rules run out."""

from headgen.article import Word
from headgen.article.phrases import SUBJECTS, Phrase
from headgen.core.limit import Limit
from headgen.realizers.trimmer.draft import Cut, Draft
from headgen.selectors.selection import Selection

_WORTH = {"PROPN": 1.0, "NOUN": 1.0, "VERB": 1.0, "NUM": 0.8, "ADJ": 0.6, "ADV": 0.3}
_OTHER_WORTH = 0.1
_SELECTED_WORTH = 2.0
# Without one of these its parent is incomplete, so it goes only with its parent.
_BOUND = SUBJECTS | {"pobj", "pcomp", "aux", "auxpass", "neg", "case", "mark", "prt", "cc"}
_OBJECTS = frozenset({"dobj", "attr", "acomp", "ccomp", "xcomp", "oprd", "conj", "det", "nummod"})
_OBJECT_COST = 8.0
_CHARS_A_WORD = 7


def least_important(root: Phrase, draft: Draft, selection: Selection, limit: Limit) -> Cut:
    """The phrase that loses least for the excess that it removes; empty if none can go."""
    text = draft.text
    excess = max(len(text) - limit.chars, (text.count(" ") + 1 - limit.words) * _CHARS_A_WORD)
    costs = {}
    for parent in root.walk():
        for phrase in parent.children:
            cut = phrase.words & draft.kept
            role = phrase.head.dep
            if role == "conj":
                cut |= {c.head.index for c in parent.children if c.head.dep == "cc"} & draft.kept
            is_free = role not in _BOUND or (role == "mark" and phrase.head.lower == "that")
            if phrase.head is not parent.head and is_free and draft.allows(cut):
                lost = sum(worth(draft.words[index], selection) for index in sorted(cut))
                lost *= _OBJECT_COST if role in _OBJECTS else 1
                costs[cut] = lost / min(draft.length(cut), excess)
    return min(costs, key=lambda cut: (costs[cut], -min(cut)), default=Cut())


def worth(word: Word, selection: Selection) -> float:
    """How much a headline loses without this word."""
    return _WORTH.get(word.pos, _OTHER_WORTH) + _SELECTED_WORTH * selection.weight(word)
