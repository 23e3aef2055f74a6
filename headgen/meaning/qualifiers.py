"""Words that cannot be dropped, while their head stays, without changing what is said."""

from enum import StrEnum

from headgen.article import Word
from headgen.article.syntax import ancestors, child, children, is_negated, subject_of
from headgen.language.english import lexicon
from headgen.language.english.lexicon import MODALS, NEGATORS

_MODIFIERS = ("amod", "compound", "nmod", "advmod", "det", "nummod", "predet")
_VOICES = lexicon.words("spokesman spokeswoman spokesperson commander leader source")
_PREFIXES = lexicon.words("ex anti non then")
_ORDINALS = lexicon.words("first second third fourth fifth only sole")
_HARMS = lexicon.words("injure wound hurt kill")
_CONDITION_PHRASES = frozenset(
    {"as long", "so long", "in case", "subject to", "depending on", "on condition", "in principle"}
    | {"in absentia", "in error", "by mistake", "by accident", "in effigy", "in theory"}
)
_PLANS = lexicon.words(
    "plan proposal bill scenario deal draft scheme budget assumption condition circumstance"
)


class Kind(StrEnum):
    NEGATION = "negation"
    HEDGE = "hedge"
    CONDITION = "condition"
    NUMBER = "number"
    IDENTITY = "identity"


def qualifier(word: Word) -> Kind | None:
    """How the phrase that `word` heads qualifies the word above it, if it does."""
    head = word.head
    if head is None or word.is_punct:
        return None
    if _negates(word):
        return Kind.NEGATION
    if _is_condition(word):
        return Kind.CONDITION
    if _measures(word, head):
        return Kind.NUMBER
    if _hedges(word, head):
        return Kind.HEDGE
    return Kind.IDENTITY if _identifies(word, head) else None


def conditions_below(verb: Word) -> list[Word]:
    """Conditions and causes that the parser hung from a later conjunct, but hold for this verb."""
    later = [c for c in children(verb, "conj") if not child(c, "nsubj", "nsubjpass", "aux")]
    own = [c for conjunct in later for c in conjunct.children if _is_condition(c)]
    if child(verb, "auxpass") and not child(verb, "advcl"):
        own += [c for conjunct in children(verb, "conj") for c in _causes(conjunct)]
    return [*own, *(c for conjunct in later for c in conditions_below(conjunct))]


def _causes(verb: Word) -> list[Word]:
    """In "ten were killed and six hurt when it crashed", the crash killed too."""
    if verb.tag not in ("VBN", "VBD") or child(verb, "dobj") or verb.lemma not in _HARMS:
        return []
    later = (c for c in children(verb, "advcl", "prep") if c.index > verb.index)
    return [c for c in later if not _is_condition(c)]


def is_rank(word: Word) -> bool:
    superlative = word.tag in ("JJS", "RBS") or "est-" in word.lower
    return (superlative and word.lower != "latest") or word.lower in _ORDINALS


def is_ranked(noun: Word) -> bool:
    """Whether it is "the largest" or "the first", which holds only within the stated range."""
    return any(
        is_rank(word) for adjective in children(noun, "amod") for word in adjective.subtree()
    )


def in_negative_scope(word: Word) -> bool:
    """Whether dropping it widens the claim, as "private" does in "bans private cars"."""
    for above in ancestors(word):
        if above.lemma in lexicon.NEGATIVE_HEADS or above.lower in ("without", "all", "every"):
            return True
        if is_negated(above) or any(c.lower in ("all", "every", "any") for c in above.children):
            return True
        if (subject := child(above, "nsubj", "nsubjpass")) is not None:
            return is_negated(subject) or subject.lower in NEGATORS
    return False


def _negates(word: Word) -> bool:
    if word.dep in ("advmod", "npadvmod") and is_negated(word):  # "no longer"
        return True
    if word.lower == "without":  # "leaves without a deal" still leaves
        return word.head is not None and word.head.pos in ("NOUN", "PRON")
    return word.dep == "neg" or (word.lower in NEGATORS and word.dep not in ("intj", "appos"))


