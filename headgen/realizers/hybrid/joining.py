"""The small words and commas between phrases."""

from headgen.article import Word
from headgen.article.syntax import child, is_finite
from headgen.meaning.lexicon import TAKE_CLAUSE
from headgen.realizers.hybrid.usage import is_set_pair

_NEED_NO_THAT = ("evidence", "sign", "proof", "report", "claim", "fear", "allegation", "hope")
_TAKE_COMMA = ("relcl", "acl", "appos", "conj", "ccomp")
_JOIN_WITHOUT_COMMA = ("after", "as", "when", "because", "if", "before", "to")


def keeps_comma(word: Word, opener: Word) -> bool:
    """Whether a phrase that the article sets off is set off in a headline too."""
    if word.dep == "advcl":
        return opener.lower not in _JOIN_WITHOUT_COMMA and (
            opener.entity != "DATE" or opener.tag == "VBG"
        )
    return word.dep in _TAKE_COMMA or word.lower == "including"


def cost_of_losing_that(clause: Word) -> float | None:
    """None where "that" is needed."""
    head = clause.head
    if head is None or not is_finite(clause) or not child(clause, "nsubj", "nsubjpass", "expl"):
        return None
    if clause.dep == "ccomp" and head.lemma in TAKE_CLAUSE and head.pos == "VERB":
        return 0.0
    is_content = clause.dep == "acl" and head.lemma in _NEED_NO_THAT and head.dep != "nsubj"
    return 0.2 if is_content and any(c.index == head.index + 1 for c in clause.children) else None


def comma_can_join(first: Word, second: Word) -> bool:
    """Whether "A, B" will be read as "A and B"."""
    if second.pos in ("VERB", "AUX"):
        apart = second.index - first.index > 2 and not child(second, "nsubj", "nsubjpass")
        return apart and first.pos in ("VERB", "AUX") and first.dep in ("ROOT", "conj", "xcomp")
    alike = (first.is_name and second.is_name) or first.tag == second.tag == "NNS"
    one_name = first.entity_start == second.entity_start >= 0 or is_set_pair(first, second)
    between = first.head is not None and first.head.lower == "between"
    paired = one_name or between or child(first, "preconj") is not None
    return alike and not paired and first.dep in ("nsubj", "nsubjpass", "dobj", "pobj")
