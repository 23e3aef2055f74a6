"""Mend the parser's commonest faults on news sentences, where the tree itself shows them."""

from collections.abc import Sequence

from headgen import wordnet
from headgen.article.syntax import DAYS, SUBJECTS, ancestors, auxiliaries, child
from headgen.article.words import Word

_SAID = frozenset(
    "said say says told reported warned claimed claims alleged announced added insisted".split()
)
_FINITE = ("VBD", "VBZ", "VBP", "MD")


def repair(words: Sequence[Word]) -> None:
    _attribution_taken_for_aside(words)
    for word in words:
        if word.lower in DAYS:
            _day_taken_for_noun(word, words)
        elif word.dep in ("nsubj", "nsubjpass"):
            _second_subject(word, words)
        elif word.tag in ("VBD", "VBN"):
            _participle_taken_for_main_verb(word, words)
            _participle_taken_for_report(word)
        elif word.dep == "advcl" and word.pos == "NOUN":
            _verb_taken_for_noun(word, words)
        elif word.tag == "VBG" and word.dep == "csubj":
            _participle_taken_for_subject(word, words)
        elif word.tag == "VBG" and word.dep == "pcomp":
            _participle_taken_for_object(word, words)


def _attribution_taken_for_aside(words: Sequence[Word]) -> None:
    """A closing ", the airline said" governs the whole sentence."""
    verb = next((word for word in reversed(words) if word.lower in _SAID), None)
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
    later = (word for word in words[verb.index + 1 :] if word.tag in _FINITE)
    if (
        not between
        or any(w.tag in (*_FINITE, "CC", "IN", "WP", "WDT", "WRB") for w in between)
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
        _attach(verb, None, "ROOT")
        _attach(root, verb, "ccomp")
        if description:
            _attach(description, verb, "nsubj")
            _attach(speaker, description, "appos")


def _participle_taken_for_subject(participle: Word, words: Sequence[Word]) -> None:
    """In "a train carrying fuel derailed", the train derailed."""
    noun, verb = words[participle.index - 1], participle.head
    if participle.index and noun.head is participle and noun.pos == "NOUN":
        _attach(noun, verb, "nsubj")
        for word in [c for c in participle.children if c.index < noun.index]:
            _attach(word, noun, word.dep)
        _attach(participle, noun, "acl")


def _day_taken_for_noun(day: Word, words: Sequence[Word]) -> None:
    """In "Norway Monday signed", the day heads nothing."""
    noun, verb = words[day.index - 1], day.head
    if not day.index or noun.head is not day or not noun.is_name or verb is None:
        return
    while verb.head is not None and verb.pos not in ("VERB", "AUX"):
        verb = verb.head
    is_subject = day.dep == "npadvmod" and day.index < verb.index and not child(verb, *SUBJECTS)
    _attach(noun, day.head, "nsubj" if is_subject else day.dep)
    for word in [c for c in day.children if c.index < day.index]:
        _attach(word, noun, word.dep)
    _attach(day, verb, "npadvmod")


def _second_subject(second: Word, words: Sequence[Word]) -> None:
    """It renames the first, as in "the bank Acme", or is the object of a clause on the first."""
    first = child(second.head, *SUBJECTS) if second.head else None
    if first is None or first is second:
        return
    before = words[min(word.index for word in second.subtree()) - 1]
    if before is first and second.pos == "PROPN":
        _attach(second, first, "appos")
    elif before.pos == "VERB" and before.head is first and not child(before, "dobj"):
        _attach(second, before, "dobj")


def _participle_taken_for_main_verb(participle: Word, words: Sequence[Word]) -> None:
    """In "A man, called a hero by many, has died", "has died" is left without a subject."""
    subject = child(participle, "nsubj")
    if subject is None or subject.pos == "PRON" or subject.index > participle.index:
        return
    related = [*participle.children, *filter(None, [participle.head])]
    verb = next((v for v in related if _lacks_subject(v, participle, words)), None)
    if verb is None or auxiliaries(participle):
        return
    if verb.head is participle:
        _attach(verb, participle.head, participle.dep)
    for word in [c for c in participle.children if not subject.index < c.index < verb.index]:
        _attach(word, verb, word.dep)
    subject.dep = "nsubjpass" if child(verb, "auxpass") else "nsubj"
    participle.tag = "VBN"
    _attach(participle, subject, "acl")


def _lacks_subject(verb: Word, earlier: Word, words: Sequence[Word]) -> bool:
    """Whether it is finite, and no conjunction or list lets it share the earlier verb's subject."""
    first = next(iter(auxiliaries(verb)), verb)
    if first.index < earlier.index or first.tag not in _FINITE or child(verb, "expl", *SUBJECTS):
        return False
    before = next(
        w
        for w in reversed(words[: first.index])
        if w is earlier or not (w.pos == "ADV" or w.entity == "DATE")
    )
    if words[earlier.index - 1].text == ",":
        return before.text == "," and (first.tag != "VBD" or not child(verb, "cc"))
    # With no commas to go by, the tenses must differ too.
    return (
        before.pos in ("NOUN", "PROPN")
        and first.tag != "VBD"
        and not child(earlier, "dobj", "ccomp")
    )


def _participle_taken_for_report(participle: Word) -> None:
    """In "Photos taken last week show cracks", "taken" cannot report that a week shows cracks."""
    subject, verb = child(participle, "nsubj"), child(participle, "ccomp")
    if subject is None or verb is None or child(participle, "aux", "auxpass", "dobj"):
        return
    inner = child(verb, "nsubj")
    if inner is None or verb.tag not in ("VBP", "VBZ") or child(verb, "mark"):
        return
    is_measure = inner.entity in ("CARDINAL", "DATE", "TIME") and not inner.text.isdigit()
    if is_measure and subject.pos == "NOUN" and not _takes_clause(participle.lemma):
        _attach(verb, participle.head, participle.dep)
        _attach(subject, verb, "nsubj")
        _attach(inner, participle, "npadvmod")
        _attach(participle, subject, "acl")
        participle.tag = "VBN"


def _takes_clause(verb: str) -> bool:
    return any(
        slot.kind == "CLAUSE" for frame in wordnet.wordnet_frames(verb) for slot in frame.slots
    )


def _verb_taken_for_noun(subject: Word, words: Sequence[Word]) -> None:
    """In "if talks with the staff union collapse", the clause's verb is its last noun."""
    mark = child(subject, "mark")
    phrase = sorted(subject.subtree(), key=lambda word: word.index)
    if mark is None or any(word.pos in ("VERB", "AUX") for word in phrase):
        return
    for verb in phrase:
        noun = words[verb.index - 1]
        ends_compound = verb.dep == "pobj" and noun.head is verb and noun.dep == "compound"
        agrees = (verb.tag == "NN") == (subject.tag == "NNS")
        if ends_compound and agrees and wordnet.synsets(verb.lemma, "VERB"):
            _attach(noun, verb.head, "pobj")
            for word in [c for c in verb.children if c.index < verb.index]:
                _attach(word, noun, word.dep)
            _attach(verb, subject.head, "advcl")
            for word in [mark, *(c for c in subject.children if c.index > verb.index)]:
                _attach(word, verb, word.dep)
            _attach(subject, verb, "nsubj")
            verb.pos, verb.tag = "VERB", "VBP" if verb.tag == "NN" else "VBZ"
            return


def _participle_taken_for_object(participle: Word, words: Sequence[Word]) -> None:
    """In "cooperates with a panel studying it", the panel is the preposition's object."""
    preposition, noun = participle.head, child(participle, "nsubj")
    if preposition is None or preposition.lower != "with" or not preposition.index:
        return
    if noun and noun.pos == "NOUN" and words[preposition.index - 1].pos == "VERB":
        _attach(noun, preposition, "pobj")
        _attach(participle, noun, "acl")


def _attach(word: Word, head: Word | None, dep: str) -> None:
    if word.head is not None:
        word.head.children.remove(word)
    word.head, word.dep = head, dep
    if head is not None:
        head.children.append(word)
        head.children.sort(key=lambda child: child.index)
