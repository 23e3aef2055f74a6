"""Qualifiers that the headline drops while it keeps what they qualify."""

import re
from collections.abc import Iterator
from itertools import pairwise

from headgen.article import Word
from headgen.article.syntax import child, children, is_verb
from headgen.checks.alignment import Reading
from headgen.checks.finding import Fault, Finding
from headgen.checks.vocabulary import DOUBTING, NEGATIVE, SAYING
from headgen.language.english import lexicon
from headgen.language.english.lexicon import NEGATORS
from headgen.meaning import Kind, qualifier
from headgen.meaning.qualifiers import conditions_below

_HEDGES = DOUBTING | lexicon.HEDGING_ADVERBS | lexicon.HEDGING_MODIFIERS | {"close"}
_HEARSAY = lexicon.HEARSAY_ADVERBS | {"alleged", "suspected", "apparent"}
# `hybrid` keeps these to be safe, but a headline without them seldom misleads.
_SLIGHT = lexicon.words(
    """would can other another too once previously initially briefly largely mostly higher lower
    estimated least many then rival late until whether except under"""
)
_NOT = lexicon.words("not n't never no")
_NOT_NEGATED = lexicon.words("only just a an the as be to of in on at for")  # after "not"
_PREFIXED = re.compile(r"un(?!i|der|til)|non|no-")
_SPEAKERS = lexicon.words("spokesman spokeswoman spokesperson")


def dropped_qualifiers(reading: Reading) -> Iterator[Finding]:
    for head in reading.spanned:
        for word in (*_modifiers(head, reading), *conditions_below(head)):
            is_proviso = word.lower in lexicon.CONDITIONS and child(word, "ccomp")  # as a verb
            kind = Kind.CONDITION if is_proviso else qualifier(word)
            if kind and word not in reading.kept and _matters(kind, word, head, reading):
                yield _finding(kind, word, head, reading)


def dropped_heads(reading: Reading) -> Iterator[Finding]:
    """Such as "governor" for "the governor's brother"."""
    for head in reading.spanned:
        if head in reading.kept or not any(w not in head.subtree() for w in reading.kept):
            continue
        links = [link for link in children(head, "prep") if link.lower in ("of", "to", "for")]
        owners = [*children(head, "poss"), *(o for link in links for o in children(link, "pobj"))]
        is_named = any(map(reading.under, children(head, "appos")))
        for owner in filter(reading.under, owners):
            if head.lemma in lexicon.KIN - _SPEAKERS and not (
                is_named or reading.adds(lexicon.KIN)
            ):
                message = f'The article is about the {head.text}, not "{owner.text}".'
                yield reading.finding(Fault.IDENTITY, message, [head, owner], owner)


def deleted_negation(reading: Reading) -> Iterator[Finding]:
    """By the order of words alone, so that no parse hides it: "is over" for "is not over"."""
    words = reading.sentence.words
    for word, negated in pairwise(words):
        is_alone = sum(other.lower == negated.lower for other in words) == 1
        if word.lower in _NOT and is_alone and not reading.is_negative:
            earlier = {
                token.index for kept, token in reading.kept.items() if kept.index < word.index
            }
            for token in reading.tokens:
                follows = not earlier.isdisjoint((token.index - 1, token.index - 2))
                if follows and token.among({negated.lemma} - _NOT_NEGATED):
                    message = f'The headline drops "{word.text}", which negates "{negated.text}".'
                    evidence = ((word.start, word.end),)
                    yield Finding(Fault.NEGATION, message, evidence, (token.span,), is_exact=True)


def added_negation(reading: Reading) -> Iterator[Finding]:
    scope = [word for head in reading.spanned for word in (head, *head.children)]
    if any({w.lower, w.lemma} & NEGATIVE or _PREFIXED.match(w.lower) for w in scope):
        return
    for token in reading.negations:
        negated = [w for w, t in reading.kept.items() if 0 < t.index - token.index <= 2]
        negated = [w for w in reading.sentence.words if token.lower[2:] == w.lower] or negated
        if negated and not reading.beside(token, 1).isdigit():
            message = f'The headline negates "{negated[0].text}", and the article does not.'
            evidence = ((negated[0].start, negated[0].end),)
            yield Finding(Fault.NEGATION, message, evidence, (token.span,))


def _modifiers(head: Word, reading: Reading) -> Iterator[Word]:
    """Its dependents, and a negation that reaches it through a dropped word, as in "no one"."""
    for word in head.children:
        yield word
        is_lost = word.dep in ("nsubj", "nsubjpass", "dobj") and word not in reading.spanned
        if is_lost and head in reading.kept:
            yield from (below for below in word.children if below.lower in NEGATORS)


def _matters(kind: Kind, word: Word, head: Word, reading: Reading) -> bool:
    if _opening(word).lower in _SLIGHT and kind is not Kind.NEGATION:
        return False
    if is_verb(head) and not reading.states(head):
        return False
    match kind:
        case Kind.NEGATION:
            following = reading.sentence.words[word.index + 1 : word.index + 2]
            return not (reading.is_negative or any(w.lower in ("only", "just") for w in following))
        case Kind.HEDGE:
            is_sourced = word.lower in _HEARSAY and reading.has(SAYING | {"suspect", ":"})
            is_stated = head in reading.kept or (is_verb(head) and head.dep != "relcl")
            return is_stated and not (
                is_sourced or reading.has({word.lower}) or reading.adds(_HEDGES)
            )
        case Kind.CONDITION:
            is_open = reading.has(lexicon.CONDITIONS | {"may", "might", "could", "without"})
            return not (is_open or reading.adds(DOUBTING) or _opening(word) in reading.kept)
        case Kind.IDENTITY:
            is_modifier = word.dep not in ("conj", "prep", "poss") and not reading.under(word)
            return is_modifier and head in reading.kept and head.entity != "PERSON"
    return False  # numbers are compared by value


def _opening(word: Word) -> Word:
    return child(word, "mark") or word


def _finding(kind: Kind, word: Word, head: Word, reading: Reading) -> Finding:
    if kind is Kind.CONDITION:
        phrase = sorted((w for w in word.subtree() if not w.is_punct), key=lambda w: w.index)
        start, end = phrase[0].start, phrase[-1].end
        message = f'The headline drops the condition "{reading.article.text[start:end]}".'
        spans = reading.finding(Fault.CONDITION, message, [], head).headline_spans
        return Finding(Fault.CONDITION, message, ((start, end),), spans, is_exact=True)
    effect = {
        Kind.NEGATION: "negates",
        Kind.HEDGE: "qualifies",
        Kind.IDENTITY: "changes who or what is meant by",
    }[kind]
    message = f'The headline drops "{word.text}", which {effect} "{head.text}".'
    return reading.finding(Fault(kind.value), message, [word], head)
