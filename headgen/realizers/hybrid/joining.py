"""The small words and commas between phrases."""

from headgen.article import Word
from headgen.article.syntax import child, is_finite, is_verb
from headgen.language.english.lexicon import TAKE_CLAUSE
from headgen.realizers.hybrid.usage import is_set_pair

_TAKE_COMMA = ("relcl", "acl", "appos", "conj", "ccomp")
_JOIN_WITHOUT_COMMA = ("after", "as", "when", "because", "if", "before", "to")


def keeps_comma(word: Word, opener: Word) -> bool:
    """Whether a phrase that the article sets off is set off in a headline too."""
    if word.dep == "advcl":
        return opener.lower not in _JOIN_WITHOUT_COMMA
    return word.dep in _TAKE_COMMA or word.lower == "including"


def needs_no_that(clause: Word) -> bool:
    """As in "says [that] it will close"."""
    verb = clause.head if clause.dep == "ccomp" and is_finite(clause) else None
    return verb is not None and verb.pos == "VERB" and verb.lemma in TAKE_CLAUSE


def comma_can_join(first: Word, second: Word) -> bool:
    """Whether "A, B" will be read as "A and B"."""
    if is_verb(second):
        apart = second.index - first.index > 2 and not child(second, "nsubj", "nsubjpass")
        return apart and is_verb(first) and first.dep in ("ROOT", "conj", "xcomp")
    alike = (first.is_name and second.is_name) or first.tag == second.tag == "NNS"
    between = first.head is not None and first.head.lower == "between"
    paired = first.entity_start == second.entity_start >= 0 or between or child(first, "preconj")
    is_argument = first.dep in ("nsubj", "nsubjpass", "dobj", "pobj")
    return alike and is_argument and not paired and not is_set_pair(first, second)
