"""What it costs to drop a prepositional phrase, or whatever else completes a verb."""

from headgen.article import Word
from headgen.article.syntax import child, children, is_verb
from headgen.article.words import TIME_TYPES
from headgen.meaning.qualifiers import is_ranked
from headgen.realizers.hybrid import costs, usage

_COMPLEMENTS = ("dobj", "attr", "acomp", "oprd", "xcomp", "ccomp")
_DEED_ENDINGS = ("ance", "tion", "ment", "ship", "sion")


def cost_of_preposition(link: Word, head: Word) -> float:
    is_time = any(noun.entity in TIME_TYPES for noun in link.children)
    if _is_inseparable(link, head) or _is_range_of_rank(link, head, is_time):
        return costs.NEVER
    if head.pos == "VERB" and (head.lemma, link.lower) in usage.GOVERNED:
        return costs.INCOMPLETE + costs.CONFUSING
    if link.lower == "to" and any(c.lower == "from" for c in head.children):
        return costs.VAGUE
    if is_time and link.lower in ("in", "on", "at", "during", "over") and head.lemma != "be":
        return 0.0
    if cost := cost_of_complement(link, head) or _cost_if_needed(link, head):
        return cost + costs.NOTABLE
    return costs.TRIVIAL if head.pos == "VERB" or link.lower in ("in", "at") else costs.MINOR


def cost_of_complement(word: Word, verb: Word) -> float:
    """The cost of dropping the first thing after a verb that has no object; otherwise 0."""
    if not is_verb(verb) or word.dep in ("conj", "cc") or child(verb, *_COMPLEMENTS):
        return 0.0
    later = (c for c in verb.children if c.index > verb.index and c.dep not in ("punct", "prt"))
    timeless = (c for c in later if not any(w.entity in TIME_TYPES for w in (c, *c.children)))
    if min(timeless, key=lambda c: c.dep in ("advmod", "npadvmod"), default=None) is not word:
        return 0.0
    is_passive = child(verb, "auxpass") is not None
    is_setting = word.lower in ("by", "in", "at", "near", "after")
    if is_setting if is_passive else usage.is_complete_alone(verb):
        return costs.CONFUSING if any(w.is_name for w in word.subtree()) else costs.NOTABLE
    if is_passive:
        return costs.CONFUSING
    return costs.NEVER if verb.lemma == "be" else costs.INCOMPLETE


def _is_inseparable(link: Word, head: Word) -> bool:
    """As in "out [of town]", "in response [to it]", "one [in four]", "a town close [to it]"."""
    is_idiom = head.tag == "NN" and head.children == [link] and link.lower in ("to", "of")
    is_ratio = head.pos == "NUM" and head.entity != "DATE" and head.dep != "pobj"
    return (
        head.pos in ("ADP", "SCONJ", "ADV")
        or (head.dep == "amod" and head.head is not None and head.head.index < head.index)
        or link.lower in ("than", "but", "except")
        or (is_idiom and head.head is not None and head.head.lower in ("in", "on"))
        or (is_ratio and link.lower in ("in", "out"))
    )


def _is_range_of_rank(link: Word, head: Word, is_time: bool) -> bool:
    """As in "the largest port [in Europe]" and "hits its lowest level [since May]"."""
    if is_ranked(head) and link.lower in ("in", "among") and not child(head, "poss"):
        return True
    is_range = link.lower in ("of", "since") or (link.lower in ("in", "for") and is_time)
    return is_range and any(map(is_ranked, (head, *children(head, "dobj", "attr", "nsubj"))))


def _cost_if_needed(link: Word, head: Word) -> float:
    """0 unless the head says little without the phrase."""
    if link.lower == "of":
        # "A trail", "a barrage" and "a taste" are nothing without what they are of.
        is_indefinite = any(c.lower in ("a", "an") for c in head.children)
        says_little = usage.is_light(head) or (is_indefinite and not usage.is_person_noun(head))
        is_deed = head.lemma.endswith(_DEED_ENDINGS)
        return costs.CONFUSING if says_little or is_deed else costs.NOTABLE
    # The parser hangs the "into" of "opens an investigation into" from the verb.
    follows_light_noun = any(
        noun.index + 1 == link.index and usage.is_light(noun) for noun in children(head, "dobj")
    )
    is_reason = head.pos == "VERB" and link.lower == "over"
    return costs.NOTABLE if follows_light_noun or is_reason or link.lower == "against" else 0.0
