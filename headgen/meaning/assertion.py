"""Whether the article asserts a clause, and on whose word."""

from dataclasses import dataclass

from headgen.article import Article, Sentence, Word
from headgen.article.syntax import (
    SUBJECTS,
    auxiliaries,
    child,
    children,
    has_modal,
    is_finite,
    is_future,
    is_negated,
    is_verb,
    subject_of,
)
from headgen.language.english import lexicon
from headgen.language.english.lexicon import NEGATORS
from headgen.meaning.qualifiers import Kind, qualifier

_SAYING = lexicon.REPORTING_VERBS | lexicon.CLAIMING_VERBS
_PRESUPPOSING = lexicon.words("after because although though as while when")
_PRONOUNS = lexicon.words("he she it they")
_OBJECTS = ("ccomp", "xcomp", "dobj", "prep", "mark", "oprd")
_NEIGHBOURS = 3  # sentences in which a denial is looked for


@dataclass(frozen=True)
class Standing:
    blocker: Word | None = None  # the word above the clause that leaves it unasserted
    report: Word | None = None  # the verb of saying, or "according"
    source: Word | None = None
    contested: bool = False  # it may be stated only with its source
    routine: bool = False  # news prints it as fact, without its source


def standing(verb: Word, sentence: Sentence, article: Article) -> Standing:
    """The standing of the clause that `verb` heads."""
    above = _inherited(verb, sentence, article)
    own = _own_report(verb)
    if above.blocker or own is None:
        return above
    return _reported(verb, *own, above, sentence, article)


def is_saying(verb: Word) -> bool:
    """Whether it passes on what is said without casting doubt on it."""
    subject = subject_of(verb)
    return (
        verb.lemma in _SAYING
        and verb.pos == "VERB"
        and not (is_negated(verb) or has_modal(verb) or is_future(verb))
        and not any(c.lower in lexicon.DISCREDITING_ADVERBS for c in verb.children)
        and not (subject and (is_negated(subject) or subject.lower in NEGATORS))
        and not (subject and any(qualifier(c) is Kind.HEDGE for c in children(subject, "amod")))
    )


def _inherited(verb: Word, sentence: Sentence, article: Article) -> Standing:
    head = verb.head
    if head is None:
        asks = sentence.text.rstrip("\"')").endswith("?")
        # What follows a colon may be anyone's joke, claim or slogan.
        introduced = any(word.text == ":" for word in sentence.words[4 : verb.index])
        return Standing(blocker=verb if asks or introduced else None)
    clause = head
    while clause.head is not None and not is_verb(clause):
        clause = clause.head
    if verb.dep == "ccomp" and is_saying(head):
        return _reported(
            verb, head, _speaker(head), standing(head, sentence, article), sentence, article
        )
    if not _stands_apart(verb, head, sentence):
        return Standing(blocker=clause if verb.dep == "relcl" else head)
    above = standing(clause, sentence, article)
    said = child(head, "ccomp")
    # In "X said A and B", the parser often joins B to "said" though it is X's word too.
    if said and said.index < verb.index and head.index < verb.index and child(verb, *SUBJECTS):
        return _inherited(said, sentence, article)
    if above.report and not above.contested and above.source:
        return _reported(verb, above.report, above.source, above, sentence, article)
    return above


def _stands_apart(verb: Word, head: Word, sentence: Sentence) -> bool:
    """Whether the clause holds whenever the one above it does."""
    if not is_finite(verb):
        return False
    if verb.dep == "relcl":
        first = min(word.index for word in verb.subtree() if not word.is_punct)
        return sentence.words[first - 1].text == ","
    if any(qualifier(c) is Kind.CONDITION for c in head.children):
        return False
    if verb.dep == "conj":
        either = any(cc.lower in ("or", "nor") for cc in children(head, "cc"))
        # Without a subject of its own it may be within the reach of "allegedly" or "could".
        shares_doubt = not child(verb, *SUBJECTS) and any(map(qualifier, head.children))
        return not either and not shares_doubt and is_finite(head)
    if verb.dep == "advcl":
        marks = {mark.lower for mark in children(verb, "mark", "advmod")}
        actual = not (has_modal(head) or is_future(head) or is_negated(head)) and is_finite(head)
        return actual and bool(marks & _PRESUPPOSING) and not marks & lexicon.CONDITIONS
    spliced = any(w.text in (";", ":") for w in sentence.words[verb.index : head.index])
    return verb.dep == "ccomp" and spliced


