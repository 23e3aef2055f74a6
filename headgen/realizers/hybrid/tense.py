"""The verbs of headlinese: present for the past, "to" for the future, and no needless "be"."""

from enum import Enum, auto

from headgen.article import Word
from headgen.article.inflection import present_tense
from headgen.article.syntax import (
    SUBJECTS,
    auxiliaries,
    child,
    children,
    is_negated,
    is_past,
    is_verb,
    subject_of,
)
from headgen.language.english.lexicon import HEARSAY_ADVERBS, words
from headgen.meaning import qualifier
from headgen.meaning.dating import is_long_ago
from headgen.realizers.hybrid.shortenings import LEFT_OUT, Edit, Edits, in_full


class Mood(Enum):
    NEWS = auto()  # the headline's own statement
    REPORTED = auto()  # what someone said, where "said it would" becomes "says it will"
    PLAIN = auto()  # as the article has it


_GIVING = words("send offer pay show tell sell deny refuse promise ask mail serve lend teach owe")
_SAME_TIME = ("as", "when", "while", "after")  # their clause takes the tense of the main one


def verb_edits(verb: Word, mood: Mood) -> Edits:
    subject = subject_of(verb)
    if mood is Mood.PLAIN or not is_verb(verb) or subject is None:
        return {}
    helpers = auxiliaries(verb)
    # "Has found no sign" tells of all the time up to now.
    is_perfect = verb.tag == "VBN" and not child(verb, "auxpass")
    none_so_far = is_perfect and any(map(is_negated, children(verb, "nsubj", "dobj")))
    if mood is Mood.REPORTED or child(verb, "neg") or none_so_far or _is_history(verb):
        is_plan = helpers and _is_own_plan(verb, subject)
        return {helpers[0]: Edit("will", "present tense")} if is_plan else {}
    if child(verb, "auxpass") and child(verb, "dobj") and verb.lemma in _GIVING:
        return {}  # "Ruiz sent a letter" would make Ruiz the sender
    return _as_news(verb, helpers, subject)


def mood_below(word: Word, head: Word, mood: Mood) -> Mood:
    """The mood of a dependent whose head has `mood`."""
    if mood is Mood.PLAIN or not is_verb(word):
        return Mood.PLAIN
    if word.dep == "conj":
        modal = any(aux.tag in ("MD", "TO") or aux.lemma == "do" for aux in auxiliaries(head))
        shares_helper = not child(word, "aux", "auxpass", *SUBJECTS)
        is_participle = child(head, "auxpass") and not child(word, "dobj")  # "was held and fined"
        return Mood.PLAIN if shares_helper and (modal or is_participle) else mood
    if word.dep == "advcl" and any(c.lower in _SAME_TIME for c in children(word, "mark", "advmod")):
        return Mood.PLAIN if child(word, "aux") else mood
    return Mood.REPORTED if word.dep == "ccomp" else Mood.PLAIN


def _as_news(verb: Word, helpers: list[Word], subject: Word) -> Edits:
    present = Edit(present_tense(verb, subject), "present tense")
    is_participle = verb.tag in ("VBN", "VBD")
    match tuple(map(in_full, helpers)):
        case () if verb.lemma == "be":
            is_plain = child(verb, "acomp", "prep", "xcomp") and not child(verb, "attr", "ccomp")
            is_plain = is_plain and verb.dep != "conj" and subject.pos != "PRON"
            return {verb: LEFT_OUT} if is_plain and in_full(verb) in ("is", "are") else {}
        case () if is_participle:
            return {verb: present}
        case ("will",) | ("will", "be") if verb.tag != "VBG" and verb.lemma != "be":
            return {helpers[0]: Edit("to", "future")}
        case ("would",) if _is_own_plan(verb, subject) and verb.lemma != "be":
            return {helpers[0]: Edit("to", "future")}
        case ("has" | "have",) if is_participle and not _lasts(verb):
            return {helpers[0]: LEFT_OUT, verb: present}
        case ("has" | "have", "been") if is_participle:
            return dict.fromkeys(helpers, LEFT_OUT)
        case ("is" | "are" | "was" | "were",) | ("is" | "are", "being") if subject.tag != "PRP":
            return {helpers[0]: LEFT_OUT}  # but "he appointed" would read as active
    return {}


def _is_own_plan(verb: Word, subject: Word) -> bool:
    """Whether its "would" is only the "will" of someone who spoke in the past."""
    helpers = [aux.lower for aux in auxiliaries(verb)]
    if helpers[0] != "would" or "have" in helpers or verb.lemma in ("like", "love", "prefer"):
        return False
    report = verb.head if verb.dep == "ccomp" else None
    if report is None or any(map(qualifier, children(verb, "advcl", "prep"))):
        return False
    return report.lemma == "announce" or (subject.tag == "PRP" and report.tag == "VBD")


def _lasts(verb: Word) -> bool:
    """Whether a perfect tells of a span of time, which the present would not."""
    spans = (noun for c in verb.children if c.lower in ("for", "over") for noun in c.children)
    return (
        any(noun.entity == "DATE" for noun in spans)
        or verb.lemma in ("be", "have", "serve", "work", "live")
        or any(c.lower in ("long", "always", "often", "ever", "since") for c in verb.children)
    )


def _is_history(verb: Word) -> bool:
    """Whether the present tense would pass off an old or doubted event as today's news."""
    if verb.tag == "VBD" and any(c.lower in HEARSAY_ADVERBS for c in verb.children):
        return True
    return is_past(verb) and is_long_ago(verb)
