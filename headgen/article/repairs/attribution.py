"""Who said it."""

from collections.abc import Sequence

from headgen.article.repairs.attaching import attach
from headgen.article.syntax import FINITE_TAGS, SUBJECTS, ancestors, child
from headgen.article.words import Word
from headgen.language.english.lexicon import SAID


def attribution_taken_for_aside(words: Sequence[Word]) -> None:
    """A closing ", the airline said" governs the whole sentence."""
    verb = next((word for word in reversed(words) if word.lower in SAID), None)
    speaker = child(verb, "nsubj") if verb else None
    if (
        verb is None
        or speaker is None
        or speaker.index > verb.index
        or child(verb, "ccomp", "xcomp")
    ):
        return
    commas = [word.index for word in words[: speaker.index] if word.text == ","]
    between = words[commas[-1] + 1 : speaker.index + 1] if commas else ()
    later = (word for word in words[verb.index + 1 :] if word.tag in FINITE_TAGS)
    if (
        not between
        or any(w.tag in (*FINITE_TAGS, "CC", "IN", "WP", "WDT", "WRB") for w in between)
        or any(later)
    ):
        return
    if verb.head is None:
        earlier = [c for c in verb.children if c.index < commas[-1] and child(c, *SUBJECTS)]
        if earlier and not child(earlier[-1], "mark"):
            earlier[-1].dep = "ccomp"
    elif not child(verb, "dobj") or verb.lower == "told":
        *_, root = ancestors(verb)
        description = verb.head if verb.head in between and verb.head is not root else None
        attach(verb, None, "ROOT")
        attach(root, verb, "ccomp")
        if description:
            attach(description, verb, "nsubj")
            attach(speaker, description, "appos")


def speaker_lost(words: Sequence[Word]) -> None:
    """Give a closing ", the firm Acme confirmed" the subject that the parser put elsewhere."""
    verb = next((word for word in reversed(words) if word.lower in SAID), None)
    if verb is None or child(verb, "ccomp", "xcomp", "dobj", "auxpass", *SUBJECTS):
        return
    comma = max((word.index for word in words[: verb.index] if word.text == ","), default=None)
    phrase = words[comma + 1 : verb.index] if comma else ()
    is_plain = all(word.pos in ("DET", "ADJ", "NOUN", "PROPN") for word in phrase)
    holds_root = any(word.head is None for word in phrase)
    if phrase and is_plain and not holds_root and phrase[-1].pos in ("NOUN", "PROPN"):
        *described, speaker = phrase
        if not any(above in phrase for above in ancestors(verb)):
            attach(speaker, verb, "nsubj")
            for word in described:
                if word.head not in phrase:
                    attach(word, speaker, "compound")
