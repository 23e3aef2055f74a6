"""What the translator needs to know of English words."""

from functools import lru_cache

from headgen import wordnet

_PLURALS = frozenset("goods people police children men women they we you I these those".split())
_UNCOUNTED = frozenset("information evidence advice equipment news money research aid".split())


@lru_cache(maxsize=8192)
def inflect(lemma: str, tag: str) -> str:
    """A verb's first word or a noun's last, in the form that a Penn tag names."""
    from lemminflect import getAllInflections, getAllInflectionsOOV

    if tag == "NNS" and lemma in _UNCOUNTED:
        return lemma
    if lemma[-1].isupper():
        return lemma + "s" * (tag == "NNS")
    words = lemma.split()
    at, pos = (-1, "NOUN") if tag == "NNS" else (0, "VERB")
    forms = getAllInflections(words[at], pos) or getAllInflectionsOOV(words[at], pos)
    words[at] = (forms.get(tag) or forms.get("VBD" if tag == "VBN" else "") or [words[at]])[0]
    return " ".join(words)


def superlative(adjective: str) -> str:
    from lemminflect import getAllInflections

    forms = getAllInflections(adjective, "ADJ").get("JJS", ())
    return next(iter(forms), f"most {adjective}")


@lru_cache(maxsize=8192)
def verb_of(word: str) -> str | None:
    """The verb that a word is a form of, if any."""
    return next(iter(_lemmas(word, "VERB")), None)


@lru_cache(maxsize=8192)
def singular(noun: str) -> str:
    last = noun.rpartition(" ")[2]
    if last in _PLURALS:
        return noun
    return noun.removesuffix(last) + next(iter(_lemmas(last, "NOUN")), last)


def is_plural(noun: str) -> bool:
    last = noun.rpartition(" ")[2]
    is_unknown = not _lemmas(last, "NOUN") and not last.isupper()
    return last in _PLURALS or singular(noun) != noun or (is_unknown and last.endswith("s"))


@lru_cache(maxsize=8192)
def noun_class(noun: str) -> str:
    """WordNet's class for the commonest sense, such as "person", "location" or "time"."""
    last = singular(noun).rpartition(" ")[2]
    senses = wordnet.synsets(noun, "NOUN") or wordnet.synsets(last, "NOUN")
    return wordnet.lexicographer_class(senses[0]).removeprefix("noun.") if senses else ""


def _lemmas(word: str, pos: str) -> tuple[str, ...]:
    from lemminflect import getAllLemmas

    found: tuple[str, ...] = getAllLemmas(word, pos).get(pos, ())
    return found
