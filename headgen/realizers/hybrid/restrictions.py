"""What it costs to drop words that narrow a claim, as in "a ban on [flavored] tobacco"."""

from headgen.article import Word
from headgen.article.syntax import SUBJECTS, ancestors, child, finite_part, has_modal
from headgen.article.words import TIME_TYPES
from headgen.language.english.lexicon import TAKE_CLAUSE, words
from headgen.meaning.qualifiers import in_negative_scope, is_ranked
from headgen.realizers.hybrid import costs

_BANS = words("ban bar prohibit forbid outlaw abolish tax tariff moratorium")
_EFFECTS = words(
    "link associate tie cause raise increase lower reduce cut prevent protect harm damage boost"
)
_TOTALS = words("number rate share proportion percentage")


def cost_of_lost_restriction(word: Word, head: Word) -> float:
    is_aside = any(c.text == "," and head.index < c.index < word.index for c in head.children)
    if word.dep == "prep":
        if _sets_age(word) or (word.lower == "from" and head.lemma in _BANS):
            return costs.NEVER
        if _narrows_ban(word, head):
            return costs.TOO_BROAD
    elif word.dep in ("amod", "compound", "acl", "relcl") and not is_aside:
        if _is_banned(head) or _is_totalled(head) or _speaks_of_all(word, head):
            return costs.NEVER
        if word.dep == "compound" and is_ranked(head) and not word.is_name:
            return costs.NEVER  # "biggest [water] company"
        if _is_generic(head) and not word.is_name:
            return costs.TOO_BROAD
        if _is_bare_plural(head) and in_negative_scope(word):
            return costs.CONFUSING
    elif word.dep not in ("advcl", "nummod", "poss"):
        return 0.0
    return costs.MINOR if in_negative_scope(word) else 0.0


def _is_bare_plural(noun: Word) -> bool:
    return noun.tag == "NNS" and not child(noun, "det", "nummod", "poss")


def _governor(noun: Word) -> Word | None:
    """The word above a noun, past "on" or "of"."""
    link = noun.head
    return link.head if link is not None and link.lower in ("on", "of") else link


def _is_banned(noun: Word) -> bool:
    """As in "bans [flavored] tobacco" and "a tax on [sugary] drinks"."""
    above = _governor(noun) if noun.dep in ("dobj", "nsubjpass", "pobj") else None
    is_kind = noun.pos == "NOUN" and not child(noun, "nummod", "poss")
    return is_kind and above is not None and above.lemma in _BANS


def _is_totalled(noun: Word) -> bool:
    """As in "the number of people [sleeping rough] rose"."""
    total = _governor(noun) if noun.dep == "pobj" else noun
    if total is None or total.lemma not in _TOTALS or total.dep not in SUBJECTS:
        return False
    return {"the", "of"} <= {c.lower for c in total.children}


def _speaks_of_all(clause: Word, noun: Word) -> bool:
    """As in "men [who smoke] risk cancer"."""
    verb = noun.head if noun.dep in SUBJECTS and noun.tag == "NNS" else None
    if verb is None or clause.dep not in ("acl", "relcl") or child(noun, "nummod"):
        return False
    if clause.dep == "acl" and (verb.lemma in TAKE_CLAUSE or child(clause, "mark")):
        return False  # "posts [shared online] claim" and "rumours [that]" are not of all
    return has_modal(verb) or finite_part(verb).tag == "VBP"


def _is_generic(noun: Word) -> bool:
    """Whether a rule is stated of its whole kind, as in "[fried] food is linked to gout"."""
    subject = noun.head if noun.dep == "dobj" and noun.head else noun  # "eating [fried] food"
    verb = subject.head if subject.dep in SUBJECTS else None
    if verb is None or noun.pos != "NOUN" or child(noun, "det", "nummod", "poss"):
        return False
    return verb.lemma in _EFFECTS and finite_part(verb).tag in ("VBZ", "VBP", "MD")


def _sets_age(link: Word) -> bool:
    """As in "children [under 16]"."""
    age = child(link, "pobj") if link.lower in ("under", "over", "below", "above") else None
    return age is not None and (age.text.isdigit() or age.lemma == "age")


def _narrows_ban(link: Word, head: Word) -> bool:
    """As in "bans abortions [after 20 weeks]" and "stop exporting parts [to Israel]"."""
    nearest = {above.lemma for above in [head, *ancestors(head)][:4]}
    if any(noun.entity in TIME_TYPES for noun in link.children):
        return link.lower in ("after", "before") and bool(nearest & _BANS)
    stops = (nearest - {head.lemma}) & (_BANS | {"stop", "halt", "suspend"})
    return bool(stops) and link.lower in ("to", "of", "for", "from", "with")
