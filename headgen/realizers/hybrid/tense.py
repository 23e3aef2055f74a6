"""The verbs of headlinese: present for the past, "to" for the future, and no needless "be"."""

from enum import Enum, auto

from headgen.article import Word
from headgen.article.inflection import members, past_tense, present_participle, present_tense
from headgen.article.syntax import (
    SUBJECTS,
    auxiliaries,
    child,
    children,
    is_finite,
    is_negated,
    subject_of,
)
from headgen.meaning import Kind, qualifier
from headgen.meaning.lexicon import TAKE_CLAUSE, words
from headgen.realizers.hybrid.history import is_history, lasts
from headgen.realizers.hybrid.shortenings import LEFT_OUT, Edit, Edits, in_full


class Mood(Enum):
    NEWS = auto()  # the headline's own statement
    REPORTED = auto()  # what someone said, where "said it would" becomes "says it will"
    REDUCED = auto()  # a relative clause without its pronoun: "a bill to allow", "a man held"
    PLAIN = auto()  # as the article has it


_ATTITUDES = words(
    "want hope need believe plan intend expect remain fear oppose support favor disagree regret"
)
_STANCES = words("ready willing unwilling prepared confident hopeful optimistic sorry proud open")
_PROPOSALS = words(
    "bill plan proposal measure law legislation deal amendment resolution order rule"
)
_EFFECTS = words("result cause lead mean cost hurt harm leave")  # which are no proposal's aim
_GIVING = words("send offer pay show tell sell deny refuse promise ask mail serve lend teach owe")
_WISHES = words("like love prefer hate")
_SAME_TIME = ("as", "when", "while", "after")  # their clause takes the tense of the main one
_HAVE = ("has", "have")


def verb_edits(verb: Word, mood: Mood) -> Edits:
    if mood is Mood.PLAIN or verb.pos not in ("VERB", "AUX"):
        return {}
    helpers = auxiliaries(verb)
    if mood is Mood.REDUCED:
        return _reduced(verb, helpers)
    subject = subject_of(verb)
    # "Has found no sign" tells of all the time up to now.
    so_far = verb.tag == "VBN" and not child(verb, "auxpass")
    negated = child(verb, "neg") or (
        so_far and any(map(is_negated, children(verb, "nsubj", "dobj")))
    )
    is_passive = [aux.dep for aux in helpers] == ["auxpass"] and helpers[0].lemma == "be"
    if is_passive and mood is Mood.NEWS and any(c.text == "not" for c in verb.children):
        negated = subject is None or subject.pos == "PRON"  # "staff not told" reads well
    if mood is Mood.REPORTED or subject is None or negated or is_history(verb):
        return _unshifted(verb, helpers)
    clauses = filter(is_finite, children(verb, "ccomp"))
    if (
        any(all(c.tag[0] != "W" and c.lower != "that" for c in one.children) for one in clauses)
        and verb.lemma not in TAKE_CLAUSE
        and not helpers
    ):
        return {}  # a misparse, in which this may be no main verb at all
    if subject.tag == "PRP" and verb.dep != "ROOT" and any(aux.lemma == "be" for aux in helpers):
        return {}  # "he appointed" would read as active
    return _news(verb, helpers, subject)


def mood_below(word: Word, head: Word, mood: Mood) -> Mood:
    """The mood of a dependent whose head has `mood`."""
    if mood in (Mood.PLAIN, Mood.REDUCED) or word.pos not in ("VERB", "AUX"):
        return Mood.PLAIN
    if word.dep == "conj":
        modal = any(aux.tag in ("MD", "TO") or aux.lemma == "do" for aux in auxiliaries(head))
        shares_modal = modal and not child(word, "nsubj", "nsubjpass", "aux", "auxpass")
        return Mood.PLAIN if shares_modal else mood
    if word.dep == "advcl" and any(c.lower in _SAME_TIME for c in children(word, "mark", "advmod")):
        earlier = any(
            c.index < word.index and c.entity == "DATE" for c in children(word, "npadvmod")
        )
        return Mood.PLAIN if child(word, "aux") or earlier else mood
    if word.dep == "xcomp" and child(word, "advcl"):
        return mood  # for "ordered to leave as the fire spread"
    return Mood.REPORTED if word.dep == "ccomp" else Mood.PLAIN


