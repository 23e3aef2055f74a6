"""Who does what to whom, judged by the order of the headline's words."""

from collections.abc import Iterator

from headgen.article import Word
from headgen.article.syntax import child, children, subject_of
from headgen.checks.alignment import Reading
from headgen.checks.finding import Fault, Finding
from headgen.checks.tokens import Token
from headgen.checks.vocabulary import SAYING
from headgen.language.english.lexicon import WRONGDOING, words

_MUTUAL = words("meet marry join collide merge clash talk agree tie face play sign be resume")
_DONE_TO = WRONGDOING | words("arrest sue fine sentence rescue defeat accuse fire sack charge bite")


def swapped_roles(reading: Reading) -> Iterator[Finding]:
    for verb, token in reading.kept.items():
        is_same_verb = verb.pos == "VERB" and verb.lemma in token.lemmas
        if is_same_verb and verb.lemma not in _MUTUAL and _is_swapped(verb, token, reading):
            message = f'The headline changes who does what in "{verb.text}".'
            evidence = [verb, *filter(None, _roles(verb))]
            yield reading.finding(Fault.ROLES, message, evidence, verb)


def _roles(verb: Word) -> tuple[Word | None, Word | None]:
    """The doer, and the one to whom it is done."""
    subject = subject_of(verb)
    if (agent := child(verb, "agent")) or child(verb, "auxpass"):
        return agent and child(agent, "pobj"), verb.head if verb.dep == "acl" else subject
    objects = (noun for link in children(verb, "prep") for noun in children(link, "pobj"))
    return subject, child(verb, "dobj") or next(objects, None)


def _is_swapped(verb: Word, token: Token, reading: Reading) -> bool:
    doer, target = (_side(role, verb, token, reading) for role in _roles(verb))
    by_follows = "by" in (reading.beside(token, 1), reading.beside(token, 2))
    is_present = token.lower in (verb.lemma + "s", verb.lemma + "es", verb.lemma[:-1] + "ies") or (
        token.lower == verb.lemma != verb.lower
    )
    if by_follows and not is_present:
        is_amount = reading.beside(token, 2)[:1] in "0123456789$"
        has_agent = not any(link.lower == "by" for link in children(verb, "prep"))
        return doer < 0 < target and has_agent and not is_amount
    if target < 0 < doer:
        is_direct = reading.beside(token, 1) not in ("in", "at", "as", "after", "on", ",", ":", ";")
        return is_direct and (verb.lemma not in SAYING or verb.lemma in ("accuse", "blame"))
    follows_subject = any(other.index == token.index - 1 for other in reading.kept.values())
    is_object = follows_subject and bool(child(verb, "auxpass", "dobj"))  # not "faces charges"
    return is_object and is_present and target < 0 <= doer and verb.lemma in _DONE_TO


def _side(role: Word | None, verb: Word, token: Token, reading: Reading) -> int:
    """-1 if the headline has it before the verb, 1 if after, 0 if not at all."""
    if role is None:
        return 0
    naming = [role, *children(role, "compound", "appos")]
    found = next((reading.kept[w] for w in naming if w in reading.kept and w is not verb), None)
    if found is None:
        return 0
    return -1 if found.index < token.index else 1
