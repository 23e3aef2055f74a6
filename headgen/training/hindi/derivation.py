"""Entries that follow from others: inflected forms, light-verb phrases and stems."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from nltk.stem import PorterStemmer

from headgen.language.english.forms import inflections, lemmas_by_part
from headgen.language.hindi.function_words import FUNCTION_WORDS, can_be_verb
from headgen.language.hindi.stems import Morphology, stem
from headgen.training.hindi.english import News, can_be
from headgen.training.hindi.entries import Entries
from headgen.training.hindi.evidence import Evidence, Senses

_PLURAL_ENDINGS = ("ों", "ओं", "ें", "एं", "यां")
_MIN_STEM = 4  # characters; shorter stems join unrelated words
_porter = cache(PorterStemmer().stem)


def add_forms(
    entries: Entries, words: Iterable[str], morphology: Morphology, evidence: Evidence
) -> None:
    """Give a form its lemma's senses: a verb's where it has others too, a noun's in the plural."""
    for key in sorted(words):
        if key in FUNCTION_WORDS:
            continue
        own = entries.weight(key)
        if own and _is_glossed(entries, key):
            own /= 4  # the glossary lists this very form
        for verb in morphology.verbs.get(key, ())[:1]:
            if own and verb != key:
                uses = evidence.as_verb[key][verb] + 1.0
                _inherit(entries, key, verb, _senses(entries, verb, verbs=True), uses)
        if key in morphology.verbs and key not in morphology.others:
            continue
        for lemma in morphology.nominal_lemmas(key):
            senses = _senses(entries, lemma, verbs=False)
            if key.endswith(_PLURAL_ENDINGS):
                senses = _plurals(senses)
            elif not own or key not in morphology.others:
                continue
            if senses:
                weight = max(own, 1) * (1 if _is_glossed(entries, lemma) else 0.3)
                if key in morphology.verbs and not own:
                    verb = morphology.verbs[key][0]
                    uses = evidence.as_verb[key][verb] + 0.5
                    _inherit(entries, key, verb, _senses(entries, verb, verbs=True), uses)
                _inherit(entries, key, lemma, senses, weight)
                break


def _is_glossed(entries: Entries, key: str) -> bool:
    return any(entries.origin(key, sense[0]) == "glossary" for sense in entries.votes.get(key, ()))


def _senses(entries: Entries, key: str, verbs: bool) -> Senses:
    return {sense: share for sense, share in entries.ranked(key) if (sense[1] == "verb") == verbs}


def _inherit(entries: Entries, key: str, parent: str, senses: Senses, weight: float) -> None:
    if senses:
        entries.add(key, senses, weight, entries.origin(parent, entries.ranked(parent)[0][0][0]))


def _plurals(senses: Senses) -> Senses:
    plurals: Senses = defaultdict(float)
    for (english, pos), share in senses.items():
        before, space, last = english.rpartition(" ")
        if pos == "noun" and " of " not in english:
            last = inflections(last, "NOUN").get("NNS", (last,))[0]
        elif last.istitle() and last.endswith(("an", "i", "u", "im", "kh")):  # Indians, Sikhs
            last, pos = f"{last}s", "name"
        plurals[before + space + last, pos] += share
    return plurals


def add_light_verbs(
    entries: Entries, stories: Iterable[list[str]], morphology: Morphology, news: News
) -> None:
    """Where news writes X करना, and X is "announcement", vote for "announce"."""
    uses: Counter[str] = Counter()
    for words in stories:
        for word, light, following in zip(words, words[1:], words[2:], strict=False):
            if morphology.verbs.get(light) == ("करना",) and can_be_verb(light, following):
                uses[word] += 1
    verbs = {
        _porter(word): word
        for word, count in reversed(news.counts.most_common())
        if count >= 5 and word in lemmas_by_part(word).get("VERB", ())
    }
    for word, count in uses.items():
        if count < 2 or word in FUNCTION_WORDS:
            continue
        senses: Senses = defaultdict(float)
        for (english, pos), share in entries.ranked(word):
            if pos in ("noun", "adjective") and (verb := _verb_of(english, verbs)):
                senses[verb, "verb"] += share
        if sum(senses.values()) >= 0.4 and word + "ना" not in entries.votes:
            _inherit(entries, f"{word} करना", word, senses, 1.0)


def _verb_of(english: str, verbs: dict[str, str]) -> str | None:
    if english.endswith(("ed", "ing", "ment", "ion", "ance", "al")):
        return verbs.get(_porter(english))
    return english if verbs.get(_porter(english)) == english and can_be(english, "verb") else None


def stem_rows(entries: Entries, corpus: Counter[str]) -> dict[str, str]:
    """For each stem, its commonest entry that is an ordinary noun or adjective."""
    return {
        f"{stem(key)}*": key
        for key in sorted(entries.votes, key=lambda key: (corpus[key], key))
        if " " not in key
        and len(stem(key)) >= _MIN_STEM
        and entries.ranked(key)[0][0][1] in ("noun", "adjective")
    }
