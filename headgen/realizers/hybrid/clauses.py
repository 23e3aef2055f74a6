"""One clause, written from its subject on, with a subject that a reader can identify."""

from headgen.article import Sentence, Word
from headgen.article.syntax import (
    DAYS,
    SUBJECTS,
    auxiliaries,
    child,
    children,
    is_finite,
    is_negated,
    subject_of,
)
from headgen.meaning import Standing, qualifier
from headgen.realizers.hybrid.pronouns import antecedent, is_empty_it
from headgen.realizers.hybrid.search import IMPOSSIBLE, NOTHING, Front, costing, rewritten
from headgen.realizers.hybrid.tense import Mood, stated_subject
from headgen.realizers.hybrid.writer import Writer

_POINTERS = frozenset("this these those that such his her its their both another them".split())
_PARTICIPLES = ("designed", "meant", "intended", "supposed")  # before "to", seldom a past tense
_ECHOES = frozenset("country company firm group bank agency government state city club".split())
_COST_OF_ECHO = 0.35  # of "the move" or "the group", which point back to an earlier sentence
_COST_OF_POINTER = 1.0  # of "this move" or "his aide"
_COST_OF_RESOLVING = 0.1


class Clause:
    def __init__(self, writer: Writer, sentence: Sentence, verb: Word, stands: Standing) -> None:
        self.writer, self.sentence, self.verb, self.stands = writer, sentence, verb, stands
        self.subject = child(verb, "expl") or subject_of(verb)

    def written(self, mood: Mood, hedge: Front = NOTHING, after_source: bool = False) -> Front:
        """Of what stands before the subject, only qualifiers stay.

        `after_source`, a pronoun can stand for the source and "there is" stays.
        """
        writer, verb, subject = self.writer, self.verb, self.subject
        own = child(verb, "expl") or child(verb, *SUBJECTS)
        if (
            subject is None
            or _is_misparsed(verb, subject)
            or (verb.dep == "relcl" and subject is own)
        ):
            return IMPOSSIBLE
        if own is None and verb.dep == "conj" and not _follows_conjunction(verb, self.sentence):
            return IMPOSSIBLE
        fronted = [c for c in verb.children if own and c.index < own.index and not c.is_punct]
        conditions = [writer.dependent(c) for c in fronted if qualifier(c) and not _is_idle(c)]
        skipped = {*fronted, *children(verb, "parataxis", "mark", "expl", *SUBJECTS)}
        skipped |= {c for c in verb.children if c is self.stands.report}
        if hedge is NOTHING and not after_source and _merely_exists(verb):
            rest = (c for c in verb.children if c not in skipped and c.dep != "aux")
            return writer.search.sequence([*conditions, *map(writer.dependent, rest)])
        if after_source:
            who = writer.phrase(stated_subject(subject))
        elif verb.dep == "relcl":
            who = writer.phrase(subject, without=[verb])
        else:
            _, who = self.identified(subject, self.stands.source)
        who = [wording for wording in who if wording.tokens]
        return writer.search.sequence([*conditions, who, hedge, writer.phrase(verb, mood, skipped)])

    def identified(self, subject: Word, speaker: Word | None = None) -> tuple[Word, Front]:
        """The noun that a subject stands for, and its wordings."""
        writer, subject = self.writer, stated_subject(subject)
        if subject.dep == "expl" or is_empty_it(subject):
            return subject, costing(writer.say(subject), _COST_OF_ECHO)
        if subject.pos == "PRON" and not child(subject, "prep", "relcl") and subject.tag != "NN":
            meant = antecedent(subject, speaker, self.sentence, writer.article)
            if meant is None or meant not in writer.layout:
                return subject, IMPOSSIBLE
            return meant, costing(rewritten(writer.phrase(meant), "pronoun"), _COST_OF_RESOLVING)
        marks = {word.lower for word in children(subject, "det", "poss")}
        marks |= {
            w.lower for of in children(subject, "prep") for w in of.children if w.tag == "PRP"
        }
        # After its clause, "her family" points back within the headline.
        if marks & _POINTERS and (subject.index < self.verb.index or "them" in marks):
            return subject, costing(writer.phrase(subject), _COST_OF_POINTER)
        named = any(word.is_name for word in subject.subtree())
        source = self.stands.source
        is_later = self.sentence.index > 0 or (
            source is not None and source.index < subject.index and subject.lemma in _ECHOES
        )
        echoes = is_later and "the" in marks and not named
        return subject, costing(writer.phrase(subject), _COST_OF_ECHO * echoes)


def _is_idle(condition: Word) -> bool:
    """Whether it sets no terms, as "if not years" and "in case you missed it" do not."""
    opening = [word.lower for word in sorted(condition.subtree(), key=lambda w: w.index)[:3]]
    return opening[:2] == ["if", "not"] or opening == ["in", "case", "you"]


def _follows_conjunction(verb: Word, sentence: Sentence) -> bool:
    """Whether nothing that could be its own subject stands between "and" and the verb."""
    earlier = reversed(sentence.words[: verb.index])
    before = next(
        (w for w in earlier if w.pos not in ("ADV", "AUX", "PART") and w.lower not in DAYS), None
    )
    return before is not None and before.tag == "CC"


def _merely_exists(verb: Word) -> bool:
    """Whether "there is" can go, as in "No sign of damage"."""
    first = next(iter(auxiliaries(verb)), verb)
    plain = verb.lemma == "be" and first.tag in ("VBZ", "VBP") and not child(verb, "neg", "conj")
    noun = child(verb, "attr")
    return plain and child(verb, "expl") is not None and noun is not None and is_negated(noun)


def _is_misparsed(verb: Word, subject: Word) -> bool:
    """Whether the clause has a shape that English has not."""
    first = next(iter(auxiliaries(verb)), verb)
    links = (c for c in children(verb, "mark", "advmod") if c.tag in ("IN", "WRB"))
    reported = children(verb, "ccomp")
    is_plural = subject.tag == "NNS" and subject.text.islower() and subject.lower != "media"
    return (
        subject.index > verb.index
        or subject.tag in ("VB", "RB", "IN", "WP", "WDT")
        or subject.entity == "TIME"
        or subject.lower in DAYS | {"following"}
        or len(children(verb, *SUBJECTS)) > 1
        or len(reported) > 1
        or (first is verb and verb.lower in _PARTICIPLES and child(verb, "xcomp") is not None)
        or any(subject.index < link.index < verb.index for link in links)
        or any(
            c.tag in ("VBD", "VBN") and not is_finite(c) and not child(c, *SUBJECTS)
            for c in reported
        )
        or any(c.index < first.index and c.lower != "never" for c in children(verb, "neg"))
        or (is_plural and not subject.entity and first.lower in ("is", "was", "has"))
    )