def _is_condition(word: Word) -> bool:
    if word.dep not in ("advcl", "prep", "advmod"):
        return False
    opening = sorted(word.subtree(), key=lambda w: w.index)[:2]
    if " ".join(w.lower for w in opening) in _CONDITION_PHRASES:
        return True
    if word.dep == "advcl" and opening[0].lower in ("should", "had", "were"):
        return opening[0].dep in ("aux", "auxpass")
    if word.lower == "under":
        return any(noun.lemma in _PLANS for noun in children(word, "pobj"))
    if word.head is not None and word.index < word.head.index and opening[0].lower != "if":
        if word.lower == "to" and any(noun.is_name for noun in word.children):
            return True  # "To the bureau, they do not exist"
        return opening[0].lower in lexicon.CONDITIONS - {"until"} and word.dep != "advmod"
    marks = {word.lower, *(mark.lower for mark in children(word, "mark"))}
    return bool(marks & lexicon.CONDITIONS) and opening[0].lower != "even"


def _measures(word: Word, head: Word) -> bool:
    if word.lower == "per":
        return True
    if head.pos == "NUM" or head.tag == "$":
        return (
            word.dep in ("quantmod", "compound", "nmod", "nummod") or word.lower in lexicon.BOUNDS
        )
    if word.lemma in lexicon.UNITS and word.dep in ("compound", "nmod"):  # "a 5 [dollar] fee"
        return any(c.pos == "NUM" and c.index < word.index for c in head.children)
    if word.dep == "nummod" or word.tag == "$":
        return head.lemma in lexicon.UNITS
    if word.dep == "npadvmod" and child(word, "det") and head.pos != "VERB":
        return head.entity in ("MONEY", "QUANTITY", "PERCENT")  # "$5 a share"
    counted = head.lemma in lexicon.UNITS | lexicon.PORTIONS or child(head, "nummod") is not None
    return counted and word.lower in lexicon.BOUNDS and word.dep in ("quantmod", "advmod", "amod")


def _hedges(word: Word, head: Word) -> bool:
    if word.dep == "aux":
        return word.lower in MODALS
    if word.dep in ("advmod", "npadvmod") and word.lower in lexicon.HEDGING_ADVERBS:
        return True
    if word.dep in ("acl", "relcl"):
        return word.lemma in ("pose", "pretend", "claim", "disguise", "purport", "masquerade")
    if word.dep not in _MODIFIERS:
        return False
    if word.lower in lexicon.PARTIAL_QUANTIFIERS and head.dep in ("nsubj", "nsubjpass"):
        return word.lower != "several"
    return word.lower in lexicon.HEDGING_MODIFIERS


def _identifies(word: Word, head: Word) -> bool:
    # "President" alone is a head of state.
    if head.lemma == "president" and head.entity != "PERSON":
        owners = children(word, "pobj") if word.lower == "of" else [word]
        if word.dep in ("prep", "compound", "poss") and any(
            owner.pos in ("NOUN", "PROPN")
            and owner.entity not in ("GPE", "NORP", "DATE")
            and owner.lower != "vice"
            for owner in owners
        ):
            return True
    if word.lower in lexicon.PARTISANS and head.lemma in _VOICES and word.dep in _MODIFIERS:
        return True
    if word.dep in _MODIFIERS:
        prefix = word.lower.partition("-")[0]
        return word.lower in lexicon.IDENTIFYING_MODIFIERS or prefix in _PREFIXES
    if word.lower == "of" and word.dep == "prep":
        return head.lemma in lexicon.PORTIONS or head.pos in ("NUM", "PRON", "DET", "ADJ")
    return word.dep == "conj" and _is_joint(head)


def _is_joint(first: Word) -> bool:
    """Whether one conjunct alone says something else: "A or B", "between A and B"."""
    if any(cc.lower in ("or", "nor") for cc in children(first, "cc")) or child(first, "preconj"):
        return True
    above = first.head
    if above is not None and first.dep == "conj":
        return _is_joint(above)
    return above is not None and (above.lower == "between" or first is subject_of(above))
