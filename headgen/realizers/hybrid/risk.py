"""What can be wrong with a whole headline. References reward content and cannot teach this."""

from headgen.article.syntax import auxiliaries, child
from headgen.meaning.lexicon import TAKE_CLAUSE
from headgen.realizers.hybrid.candidates import Candidate
from headgen.realizers.hybrid.pronouns import stray_pronouns
from headgen.realizers.hybrid.usage import is_complete_alone

_LEADING_TAGS = frozenset("IN TO CC DT POS PRP$ JJS JJR WDT WP".split())
_GUARDS = frozenset("not n't never no neither allegedly alleged falsely nearly almost".split())
_STRAY_PRONOUN = 0.6
_REPEAT = 0.15
_LOOSE_END = 1.8
_SIDE_CLAUSE = 0.4
_SECOND_CLAUSE = 0.15
_LABEL = 0.12
_LEAVING_HARD_LEAD = 0.9
_A_SENTENCE_DOWN = 0.04


def risk(candidate: Candidate, hard_lead: bool, steered: bool) -> float:
    """A `steered` headline is free to leave the lead."""
    first = candidate.statements[0]
    lemmas = [word.lemma for word in candidate.words if word.is_content]
    return (
        candidate.cost
        + _STRAY_PRONOUN * stray_pronouns(candidate.words)
        + _REPEAT * (len(lemmas) - len(set(lemmas)))
        + _LOOSE_END * _loose_ends(candidate)
        + _SIDE_CLAUSE * (not first.is_main) * (1.5 if first.verb.dep == "advcl" else 1)
        + _SECOND_CLAUSE * (len(candidate.statements) - 1)
        + _LABEL * candidate.has_label
        + _LEAVING_HARD_LEAD * (hard_lead and not steered and first.sentence.index > 0)
        + _A_SENTENCE_DOWN * first.sentence.index * (not steered)
    )


def _loose_ends(candidate: Candidate) -> int:
    """Clauses that stop on a word which, in the article, leads on to something."""
    count = 0
    for token, after in zip(candidate.tokens, [*candidate.tokens[1:], None], strict=True):
        word, stops = token.word, after is None or after.piece.text in (";", ",", "and", "but")
        if word is not None and stops and word.pos == "ADJ" and word.dep == "pobj":
            count += token.place.precedes >= 0 and word.tag == "JJ"
        if word is None or token.place.ends_phrase or not stops:
            continue
        if word.pos in ("VERB", "AUX"):
            passive = word.tag == "VBN" and child(word, "auxpass") is not None
            count += not (
                passive or is_complete_alone(word) or token.piece.rewrite == "attribution"
            )
        else:
            count += word.dep == "neg" or word.tag in _LEADING_TAGS
    return count


def keeps_guards(candidate: Candidate) -> bool:
    """A second lock, by word order alone, for where the parse has misplaced a "not" or an "if"."""
    kept = set(candidate.words)
    for statement in candidate.statements:
        words, verb = statement.sentence.words, statement.verb
        for guard, *following in (words[n : n + 3] for n in range(len(words))):
            guarded = next((word for word in following if word.is_content), None)
            if guard.lower in _GUARDS and guard not in kept and guarded in kept:
                return False
        before = words[verb.index - 1]  # "a bug that they believe caused"
        if (
            verb in kept
            and before.lemma in TAKE_CLAUSE
            and before.pos == "VERB"
            and before not in kept
        ):
            return False
        inverted = words[0].lower in ("had", "should", "were") and words[0] not in kept
        supposed = verb in kept and any(aux.lower == "would" for aux in auxiliaries(verb))
        conditions = [word for word in words if word.lower in ("if", "unless")]
        if supposed and (inverted or (conditions and kept.isdisjoint(conditions))):
            return False
    return True
