"""What can be wrong with a whole headline. References reward content and cannot teach this."""

from headgen.article import Sentence, Word
from headgen.article.leads import Lead, kind_of_lead
from headgen.article.syntax import ancestors, child, is_verb
from headgen.language.english.lexicon import words
from headgen.realizers.hybrid import costs
from headgen.realizers.hybrid.candidates import Candidate
from headgen.realizers.hybrid.pronouns import stray_pronouns
from headgen.realizers.hybrid.usage import is_complete_alone

_TAGS_THAT_LEAD_ON = frozenset("IN TO CC DT POS PRP$ JJS JJR WDT WP".split())
_NEVER_LAST = words("a the and but or yet is was been has have adding saying")
# The risk of each fault, on the scale of `costs`.
_STRAY_PRONOUN = 0.9
_REPEATED_WORD = 0.15
_SIDE_CLAUSE = {"conj": 0.6, "advcl": 2.2, "relcl": 1.4}
_SECOND_CLAUSE = 0.35
_LABEL = 0.12
_LEAVING_LEAD = {Lead.DATED: 2.0, Lead.NEWS: 1.2, Lead.SOFT: 0.1}
_NO_NAME = 0.3
_MISSING_WORD = 0.4  # for each one short of `_ENOUGH_WORDS`
_ENOUGH_WORDS = 4
_FUNCTION_WORDS = ("ADP", "DET", "PART", "CCONJ", "AUX", "PRON")
_A_SENTENCE_DOWN = 0.04


def risk(candidate: Candidate, leaving: float) -> float:
    """`leaving` is the cost of not starting from the lead, or 0 if any sentence will do."""
    first = candidate.statements[0]
    has_names = any(word.is_name for word in first.sentence.words)
    leaves_lead = leaving > 0 and first.sentence.index > 0
    full_words = sum(word.pos not in _FUNCTION_WORDS for word in candidate.words)
    lemmas = [word.lemma for word in candidate.words if word.is_content]
    return (
        max(candidate.cost, 0.0)
        + _STRAY_PRONOUN * stray_pronouns(candidate.words)
        + _REPEATED_WORD * (len(lemmas) - len(set(lemmas)))
        + costs.INCOMPLETE * _loose_ends(candidate)
        + (0.0 if first.is_main else _side_clause(first.verb))
        + _SECOND_CLAUSE * (len(candidate.statements) - 1)
        + _LABEL * candidate.has_label
        + _MISSING_WORD * max(_ENOUGH_WORDS - full_words, 0)
        + _NO_NAME * (has_names and not any(word.is_name for word in candidate.words))
        + (leaving + _A_SENTENCE_DOWN * first.sentence.index if leaves_lead else 0.0)
    )


def _side_clause(verb: Word) -> float:
    links = (word.dep for word in (verb, *ancestors(verb)))
    return max(_SIDE_CLAUSE.get(link, _SIDE_CLAUSE["conj"]) for link in links)


def _loose_ends(candidate: Candidate) -> int:
    """Clauses that stop on a word which, in the article, leads on to something."""
    count = int(candidate.tokens[-1].piece.text in _NEVER_LAST)
    for token, after in zip(candidate.tokens, [*candidate.tokens[1:], None], strict=True):
        word, stops = token.word, after is None or after.piece.text in (";", ",", "and", "but")
        if word is None or token.place.ends_phrase or not stops:
            continue
        if not is_verb(word):
            count += word.dep == "neg" or word.tag in _TAGS_THAT_LEAD_ON
        elif not child(word, "auxpass") and token.piece.rewrite != "attribution":
            count += not is_complete_alone(word)
    return count


def lead_strength(lead: Sentence) -> float:
    """What it costs to leave the lead."""
    return _LEAVING_LEAD[kind_of_lead(lead)]