def _own_report(verb: Word) -> tuple[Word, Word | None] | None:
    """An attribution that hangs from the clause: "according to X", or an inserted "X said"."""
    for word in verb.children:
        if word.lower == "according" and (to := child(word, "prep")):
            return word, child(to, "pobj")
    # A verb of saying that has nothing said below it reports this clause, however it was attached.
    for word in verb.subtree():
        is_near = word.head is verb or (verb.head is None and word.lemma == "say")
        if word.lemma in _SAYING and word is not verb and word.dep != "relcl" and is_near:
            is_bare = is_finite(word) and not child(word, *_OBJECTS)
            if is_bare and child(word, "nsubj"):
                return word, _speaker(word)
    return None


def _speaker(report: Word) -> Word | None:
    if child(report, "nsubjpass", "auxpass"):
        agent = child(report, "agent")
        return child(agent, "pobj") if agent else None
    return subject_of(report)


def _reported(
    verb: Word,
    report: Word,
    source: Word | None,
    above: Standing,
    sentence: Sentence,
    article: Article,
) -> Standing:
    if above.blocker:
        return above
    echoes = source is not None and source.lower in _PRONOUNS  # "X said he believes"
    if above.contested and not echoes and above.report is not report:
        return Standing(blocker=report)
    if echoes and above.source:
        source = above.source
    quoted = is_quoted(verb, sentence)
    nearby = article.sentences[max(sentence.index - 1, 0) : sentence.index + _NEIGHBOURS]
    disputed = any(lexicon.DISPUTE.search(s.text) for s in nearby)
    if any(word.lower in lexicon.HEARSAY_ADVERBS for word in verb.children):
        return Standing(None, report, source, routine=True)  # it carries its own doubt
    if quoted or disputed or _concerns_wrongdoing(verb) or _is_opinion(verb):
        return Standing(None, report, source, contested=True)
    if _is_routine(verb, report, source):
        return Standing(None, report, source, routine=True)
    return Standing(None, report, source, contested=_is_interested(verb, report, source))


def is_quoted(verb: Word, sentence: Sentence) -> bool:
    """Whether it is inside a quotation, which may have opened in an earlier sentence."""
    before = sum(word.text == '"' for word in sentence.words[: verb.index])
    closes = next((not word.opens for word in sentence.words if word.text == '"'), False)
    return bool((before + closes) % 2)


def _is_routine(verb: Word, report: Word, source: Word | None) -> bool:
    if source is None:
        return report.lemma not in lexicon.CLAIMING_VERBS
    is_particular = any(
        word.lower in ("by", "from") or word.dep == "relcl" for word in source.children
    )
    if _is_partisan(source) or is_particular or _concerns_wrongdoing(verb, cleared=True):
        return False
    if any(aux.lower in ("may", "might", "could") for aux in auxiliaries(verb)):
        return source.lemma in lexicon.EXPERT_SOURCES | lexicon.ROUTINE_SOURCES
    if report.lemma in lexicon.CLAIMING_VERBS or report.lemma == "rule":
        return False
    if report.lemma == "announce" or source.lemma in lexicon.ROUTINE_SOURCES:
        return True
    subject = subject_of(verb)
    if subject is None:
        return False
    if is_future(verb):  # a body is the authority on its own plans
        is_own = subject.lower == "it" or (source.entity == "ORG" and subject.pos == "NOUN")
        return is_own and not is_negated(verb)
    is_event = verb.tag in ("VBD", "VBN") and not child(verb, "acomp", "attr")
    return is_event and subject.pos != "PRON" and source.lemma in lexicon.OFFICE_HOLDERS


def _is_interested(verb: Word, report: Word, source: Word | None) -> bool:
    """Whether it is a view, or the word of someone with a side: anyone but a neutral finder."""
    if source is None or report.lemma in lexicon.CLAIMING_VERBS or report.lemma == "rule":
        return True
    subject = subject_of(verb)
    about_itself = subject is not None and subject.lower in _PRONOUNS - {"it"}
    return about_itself or _is_partisan(source) or source.lemma not in lexicon.NEUTRAL_SOURCES


def _is_partisan(source: Word) -> bool:
    return any(word.lower in lexicon.PARTISANS for word in source.subtree())


def _concerns_wrongdoing(verb: Word, cleared: bool = False) -> bool:
    """Whether the clause says that someone in particular did wrong or, if `cleared`, did not."""
    subject = subject_of(verb)
    if cleared != (is_negated(verb) or (subject is not None and is_negated(subject))):
        return False
    deeds = [verb, *children(verb, "xcomp", "ccomp", "conj", "dobj", "acomp", "attr", "advmod")]
    if not any(deed.lemma in lexicon.WRONGDOING for deed in deeds):
        return False
    doer = _speaker(verb)
    return doer is not None and doer.lemma not in lexicon.UNNAMED_CAUSES


def _is_opinion(verb: Word) -> bool:
    urges = any(aux.lower in ("should", "must", "ought") for aux in auxiliaries(verb))
    return urges or verb.lemma == "need"
