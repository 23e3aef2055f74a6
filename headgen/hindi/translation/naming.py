"""Tell names from common words by where they stand, since Hindi has no capitals."""

from collections.abc import Sequence

from headgen.hindi.translation.grammar import SMALL_WORDS, key_set
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.language.hindi.lexicon import name_part
from headgen.language.hindi.story_model import story_log_probs
from headgen.language.hindi.transliteration import transliterate
from headgen.language.hindi.word_building import is_common_word

_BEFORE_NAMES = {
    "डॉक्टर": "Dr", "जनरल": "General", "मेजर": "Major", "प्रमुख": "chief", "प्रभारी": "in-charge",
    "गुरु": "Guru", "स्वामी": "Swami", "संत": "Saint",
}  # fmt: skip
# What these are when they are no number and no verb.
_HOMONYMS = {"अरब": ("adjective", "Arab"), "कर": ("noun", "tax")}
_SEXES = {"महिला": "women's", "पुरुष": "men's", "पुरूष": "men's"}
_NO_NAMES = key_set("सरकार प्रशासन कार्यालय परिवार समिति टीम पद आवास सम्मेलन चुनाव योजना मामले")
_TAKE_NOUNS = key_set("करना देना लेना लगाना जताना मिलना रखना")
_AFTER_PLACES = key_set("जिले जिला गांव")
_WORDS = ("noun", "adjective", "name")
_LONGEST_NAME = 4
_UNCOMMON, _RARE = -9.5, -12.0  # log probabilities in Hindi news


def mark_names(terms: Sequence[Term]) -> None:
    """Changes the terms in place."""
    for at, term in enumerate(terms):
        before = terms[at - 1] if at else None
        after = terms[at + 1] if at + 1 < len(terms) else None
        if (
            term.key in _BEFORE_NAMES
            and after
            and after.kind == "name"
            and not _is_lone_place(terms[at + 1 : at + 3])
        ):
            term.kind, term.english = "noun", _BEFORE_NAMES[term.key]
        elif term.key in _SEXES and after and after.kind in _WORDS and not after.is_title:
            term.kind, term.english = "adjective", _SEXES[term.key]
        elif term.key == "केंद्र" and before and before.kind == "noun" and not before.is_title:
            term.kind, term.english = "noun", "centre"  # not the central government
        elif term.key in _HOMONYMS:
            term.kind, term.english = _HOMONYMS[term.key]
        elif (
            term.kind in ("noun", "adjective", "adverb")
            and term.key not in SMALL_WORDS
            and _is_in_name(term, before, after)
        ):
            _respell(term)
    terms = [term for term in terms if term.kind != "aside"]
    for at, term in enumerate(terms):
        if term.kind in ("case", "tie"):
            _name_after_title(terms[max(at - _LONGEST_NAME - 1, 0) : at], term.key == "ने")
        elif at and _is_unknown_word(terms[max(at - 2, 0) : at + 1]):
            unknown = terms[at - 1]
            unknown.kind = "noun" if term.kind == "verb" else "adjective"
            unknown.english = unknown.english.lower()


def _is_unknown_word(terms: Sequence[Term]) -> bool:
    """Whether the last term but one, spelled only by its sound, stands where a name seldom does."""
    *before, word, after = terms
    if word.kind != "name" or not word.transliterated or word.english.isupper() or " " in word.key:
        return False
    if any(spelling.known for spelling in transliterate(word.key)[:1]):
        return False
    is_alone = not any(term.kind in ("name", "join", "comma") or term.is_title for term in before)
    is_verbs = after.group is not None and after.key in _TAKE_NOUNS
    return is_alone and (is_verbs or (after.kind == "noun" and after.is_title))


def _is_lone_place(terms: Sequence[Term]) -> bool:
    return terms[0].is_place and terms[-1].kind != "name"


def _is_in_name(term: Term, before: Term | None, after: Term | None) -> bool:
    """A word after "Mrs", a surname after a given name, or a given name before a surname."""
    if " " in term.key or term.key in _NO_NAMES or term.is_office or is_common_word(term.key):
        return False
    if before and before.is_honorific and not term.is_title:
        return True
    if before and before.kind == "tie" and after and after.key in _AFTER_PLACES:
        return term.kind == "noun"
    ends = after is None or after.kind in ("case", "tie", "join", "comma")
    if before and _is_personal(before) and ends:
        is_listed = name_part(before.key, "given") is not None
        is_given = before.transliterated or name_part(before.key.split()[-1], "given")
        return bool(is_given) and _is_below(term, "surname", is_listed)
    follows_title = before is not None and before.is_title
    if after and _is_personal(after) and not term.is_title:
        is_listed = name_part(term.key, "given") is not None
        is_rare = _is_below(term, "given")
        return (follows_title and (is_listed or is_rare)) or (is_listed and is_rare)
    return False


def _is_personal(term: Term) -> bool:
    is_spelled = term.kind == "name" and term.choices[0].english == term.english
    return is_spelled and not (term.is_place or term.english.isupper() or term.is_title)


def _is_below(term: Term, part: str, is_likely: bool = False) -> bool:
    """Whether it is too rare as a word. A listed name need not be as rare."""
    return bool(
        story_log_probs([term.key])[0]
        < (_UNCOMMON if is_likely or name_part(term.key, part) else _RARE)
    )


def _name_after_title(terms: Sequence[Term], is_agent: bool) -> None:
    """A word between a title and ने is part of a name. Before other postpositions, a rare one is."""
    title = max((at for at, term in enumerate(terms[:-1]) if term.is_title), default=None)
    name = terms[title + 1 :] if title is not None else ()
    is_plain = all(t.kind in _WORDS and t.key not in _NO_NAMES and not t.is_office for t in name)
    is_holder = is_agent and len(name) == 2 and title is not None and terms[title].is_office
    has_name = is_holder or any(
        t.kind == "name" or (is_agent and name_part(t.key, "given")) for t in name
    )
    for term in name if is_plain and has_name else ():
        is_word = term.kind != "name" or term.english.lower().endswith("day")
        if is_word and " " not in term.key and (is_agent or _is_below(term, "surname")):
            _respell(term)


def _respell(term: Term) -> None:
    listed = name_part(term.key, "given") or name_part(term.key, "surname")
    if english := listed or next((s.text.capitalize() for s in transliterate(term.key)), None):
        others = (Choice(choice.english, choice.score / 2) for choice in term.choices)
        term.kind, term.english, term.transliterated = "name", english, not listed
        term.choices = (Choice(english, 0.5), *others)
