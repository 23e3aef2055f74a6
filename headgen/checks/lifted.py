"""What the headline states as fact, though the article only reports, denies or supposes it."""

import re
from collections.abc import Iterator

from headgen.article import Word
from headgen.article.syntax import is_future, is_negated, is_verb, subject_of
from headgen.checks.alignment import Reading
from headgen.checks.finding import Fault, Finding
from headgen.checks.vocabulary import DOUBTING, ENTAILING, INTENDING, NEGATIVE, PREVENTING, SAYING
from headgen.language.english import lexicon
from headgen.language.english.lexicon import NEGATORS
from headgen.meaning import standing
from headgen.meaning.assertion import is_saying

_COMPLEMENTS = lexicon.words("ccomp xcomp acl pcomp prep pobj dobj acomp attr oprd conj")
_SETTING = lexicon.words("after before during since despite at in amid following when while")
_SHAM = lexicon.words("fake bogus phony sham")
_UNSURE = lexicon.words("may might could")
_DASHED_SOURCE = re.compile(r" [-–—]+ ")


def lost_source(reading: Reading, headline: str) -> Iterator[Finding]:
    if reading.has(SAYING | _UNSURE | {":", '"', "?"}) or _DASHED_SOURCE.search(headline):
        return
    for verb in _statements(reading):
        stands = standing(verb, reading.sentence, reading.article)
        if stands.contested and stands.report and stands.report not in reading.kept:
            source, subject = stands.source, subject_of(verb)
            is_own = subject is not None and subject.pos == "PRON" and is_future(verb)
            is_named = source and source is not subject and subject and subject.pos != "PRON"
            if is_own or reading.adds(DOUBTING) or (is_named and source in reading.kept):
                continue
            whose = f'the word of "{source.text}"' if source else "someone's word"
            message = f"The headline states as fact what the article gives as {whose}."
            evidence = [stands.report, *filter(None, [source])]
            yield reading.finding(Fault.SOURCE, message, evidence, verb)
            return


def lifted_clauses(reading: Reading) -> Iterator[Finding]:
    statements = _statements(reading)
    for word in reading.spanned:
        if word not in statements and word not in reading.kept:
            continue
        for below, above in _dropped_above(word, reading):
            is_predicate = word in statements or above in reading.spanned
            if is_predicate and _withholds(above, below, word, reading):
                message = f'The headline drops "{above.text}", under which this is not a fact.'
                negators = [w for w in above.children if w.lower in NEGATORS]
                yield reading.finding(Fault.UNASSERTED, message, [above, *negators], word)
                break


def _statements(reading: Reading) -> list[Word]:
    """Verbs that the headline keeps with some of their phrase, or implies, as it does "be"."""
    return [
        word
        for word in reading.spanned
        if is_verb(word)
        and word.dep not in ("amod", "compound", "aux", "auxpass")
        and reading.states(word)
    ]


def _dropped_above(word: Word, reading: Reading) -> Iterator[tuple[Word, Word]]:
    """Each step up through complements, as far as the next word that the headline keeps."""
    while (above := word.head) is not None and above not in reading.kept:
        is_content = word.dep in ("relcl", "appos") and above.lemma in lexicon.UNASSERTING_NOUNS
        if (word.dep not in _COMPLEMENTS and not is_content) or word.lower in _SETTING:
            return
        if word.dep != "conj":
            yield word, above
        word = above


def _withholds(above: Word, below: Word, word: Word, reading: Reading) -> bool:
    """Whether `above` leaves `word` unasserted, and the headline has nothing in its place."""
    is_clause = below.dep in ("ccomp", "xcomp")
    rules_out = above.lemma in ("rule", "call") and any(
        particle.lower in ("out", "off") for particle in above.children
    )
    prevents = above.lemma in PREVENTING and (is_clause or above.lemma not in ("end", "drop"))
    excludes = above.lower in ("without", "against") and below.dep == "pcomp"
    negates = is_negated(above) and (is_clause or below.dep == "acl")
    if prevents or excludes or rules_out or negates:
        return not (reading.is_negative or reading.adds(_SHAM))
    if reading.adds(DOUBTING | NEGATIVE - {"out", "off"}) or reading.has(_UNSURE):
        return False
    if is_saying(above) and (below.dep == "ccomp" or above.lemma in lexicon.REPORTING_VERBS):
        return False  # a lost source is a finding of its own
    if above.lemma in INTENDING and is_verb(word):
        return not reading.has(INTENDING | {"to", "will"})
    if below.dep == "ccomp":
        if above.lemma not in (lexicon.TAKE_CLAUSE | DOUBTING) - ENTAILING or reading.has(SAYING):
            return False
        return standing(below, reading.sentence, reading.article).blocker is not None
    if above.lemma in ENTAILING or above.lemma in ("face", "link", "report", "sign", "effort"):
        return False
    is_claim = above.lemma in lexicon.CLAIMING_VERBS - {"suspect", "charge"}
    is_open = above.lemma in DOUBTING and (below.dep == "xcomp" or not is_claim)
    is_event = is_verb(word) or reading.kept[word].among(lexicon.WRONGDOING)
    is_about_thing = above.lemma in lexicon.UNASSERTING_NOUNS and not is_event
    return is_open and not is_about_thing and not reading.has(SAYING | {"suspicion", "charge"})
