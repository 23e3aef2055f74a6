"""Restrictions without which a statement would be made of more things than the article means."""

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import SUBJECTS, ancestors, auxiliaries, child, children, has_modal
from headgen.article.words import TIME_TYPES
from headgen.meaning.lexicon import TAKE_CLAUSE, words
from headgen.meaning.qualifiers import in_negative_scope, is_ranked
from headgen.realizers.hybrid.costs import NEVER
from headgen.realizers.hybrid.roles import is_person_noun

_DOUBTFUL = 1.5
_WIDER = 0.12
_RESTRICTIONS = ("prep", "relcl", "acl", "amod", "compound", "advcl", "nummod", "poss")
_BANS = words("ban bar prohibit forbid outlaw abolish tax tariff moratorium")
_ANYONE = words("individual person people citizen immigrant")
_EFFECTS = words(
    "link associate tie cause raise increase lower reduce cut prevent protect harm damage boost"
)
_TOTALS = words("number rate share proportion percentage")
_QUANTITIES = words("count charge case")


def cost_of_widening(word: Word, head: Word) -> float:
    if word.dep not in _RESTRICTIONS:
        return 0.0
    defines = word.dep in ("amod", "compound", "acl", "relcl") and not _is_aside(word, head)
    if defines and (_is_banned(head) or _speaks_of_all(word, head)):
        return NEVER
    if defines and _is_totalled(head):
        return NEVER if word.index > head.index else _DOUBTFUL
    if word.dep == "compound" and is_ranked(head) and not word.is_name:
        return _DOUBTFUL if head.tag == "NNS" else NEVER  # "biggest [water] company"
    if word.dep == "prep" and (_sets_age(word) or _fills(word, head)):
        return NEVER
    if word.lower == "from" and head.lemma in ("ban", "bar", "prohibit", "prevent"):
        return NEVER
    if word.dep == "prep" and _narrows_ban(word, head):
        return _DOUBTFUL
    if word.lower == "of" and head.tag == "NNS" and _is_measure(head):
        return _DOUBTFUL  # "bags [of berries]"
    if defines and any(c.lower in ("next", "last") for c in head.children):
        return 0.5 * (head.entity not in TIME_TYPES)
    if defines and head.dep == "pobj" and head.head is not None and head.head.lower == "than":
        return _DOUBTFUL  # "than [other] children"
    if defines and _is_generic(head) and not word.is_name:
        return _DOUBTFUL
    is_anyone = head.lemma in _ANYONE and head.tag == "NNS" and not child(head, "nummod")
    if defines and is_anyone and word.index + 1 == head.index:
        return _DOUBTFUL  # "[disabled] people"
    is_kind = defines and head.tag == "NNS" and not child(head, "det", "nummod", "poss")
    return (_DOUBTFUL / 2 if is_kind else _WIDER) * in_negative_scope(word)


def _is_aside(word: Word, head: Word) -> bool:
    return word.dep in ("acl", "relcl") and any(
        c.text == "," and head.index < c.index < word.index for c in head.children
    )


def _governor(noun: Word) -> Word | None:
    """The word above a noun, past a preposition."""
    above = list(ancestors(noun))[: 2 if noun.dep == "pobj" else 1]
    return above[-1] if above else None


def _is_banned(noun: Word) -> bool:
    """As in "bans [flavored] tobacco" and "a tax on [sugary] drinks"."""
    above = _governor(noun)
    is_object = noun.dep in ("dobj", "nsubjpass") or (
        noun.dep == "pobj" and noun.head is not None and noun.head.lower in ("on", "of")
    )
    is_kind = noun.pos == "NOUN" and not child(noun, "nummod", "poss")
    return is_object and is_kind and above is not None and above.lemma in _BANS


def _is_totalled(noun: Word) -> bool:
    """As in "the number of people [sleeping rough] rose"."""
    total = _governor(noun) if noun.dep == "pobj" else noun if child(noun, "prep") else None
    return (
        total is not None
        and total.lemma in _TOTALS
        and total.dep in SUBJECTS
        and any(c.lower == "the" for c in total.children)
    )


def _speaks_of_all(clause: Word, noun: Word) -> bool:
    """As in "men [who smoke] risk cancer" and "lets police arrest migrants [who cross]"."""
    if clause.dep not in ("acl", "relcl") or noun.tag != "NNS" or child(noun, "nummod"):
        return False
    if child(clause, "mark"):  # "rumours that"
        return False
    if noun.dep in SUBJECTS and (verb := noun.head) is not None:
        if clause.dep == "acl" and verb.lemma in TAKE_CLAUSE:
            return False  # "posts [shared online] claim" tells of some posts
        first = next(iter(children(verb, "aux")), verb)
        return has_modal(verb) or (first.tag == "VBP" and verb.tag in ("VB", "VBP"))
    is_kind = is_person_noun(noun) and not child(noun, "det", "poss")
    return is_kind and clause.dep == "relcl" and clause.tag == "VBP"


def _is_generic(noun: Word) -> bool:
    """Whether a rule is stated of its whole kind, as in "[fried] food is linked to gout"."""
    if noun.pos != "NOUN" or child(noun, "det", "nummod", "poss") or noun.head is None:
        return False
    subject = noun.head if noun.dep == "dobj" else noun
    verb = subject.head
    if subject.dep not in SUBJECTS or verb is None:
        return False
    is_present = next(iter(auxiliaries(verb)), verb).tag in ("VBZ", "VBP", "MD")
    return is_present and verb.lemma in _EFFECTS


def _sets_age(link: Word) -> bool:
    """As in "children [under 16]"."""
    age = child(link, "pobj")
    is_bound = link.lower in ("under", "over", "below", "above")
    return is_bound and age is not None and (age.text.isdigit() or age.lemma == "age")


def _fills(link: Word, noun: Word) -> bool:
    """As in "three cups [of coffee]"."""
    is_counted = noun.tag == "NNS" and child(noun, "nummod") is not None
    return link.lower == "of" and is_counted and _is_measure(noun)


def _is_measure(noun: Word) -> bool:
    classes = map(wordnet.lexicographer_class, wordnet.synsets(noun.lemma, "NOUN")[:2])
    return noun.lemma in _QUANTITIES or "noun.quantity" in classes


def _narrows_ban(link: Word, head: Word) -> bool:
    """As in "stop exporting parts [to Israel]"."""
    is_time = any(noun.entity in TIME_TYPES for noun in link.children)
    nearest = list(ancestors(head))[:3]
    stops = any(above.lemma in _BANS | {"stop", "halt", "suspend"} for above in nearest)
    if link.lower in ("after", "before") and any(map(_is_banned, (head, *children(head, "dobj")))):
        return is_time  # "bans abortions [after 20 weeks]"
    return stops and not is_time and link.lower in ("to", "of", "for", "from", "with")