def _news(verb: Word, helpers: list[Word], subject: Word) -> Edits:
    chain = tuple(map(in_full, helpers))
    present = Edit(present_tense(verb, stated_subject(subject)), "present tense")
    first = verb.head if verb.dep == "conj" and not child(verb, "dobj") else None
    if first is not None and not helpers and child(first, "auxpass"):
        return {}  # a second participle, whatever its tag
    if child(verb, "auxpass") and child(verb, "dobj") and verb.lemma in _GIVING:
        return {}  # "Ruiz sent a letter" would make Ruiz the sender
    match chain:
        case () if verb.lemma == "be":
            predicate = child(verb, "acomp", "prep", "xcomp")
            plain = predicate is not None and not child(verb, "attr", "ccomp", "advcl")
            plain = plain and subject.pos != "PRON" and not child(subject, "acl", "relcl")
            return (
                {verb: LEFT_OUT}
                if plain and in_full(verb) in ("is", "are") and verb.dep != "conj"
                else {}
            )
        case () if verb.tag == "VBD" or (verb.tag == "VBN" and _is_active(verb)):
            return {verb: present}
        case ("will",) | ("will", "be") if verb.tag != "VBG" and verb.lemma != "be":
            return {helpers[0]: Edit("to", "future")}
        case ("would",) if _is_own_plan(verb) and verb.lemma != "be":
            return {helpers[0]: Edit("to", "future")}
        case ("has" | "have",) if verb.tag in ("VBN", "VBD") and not lasts(verb):
            return {helpers[0]: LEFT_OUT, verb: present}
        case ("is" | "are" | "was" | "were",) | ("has" | "have", "been") if verb.tag in (
            "VBN",
            "VBD",
        ):
            return dict.fromkeys(helpers, LEFT_OUT)
        case ("had", "been") if verb.dep == "ccomp" and verb.tag == "VBN":
            return dict.fromkeys(helpers, LEFT_OUT)
        case ("was" | "were",) if not any(child(c, "advmod") for c in children(verb, "advcl")):
            return {helpers[0]: LEFT_OUT}
        case ("is" | "are",) | ("is" | "are", "being"):
            return {helpers[0]: LEFT_OUT}
        case ("remained" | "became",):
            return {helpers[0]: Edit(present_tense(helpers[0], subject), "present tense")}
    return _unshifted(verb, helpers)


def _is_own_plan(verb: Word) -> bool:
    """Whether "would" is only the "will" of someone who spoke in the past."""
    report, subject = verb.head, subject_of(verb)
    if report is None or subject is None or any(map(qualifier, children(verb, "advcl", "prep"))):
        return False
    is_own = subject.lower in ("it", "they") and verb.dep == "ccomp" and report.lower == "said"
    return is_own or report.lemma == "announce"


def stated_subject(subject: Word) -> Word:
    """Just "doctors" for "a team of doctors", if the verb can be made to agree."""
    verb = subject.head
    follows = (
        verb is not None and verb.tag == "VBD" and verb.lemma != "be" and not child(verb, "conj")
    )
    return (members(subject) if follows else None) or subject


def _reduced(verb: Word, helpers: list[Word]) -> Edits:
    pronoun, noun = child(verb, "nsubj", "nsubjpass"), verb.head
    if pronoun is None or noun is None or pronoun.lower not in ("that", "which", "who"):
        return {}
    if child(verb, "neg", "conj") or verb.lemma in ("be", "have"):
        return {}
    match tuple(map(in_full, helpers)):
        case ("would" | "will",) if noun.lemma in _PROPOSALS and verb.lemma not in _EFFECTS:
            return {pronoun: LEFT_OUT, helpers[0]: Edit("to", "shorter clause")}
        case ("is" | "are" | "was" | "were",) | ("has" | "have" | "had", "been") if (
            noun.dep not in SUBJECTS
        ):
            return dict.fromkeys([pronoun, *helpers], LEFT_OUT)
        case () if verb.tag in ("VBZ", "VBP") and noun.dep not in SUBJECTS:
            return {pronoun: LEFT_OUT, verb: Edit(present_participle(verb), "shorter clause")}
    return {}


def _unshifted(verb: Word, helpers: list[Word]) -> Edits:
    """Undo the step into the past that a verb takes after "said"."""
    chain = tuple(map(in_full, helpers))
    head, subject = verb.head, subject_of(verb)
    is_plain = subject is not None and subject.pos != "PRON" and not is_negated(verb)
    if verb.dep == "ccomp" and is_plain and child(verb, "auxpass") and chain[1:] == ("been",):
        return dict.fromkeys(helpers, LEFT_OUT) if not lasts(verb) else {}
    reported = verb.dep == "ccomp" and head is not None and head.tag == "VBD"
    if not reported or any(qualifier(c) is Kind.CONDITION for c in verb.children):
        return {}
    speaker = head and subject_of(head)
    own_plan = subject and speaker and subject.lower in ("he", "she", "it", "they")
    if chain[:1] == ("would",) and "have" not in chain and own_plan and verb.lemma not in _WISHES:
        return {helpers[0]: Edit("will", "present tense")}
    if not chain and verb.tag == "VBD" and verb.lemma in _ATTITUDES and subject:
        return {verb: Edit(present_tense(verb, subject), "present tense")}
    if verb.lower in ("was", "were") and any(c.lower in _STANCES for c in children(verb, "acomp")):
        return {verb: Edit("is" if verb.lower == "was" else "are", "present tense")}
    is_body = subject is not None and (subject.tag == "PRP" or subject.entity in ("ORG", "GPE"))
    if (
        chain in (("was",), ("were",))
        and verb.tag == "VBG"
        and is_body
        and not child(verb, "advcl")
    ):
        return {helpers[0]: Edit("is" if chain == ("was",) else "are", "present tense")}
    if chain == ("had",) and verb.lemma != "be" and not is_negated(verb):
        return {helpers[0]: LEFT_OUT, verb: Edit(past_tense(verb), "past tense")}
    return {}


def _is_active(participle: Word) -> bool:
    """Whether it is a mistagged past tense, or shares the "has" of the verb before it."""
    head = participle.head
    if participle.dep != "conj" or head is None or child(participle, "nsubj"):
        return child(participle, "nsubj") is not None
    return not child(head, "auxpass") and all(aux.lower in _HAVE for aux in auxiliaries(head))
