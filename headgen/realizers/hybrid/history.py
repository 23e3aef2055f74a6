"""Events that the present tense would misdate."""

import re

from headgen.article import Word
from headgen.article.syntax import (
    DAYS,
    auxiliaries,
    children,
)
from headgen.meaning.lexicon import words

_LONG_AGO = re.compile(r"(?:1\d|20)\d\d|ago|once|previously|formerly|originally|initially|year")
_DOUBTED = words("allegedly reportedly supposedly purportedly apparently")
_YOUTH = words("child boy girl teenager student youth young")


def lasts(verb: Word) -> bool:
    """Whether a perfect tells of a span of time, which the present would not."""
    spans = (prep for prep in children(verb, "prep") if prep.lower in ("for", "over"))
    timed = any(
        noun.entity == "DATE" and noun.lower != "time" for prep in spans for noun in prep.children
    )
    return (
        timed
        or verb.lemma in ("be", "have", "serve", "work", "live")
        or any(c.lower in ("long", "always", "often", "ever", "since") for c in verb.children)
    )


def is_history(verb: Word) -> bool:
    """Whether the present tense would pass off an old or doubted event as today's news."""
    phrases = (w for c in children(verb, "prep", "npadvmod", "dobj") for w in c.subtree())
    last_year = (
        w
        for w in phrases
        if w.dep == "npadvmod"
        and any(c.lower in ("last", "previous", "past") for c in w.children)
        and (w.lower == "year" or (w.entity == "DATE" and w.pos == "PROPN" and w.lower not in DAYS))
    )
    fronted = (
        w for c in children(verb, "prep", "advcl") if c.index < verb.index for w in c.subtree()
    )
    dated = any(
        word.entity == "DATE"
        and _LONG_AGO.fullmatch(word.lower)
        and word.dep not in ("compound", "nmod")
        and not (word.dep == "nummod" and word.head is not None and word.head.entity != "DATE")
        for word in fronted
    )
    in_month = (
        month.entity == "DATE" and month.pos == "PROPN" and not month.children
        for link in children(verb, "prep")
        if link.lower == "in" and link.index < verb.index
        for month in link.children
    )
    roles = (role for link in verb.children if link.lower == "as" for role in link.children)
    in_youth = (w for role in roles if role.dep == "pobj" for w in (role, *role.children))
    long_ago = dated or any(last_year) or any(in_month) or any(w.lower in _YOUTH for w in in_youth)
    if verb.tag == "VBD" and long_ago:
        return True
    for word in children(verb, "prep", "npadvmod", "advmod"):
        if word.lower in _DOUBTED:
            return verb.tag == "VBD"
        if (
            word.dep == "prep"
            and word.index < verb.index
            and word.lower in ("for", "before", "until")
        ):
            return verb.tag == "VBD"
        if word.dep != "prep" or word.lower in ("in", "on", "during"):
            dates = [word, *children(word, "pobj", "nummod")]
            if word.lower == "during":  # "during his campaign in 2016"
                dates += [below for below in word.subtree() if below.text.isdigit()]
            dates += [
                number
                for date in dates[1:]
                if date.entity == "DATE"
                for number in children(date, "nummod")
            ]
            past = verb.tag == "VBD" or any(aux.tag == "VBD" for aux in auxiliaries(verb))
            if past and any(_LONG_AGO.fullmatch(d.lower) for d in dates):
                return True
    return False
