"""One clause, written from its subject on, with a subject that a reader can identify."""

from headgen.article import Sentence, Word
from headgen.article.syntax import SUBJECTS, child, children, finite_part, subject_of
from headgen.language.english.dates import DAYS
from headgen.language.english.lexicon import words
from headgen.meaning import Standing, qualifier
from headgen.realizers.hybrid import costs
from headgen.realizers.hybrid.grammar import Grammar
from headgen.realizers.hybrid.pronouns import antecedent
from headgen.realizers.hybrid.search import IMPOSSIBLE, NOTHING, Front, costing, rewritten
from headgen.realizers.hybrid.tense import Mood

_POINTERS = words("this these those that such his her its their both another")


class Clause:
    def __init__(self, grammar: Grammar, sentence: Sentence, verb: Word, stands: Standing) -> None:
        self.grammar, self.sentence, self.verb, self.stands = grammar, sentence, verb, stands
        self.subject = child(verb, "expl") or subject_of(verb)

    def written(self, mood: Mood, hedge: Front = NOTHING, after_source: bool = False) -> Front:
        """Of what stands before the subject, only qualifiers stay.

        `after_source`, a pronoun can stand for the source.
        """
        grammar, verb, subject = self.grammar, self.verb, self.subject
        if subject is None or _is_misparsed(verb, subject, self.sentence):
            return IMPOSSIBLE
        own = child(verb, "expl") or child(verb, *SUBJECTS)
        fronted = [c for c in verb.children if own and c.index < own.index and not c.is_punct]
        conditions = [grammar.dependent(c) for c in fronted if qualifier(c)]
        skipped = {*fronted, *children(verb, "parataxis", "mark", "expl", *SUBJECTS)}
        skipped |= {c for c in verb.children if c is self.stands.report}
        if after_source or verb.dep == "relcl":
            who = grammar.phrase(subject, without=[verb])
        else:
            _, who = self.identified(subject, self.stands.source)
        who = [wording for wording in who if wording.tokens]
        predicate = grammar.phrase(verb, mood, skipped)
        return grammar.search.sequence([*conditions, who, hedge, predicate])

    def identified(self, subject: Word, speaker: Word | None = None) -> tuple[Word, Front]:
        """The noun that a subject stands for, and its wordings."""
        grammar = self.grammar
        if subject.dep == "expl":
            return subject, costing(grammar.say(subject), costs.NOTABLE)
        if subject.pos == "PRON" and not child(subject, "prep", "relcl") and subject.tag != "NN":
            meant = antecedent(subject, speaker, self.sentence)
            if meant is None:
                return subject, IMPOSSIBLE
            return meant, costing(rewritten(grammar.phrase(meant), "pronoun"), costs.MINOR)
        return subject, costing(grammar.phrase(subject), self._cost_of_pointing_back(subject))

    def _cost_of_pointing_back(self, subject: Word) -> float:
        """Of "this move" or "the group", which need an earlier sentence."""
        marks = {word.lower for word in children(subject, "det", "poss")}
        if marks & _POINTERS and subject.index < self.verb.index:
            return costs.CONFUSING
        is_named = any(word.is_name for word in subject.subtree())
        return costs.NOTABLE if self.sentence.index and "the" in marks and not is_named else 0.0


def _is_misparsed(verb: Word, subject: Word, sentence: Sentence) -> bool:
    """Whether the clause has a shape that English has not."""
    first = finite_part(verb)
    subjects = children(verb, *SUBJECTS)
    if verb.dep == "conj" and not subjects:  # it shares a subject only if it follows the "and"
        earlier = [word.tag for word in sentence.words[: first.index] if word.pos != "ADV"]
        return earlier[-1:] != ["CC"]
    before = sentence.words[: min(word.index for word in subject.subtree())][-2:]
    return (
        subject.index > verb.index
        or len(subjects) > 1
        or (verb.dep == "relcl" and subject in subjects)
        or subject.lower in DAYS
        or any(c.index < first.index and c.lower != "never" for c in children(verb, "neg"))
        # The subject is the second half of a place, as in "a court in Lyon, France has ruled".
        or [word.entity or word.text for word in (*before, subject)] == ["GPE", ",", "GPE"]
    )
