"""Shorter ways to name a person: by surname, by title, or by both."""

import re
from typing import TYPE_CHECKING

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import child
from headgen.meaning import qualifier
from headgen.meaning.lexicon import words
from headgen.realizers.hybrid.roles import is_known, is_person_noun
from headgen.realizers.hybrid.search import Front, costing, either, rewritten

if TYPE_CHECKING:
    from headgen.realizers.hybrid.writer import Writer

_PARTICLES = words("bin al el de del della da di du van von der den la le abu ben st. ibn")
_SUFFIXES = words("jr. jr sr. ii iii")
# Given names that are also common words, and capitalised words that are no given names.
_WORD_NAMES = words(
    "Bill Mark Jack Hunter Chelsea Rand Pat Bob Ted Frank Rose Will Joe John Robert"
)
_NO_NAMES = words("Mr Ms Mrs Dr But And When If Since That Because Unlike Whether The For With To")
_CHOOSING = words("name appoint elect nominate")
_COST_OF_STRANGER = 0.45  # of a name that readers do not know, without the words that explain it


def person(writer: "Writer", name: list[Word], without: frozenset[Word], titled: bool) -> Front:
    """`titled` says that a description already stands before the name."""
    head, sequence = name[-1], writer.search.sequence
    outside = [c for word in name for c in word.children if c not in name and c not in without]
    outside = sorted((c for c in outside if not c.is_punct), key=lambda c: c.index)
    before = [c for c in outside if c.index < name[0].index and c.pos != "NUM"]
    after = [c for c in outside if c.index > head.index]

    full = forms = sequence(map(writer.say, name))
    if head.dep == "compound" and head.head is not None and head.head.pos == "NOUN":
        titles = [word for word in before if word.text.istitle()]  # "Queen Elizabeth hospital"
        if titles:
            return sequence([*map(writer.phrase, titles), full])
    surname = _surname(name, writer.article.text)
    known = is_known((surname or name)[-1].text)
    if surname:
        short = rewritten(sequence(map(writer.say, surname)), "surname")
        # A name that the article explains is not one that a surname alone will call up.
        explained = (
            not titled and len(before) < 2 and any(w.dep == "appos" for w in (head, *head.children))
        )
        forms = either(costing(full, 0.08 * known), costing(short, 0.25 * explained))
    fronts = [costing(forms, _COST_OF_STRANGER * (not titled and not known))]
    if before and before[-1].lower in ("mrs.", "mrs"):  # the name alone would be her husband's
        return sequence([writer.say(before[-1]), full, *map(writer.dependent, after)])
    if before:
        *modifiers, last = before
        title = sequence([*map(writer.dependent, modifiers), writer.phrase(last)])
        if is_person_noun(last):
            fronts.append(sequence([title, forms]))
            if not titled and last.tag in ("NN", "NNP") and not last.text.endswith("."):
                alone = [wording for wording in title if wording.words > 1]
                fronts.append(costing(alone, 0.12 + cost_of_anonymity(head)))
        elif any(map(qualifier, before)):
            fronts = [sequence([title, full])]
    front = sequence([either(*fronts), *map(writer.dependent, after)])
    if country := _country(after):
        owner = rewritten(writer.phrase(country), "owner first")
        return either(front, sequence([owner, writer.add("'s", "owner first"), forms]))
    return front


def cost_of_anonymity(noun: Word) -> float:
    """The news of a death or an appointment is whose it is."""
    noun = noun.head if noun.dep == "appos" and noun.head is not None else noun
    verb = noun.head.lemma if noun.head is not None else ""
    is_chosen = verb in _CHOOSING and noun.dep in ("nsubjpass", "dobj", "oprd")
    return 1.2 if is_chosen or (verb == "die" and noun.dep == "nsubj") else 0.0


def _country(after: list[Word]) -> Word | None:
    """The Egypt of "Mubarak of Egypt", if nothing else follows the name."""
    place = child(after[0], "pobj") if len(after) == 1 and after[0].lower == "of" else None
    if place is None or child(place, "conj", "appos"):
        return None
    return place if place.entity == "GPE" and place.tag == "NNP" else None


def _surname(name: list[Word], text: str) -> list[Word]:
    """The part of a full name that is used alone, if nobody else in the article bears it."""
    if len(name) < 2 or name[-1].lower in _SUFFIXES:
        return []
    last = len(name) - 1
    while last > 1 and name[last - 1].lower in _PARTICLES:
        last -= 1
    rest = text.replace(text[name[0].start : name[-1].end], "")
    parts = [name[last:]]
    if len(name) == 2 and len(name[0].text) <= 5 and not is_known(name[1].text):
        parts.append(name[:1])  # Chinese and Korean names have the surname first
    for part in parts:
        short = text[part[0].start : part[-1].end]
        uses = list(re.finditer(rf"{re.escape(short)}\b(?! [A-Z])", rest))
        befores = (rest[max(use.start() - 20, 0) : use.start()].split()[-1:] for use in uses)
        if any(_is_other_given_name(before[0], name) for before in befores if before):
            return []
        if uses or (part[-1] is name[-1] and is_known(short) and not wordnet.synsets(short)):
            return part
    return []


def _is_other_given_name(text: str, name: list[Word]) -> bool:
    if not (text.isalpha() and text.istitle()) or any(word.text == text for word in name):
        return False
    is_word = any(text.lower() in wordnet.lemmas(sense) for sense in wordnet.synsets(text))
    return text in _WORD_NAMES or not (is_word or text in _NO_NAMES or text.endswith("day"))
